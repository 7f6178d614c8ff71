import { type Cues, control } from "../../shared/demo/cues";

export default (({ seat, verb, words: [which = seat] }) => [
  control(verb === "dunk" ? `glass-${which}` : `plate-${which}`),
]) satisfies Cues;
