import { path } from "../../ui/router";
import { animalOf } from "./children";
import { Farm } from "./Farm";
import { WhoseFarm } from "./WhoseFarm";
import "../../games/moos-code/cards.css";
import "./farm.css";

/** `/farm` asks who is there, and `/farm/<child>` is that child's farm and path. */
export default function FarmScreen() {
  const child = path.value.split("/")[2];
  return child ? <Farm visitor={{ child, animal: animalOf(child) }} /> : <WhoseFarm />;
}
