import { houseFetch } from "../../../client/grown-ups";
import type { ListReading, MarkQuestion, WordList } from "../../../client/messages.gen";
import { Refusal } from "../../../client/requests";
import { suggestPictures } from "../../../shared/pictures/suggest";
import { bodyOf } from "../files/upload";
import type { Version } from "./draft";

/** What the teacher has said about a file: which columns hold words, and what a mark in doubt means. */
export interface Answers {
  columns?: number[];
  marks?: MarkQuestion["meaning"];
}

/** Reads a file or typed text, and suggests a picture for each word. Nothing is saved. */
export async function readWords(
  source: File | string,
  language: string,
  { columns, marks }: Answers = {},
): Promise<ListReading> {
  const typed = typeof source === "string";
  const query = new URLSearchParams({ language, name: typed ? "typed.txt" : source.name });
  if (columns) query.set("columns", columns.join());
  if (marks) query.set("marks", marks);
  const body = bodyOf(source);
  const answer = await houseFetch(`/api/house/words/read?${query}`, { method: "POST", body });
  const reading: ListReading = await answer.json();
  const words = reading.entries.map(({ word }) => word);
  const pictures = await suggestPictures(words, language);
  return {
    ...reading,
    entries: reading.entries.map((entry, index) => ({ ...entry, picture: pictures[index] ?? "" })),
  };
}

export async function loadList(id: string): Promise<Version> {
  const answer = await houseFetch(`/api/house/lists/${id}`);
  return { list: await answer.json(), tag: answer.headers.get("ETag") ?? "" };
}

/** Saves only if the stored list still has this `tag`, and says whether it did. */
export function replaceList(id: string, list: WordList, tag = '"unknown"'): Promise<boolean> {
  const headers = { "Content-Type": "application/json", "If-Match": tag };
  return houseFetch(`/api/house/lists/${id}`, { method: "PUT", headers, body: JSON.stringify(list) }).then(
    () => true,
    (refusal: Refusal) => (refusal.code === "list_changed" ? false : Promise.reject(refusal)),
  );
}

export async function renameList(id: string, name: string): Promise<void> {
  const { list, tag } = await loadList(id);
  if (!(await replaceList(id, { ...list, name }, tag))) await renameList(id, name);
}

/** Saves an exported list, and gives its id. A file of the wrong kind is refused with the code "import". */
export async function importList(body: File): Promise<string> {
  const answer = await houseFetch("/api/house/lists/import", { method: "POST", body }).catch(
    (refusal: Refusal) => {
      const other = ["unreachable", "too_large", "storage"].includes(refusal.code);
      throw other ? refusal : new Refusal("import", refusal.message);
    },
  );
  return (await answer.json()).id;
}
