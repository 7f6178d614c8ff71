import { path } from "../../../ui/router";
import { Editor } from "./Editor";
import { Shelf } from "./Shelf";
import "./words.css";

/** `/house/words` shows the lists, and `/house/words/<id>` one of them. */
export default function Words() {
  const id = path.value.split("/")[3];
  return id ? <Editor id={id} /> : <Shelf />;
}
