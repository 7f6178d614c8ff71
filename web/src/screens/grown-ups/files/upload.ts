/** A file as it is, or typed text with a mark that says it is UTF-8. */
export const bodyOf = (source: File | string) =>
  typeof source === "string" ? new Blob(["\ufeff", source]) : source;
