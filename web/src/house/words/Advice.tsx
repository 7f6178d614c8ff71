import { useEffect, useState } from "preact/hooks";
import { language } from "../../kit/language";
import type { WordList } from "../../table/wire.gen";
import { house } from "../api";
import { t } from "./text";

export interface Verdict {
  tiles: number;
  advice: { words: number; counts: number[] } | null;
}

const SETTLE_MS = 150;

/** What the server makes of the list, or null while that is unknown. It trails an edit by a moment. */
export function useVerdict({ language, entries }: WordList): Verdict | null {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const asked = house<Verdict>("lists/check", "POST", { name: "?", language, entries });
      const found = await asked.catch(() => null);
      if (wanted) setVerdict(found);
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [entries]);
  return verdict;
}

export function Advice({ verdict }: { verdict: Verdict | null }) {
  return (
    <b role="status" data-testid="advice" data-tiles={verdict?.tiles}>
      {verdict && (verdict.tiles ? t("tiles", { count: verdict.tiles }) : missing(verdict.advice))}
    </b>
  );
}

function missing(advice: Verdict["advice"]): string {
  if (!advice?.counts.length) return t("advice.none");
  const counts = new Intl.ListFormat(language.value, { type: "disjunction" }).format(
    advice.counts.map(String),
  );
  const length = t("advice.length", { counts, count: Math.max(...advice.counts) });
  return t("advice", { count: advice.words, length });
}
