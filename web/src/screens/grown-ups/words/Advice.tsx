import { useEffect, useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Prospect, WordList } from "../../../client/messages.gen";
import { language } from "../../../ui/language";
import { t } from "./text";

const SETTLE_MS = 150;

/** What the server makes of the list, or null while that is unknown. It trails an edit by a moment. */
export function useVerdict({ language, entries, pictures_only }: WordList): Prospect | null {
  const [verdict, setVerdict] = useState<Prospect | null>(null);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const asked = house<Prospect>("lists/check", "POST", { name: "?", language, entries, pictures_only });
      const found = await asked.catch(() => null);
      if (wanted) setVerdict(found);
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [entries, pictures_only]);
  return verdict;
}

export function Advice({ verdict }: { verdict: Prospect | null }) {
  return (
    <span role="status" data-testid="advice" data-tiles={verdict?.tiles}>
      {verdict?.tiles ? (
        <b>{t(verdict.needs_reading ? "tiles.written" : "tiles", { count: verdict.tiles })} </b>
      ) : null}
      {verdict?.advice &&
        (verdict.tiles ? (
          <small>{t("advice.more", { length: lengthOf(verdict.advice.counts) })}</small>
        ) : (
          <b>{t("advice", { count: verdict.advice.words, length: lengthOf(verdict.advice.counts) })}</b>
        ))}
    </span>
  );
}

/** "1 or 3 syllables". */
function lengthOf(counts: number[]): string {
  const choices = new Intl.ListFormat(language.value, { type: "disjunction" }).format(counts.map(String));
  return t("advice.length", { counts: choices, count: Math.max(...counts) });
}
