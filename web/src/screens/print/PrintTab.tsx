import { useEffect, useState } from "preact/hooks";
import { house } from "../../client/grown-ups";
import type { Refusal } from "../../client/requests";
import { CardBack } from "../../games/moos-code/CardBack";
import { go } from "../../ui/router";
import { Failure } from "./Failure";
import { BUILT_IN } from "./source";
import { t } from "./text";
import "./tab.css";

/** Every deck that can be printed. */
export default function PrintTab() {
  const [lists, setLists] = useState<{ id: string; name: string }[]>([]);
  const [problem, setProblem] = useState<Refusal | null>(null);
  useEffect(() => {
    house<typeof lists>("lists").then(setLists, setProblem);
  }, []);
  const decks = [
    ...BUILT_IN.map((id) => ({ id, name: t(id) })),
    ...lists.map(({ id, name }) => ({ id: `list:${id}`, name })),
  ];
  return (
    <>
      {problem && <Failure problem={problem} />}
      <p>{t("intro")}</p>
      <div class="print-decks">
        {decks.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="house-card"
            data-testid={`print-${id}`}
            onClick={() => go(`/print/${id}`)}
          >
            <CardBack />
            {name}
          </button>
        ))}
      </div>
    </>
  );
}
