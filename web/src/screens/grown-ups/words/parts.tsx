import { useState } from "preact/hooks";
import type { Refusal } from "../../../client/requests";
import { Icon } from "../../../ui/art/Icon";
import { language } from "../../../ui/language";
import { t } from "./text";

export function FileButton(props: { testid: string; icon: string; label: string; take(file: File): void }) {
  return (
    <label class="house-button house-action words-file">
      <Icon svg={props.icon} />
      {props.label}
      <input
        type="file"
        data-testid={props.testid}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) props.take(file);
          input.value = "";
        }}
      />
    </label>
  );
}

export function Cross(props: { testid: string; label: string; act(): void }) {
  return (
    <button
      type="button"
      class="words-cross"
      data-testid={props.testid}
      aria-label={props.label}
      title={props.label}
      onClick={props.act}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M3 3l10 10M13 3L3 13" />
      </svg>
    </button>
  );
}

const EXPLAINED = ["unreachable", "too_large", "unreadable", "no_words", "import", "storage"] as const;

/** Runs requests. `failure` tells of the last one that failed, until the next begins. */
export function useWork() {
  const [running, setRunning] = useState(0);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  function attempt(work: () => Promise<unknown>): void {
    setRefusal(null);
    setRunning((count) => count + 1);
    work()
      .catch(setRefusal)
      .finally(() => setRunning((count) => count - 1));
  }
  const failure = refusal && (
    <p class="words-failure" role="alert" data-testid="words-failure">
      <b>{t(`failed.${EXPLAINED.find((code) => code === refusal.code) ?? "other"}`)}</b>{" "}
      <small lang="en">{refusal.message}</small>
    </p>
  );
  return { attempt, busy: running > 0, failure };
}

/** A language's name in the page's language. */
export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames(language.value, { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
