import { useEffect, useState } from "preact/hooks";
import star from "~icons/fluent-emoji-flat/star";
import type { ViewMessage } from "../../../client/messages.gen";
import { control } from "../../../shared/demo/cues";
import { Over, Pointer } from "../../../shared/demo/Pointer";
import type { Learner } from "../../../shared/game";
import { COLOURS } from "../../../shared/players/seats";
import { Hen } from "../../../ui/art/Hen";
import { Icon } from "../../../ui/art/Icon";
import { narrate } from "../../../ui/narrator";
import { useChanges } from "../../../ui/store";
import { Glyph } from "../../../ui/widgets/Glyph";
import { tap } from "../../../ui/widgets/knobs";
import { Problem } from "../../../ui/widgets/Problem";
import { Board } from "../Board";
import type { Rules } from "../Options";
import { ask, Coach, YARD_HITS } from "./coach";
import { t } from "./text";
import "./practice.css";

export async function load(learner: Learner<Rules>) {
  const [start] = (await ask(learner, [])).views;
  if (!start) throw new Error("the server sent no position");
  return {
    Practice: ({ leave }: { leave(): void }) => <Yard learner={learner} start={start} leave={leave} />,
  };
}

/** The game's own board with one hen, stars to win, and nothing to lose. */
function Yard({ learner, start, leave }: { learner: Learner<Rules>; start: ViewMessage; leave(): void }) {
  const [coach] = useState(() => new Coach(learner, start));
  const { stars, mark, done, news, unreachable } = useChanges(coach);
  const table = useChanges(coach.projector.table);
  const [ready, marked] = [table.legal.length > 0, mark && control(`square-${mark}`).at];
  const firstTry = ready && (news.line === "yard" || news.line === "square");
  useEffect(() => void narrate(t(news.line)), [news]);

  return (
    <div
      class="practice"
      data-testid="practice-yard"
      data-stars={stars}
      data-mark={mark}
      data-throws={table.prompt}
    >
      <div class="table-board" data-testid="board" inert={done}>
        <Board table={table} />
      </div>
      <Over at={marked} class="over-ring practice-mark">
        <Icon svg={star} />
      </Over>
      <Pointer at={firstTry ? (marked ?? control("square-3,3").at) : undefined} />
      <div class="practice-stars" role="img" aria-label={t("stars", { count: stars, all: YARD_HITS + 1 })}>
        {Array.from({ length: YARD_HITS + 1 }, (_, n) => (
          <span key={n} data-won={n < stars}>
            <Icon svg={star} />
          </span>
        ))}
      </div>
      {done && (
        <div class="practice-done">
          <div class="card">
            <div class="practice-cheer">
              <Icon svg={star} />
              <Hen colour={COLOURS[table.seats[0]?.animal ?? "pig"]} pose="flutter" />
              <Icon svg={star} />
            </div>
            <h2>{t("done")}</h2>
            <button
              type="button"
              class="big"
              data-testid="practice-again"
              {...tap(() => coach.markAnother())}
            >
              <Glyph name="again" />
              {t("again")}
            </button>
            <button type="button" class="big go" data-testid="practice-done" {...tap(leave)}>
              <Glyph name="play" />
              {t("back")}
            </button>
          </div>
        </div>
      )}
      {unreachable && <Problem code="unreachable" />}
    </div>
  );
}
