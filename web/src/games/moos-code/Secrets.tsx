import { CardFace } from "./Card";
import type { Kitchen, Tile } from "./kinds";
import "./secrets.css";

/** For a replay: the card that was drawn, face up. */
export function Secrets({ table, secrets: { card } }: { table: Kitchen; secrets: { card: Tile | null } }) {
  return <div class="moo-unveiled">{card !== null && <CardFace deck={table.info.deck} card={card} />}</div>;
}
