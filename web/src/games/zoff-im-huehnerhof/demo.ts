import { type Cues, control } from "../../shared/demo/cues";

export default (({ verb, words }) =>
  verb === "stay" ? [control("stay")] : words.map((place) => control(`square-${place}`))) satisfies Cues;
