import { houseFetch } from "../../client/grown-ups";
import { Refusal } from "../../client/requests";
import { t } from "./text";

/** Stores a photo or recording, and gives its `media:ID`. */
export async function upload(file: Blob): Promise<string> {
  const response = await houseFetch("/api/house/media", { method: "POST", body: file });
  return (await response.json()).reference;
}

export function whyNotSaved(error: unknown): string {
  if (!(error instanceof Refusal) || error.code === "unreachable") return t("unreachable");
  return t("refused", { reason: error.message });
}
