import { type Cues, control } from "../../demo/cues";

export default (({ verb, words }) =>
  verb === "stay" ? [control("stay")] : words.map((place) => control(`square-${place}`))) satisfies Cues;
