import { useEffect, useState } from "preact/hooks";
import { houseFetch } from "../../../client/grown-ups";
import type { ClassSurvey } from "../../../client/messages.gen";
import type { Refusal } from "../../../client/requests";
import { group } from "../../../shared/players/groups";
import { language } from "../../../ui/language";
import { bodyOf } from "../files/upload";

const TYPING_MS = 200;

/** A class list, with the teacher's answers about it. */
export interface Asked {
  source: File | string;
  layout?: ClassSurvey["layout"];
  column?: number;
  sheet?: number;
}

async function read({ source, ...answers }: Asked): Promise<ClassSurvey> {
  const query = new URLSearchParams({ language: language.value, group: group.value });
  for (const [name, value] of Object.entries(answers)) if (value) query.set(name, String(value));
  const sending = { method: "POST", body: bodyOf(source) };
  return (await houseFetch(`/api/house/class/read?${query}`, sending)).json();
}

/** The last reading of the list. It is `fresh` once it answers `asked`. */
export function useSurvey(asked: Asked) {
  const [last, setLast] = useState<{ asked: Asked; survey?: ClassSurvey; refusal?: Refusal } | null>(null);
  const typed = typeof asked.source === "string" ? asked.source : null;
  const blank = typed?.trim() === "";
  useEffect(() => {
    if (blank) return setLast(null);
    let current = true;
    const ask = () =>
      read(asked).then(
        (survey) => current && setLast({ asked, survey }),
        (refusal) => current && setLast({ asked, refusal }),
      );
    const timer = setTimeout(ask, typed && asked.source !== last?.asked.source ? TYPING_MS : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { survey: blank ? undefined : last?.survey, refusal: last?.refusal, fresh: last?.asked === asked };
}
