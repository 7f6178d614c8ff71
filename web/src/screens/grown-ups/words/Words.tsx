import { path } from "../../../ui/router";
import { Editor } from "./Editor";
import { Library } from "./Library";
import { Shelf } from "./Shelf";
import "./words.css";

/** `/house/words` shows the lists, `/house/words/<id>` one, and `/house/words/library/<theme>` the library. */
export default function Words() {
  const [id, theme] = path.value.split("/").slice(3);
  if (id === "library") return <Library themeId={theme ?? ""} />;
  return id ? <Editor id={id} /> : <Shelf />;
}
