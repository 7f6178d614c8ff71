import { useEffect, useRef, useState } from "preact/hooks";
import medal from "~icons/fluent-emoji-flat/1st-place-medal";
import crown from "~icons/fluent-emoji-flat/crown";
import camera from "~icons/fluent-emoji-flat/movie-camera";
import heart from "~icons/fluent-emoji-flat/red-heart";
import present from "~icons/fluent-emoji-flat/wrapped-gift";
import type { Result } from "../../client/messages.gen";
import type { GameModule } from "../../shared/game";
import { Animal } from "../../shared/players/Animal";
import { nameOf } from "../../shared/players/seats";
import type { Table } from "../../shared/table/table";
import { Icon } from "../../ui/art/Icon";
import { useRehearsal } from "../../ui/art/rehearse";
import { language } from "../../ui/language";
import { narrate } from "../../ui/narrator";
import { go, goBack } from "../../ui/router";
import { play } from "../../ui/sound";
import { Glyph } from "../../ui/widgets/Glyph";
import { tap } from "../../ui/widgets/knobs";
import { t as widgetText } from "../../ui/widgets/text";
import { Confetti, Rays } from "./Confetti";
import { Gain, useGains } from "./Gain";
import { t } from "./text";
import "./winner.css";

/** For this long the buttons do nothing, as fingers are still busy with the last move. */
const DEAF_MS = 1500;
/** Points lie in rows of ten, as children count them. */
const ACROSS = 10;
const COUNT_MS = 90;

/** Loads the winner's pictures while the game is still on. */
export function useWinnerRehearsal({ Point, tiebreak }: GameModule): void {
  useRehearsal(() => [
    [medal, crown, camera, heart, present].map((svg) => <Icon key={svg} svg={svg} />),
    <Point key="point" />,
    tiebreak && <tiebreak.Picture key="tiebreak" />,
  ]);
}

export function Winner({ table, result, game }: { table: Table; result: Result; game: GameModule }) {
  const [ready, setReady] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const { seats, info } = table;
  const winners = seats.filter((_, seat) => result.winners.includes(seat));
  const everyone = winners.length === seats.length;
  const { Point } = game;
  const gains = useGains(info.code);
  const walker = gains?.on_path && gains.gains[0]?.child;
  const top = result.scores[result.winners[0] ?? -1];
  const level = result.scores.some((score, seat) => score === top && !result.winners.includes(seat));
  const tiebreak = level ? game.tiebreak : undefined;
  const across = Math.min(ACROSS, Math.max(1, ...result.scores));
  const names = listed(winners.map(nameOf));
  const headline =
    winners.length === 1 ? t("wins", { name: names }) : everyone || !names ? t("tie") : t("win", { names });

  useEffect(() => {
    panel.current?.focus({ preventScroll: true });
    play("fanfare");
    void narrate([headline, tiebreak?.text(), t("wellPlayed")].filter(Boolean).join(" "));
    const timer = setTimeout(() => setReady(true), DEAF_MS * info.pace);
    return () => clearTimeout(timer);
  }, []);

  return (
    <section ref={panel} class="winner" data-testid="winner" aria-label={headline} tabIndex={-1}>
      <Confetti />
      <div class="winner-stage">
        <div class="winner-heroes">
          <Rays />
          {winners.map((seat) => (
            <span key={seat.animal} class="winner-hero">
              <Animal animal={seat.animal} bot={seat.bot} />
              <Icon svg={crown} class="winner-crown" />
            </span>
          ))}
        </div>
        <h2 data-long={headline.length > 32}>{headline}</h2>
        {tiebreak && (
          <p class="winner-reason" data-testid="tiebreak">
            <Icon svg={medal} />
            <tiebreak.Picture />
            {tiebreak.text()}
          </p>
        )}
      </div>
      <ul
        class="card winner-scores"
        style={{
          "--rows": seats.length,
          "--across": across,
          "--count": `${across * COUNT_MS * info.pace}ms`,
        }}
      >
        {seats.map((seat, index) => {
          const score = result.scores[index] ?? 0;
          const won = result.winners.includes(index);
          const gain = gains?.gains.find((each) => each.seat === index);
          return (
            <li key={seat.animal} data-testid={`result-${index}`} data-won={won}>
              <span class="winner-badge">
                <Animal animal={seat.animal} bot={seat.bot} />
                <Icon svg={won ? crown : heart} />
              </span>
              <span class="winner-name">{nameOf(seat)}</span>
              <span class="winner-points" aria-hidden="true">
                {Array.from({ length: score }, (_, point) => (
                  <span key={point}>
                    <Point />
                  </span>
                ))}
                {Array.from({ length: Math.ceil(score / across) }, (_, row) => (
                  <i key={`cover ${row}`} style={{ "--nth": row, gridRow: `${row + 1} / span 1` }} />
                ))}
              </span>
              <b>{score}</b>
              {gain && <Gain gain={gain} ready={ready} />}
            </li>
          );
        })}
      </ul>
      <div class="row winner-buttons" data-ready={ready}>
        <button
          type="button"
          class="knob"
          data-testid="home"
          aria-label={widgetText("home")}
          aria-disabled={!ready}
          {...tap(() => ready && go("/"))}
        >
          <Glyph name="home" />
        </button>
        {walker && (
          <button
            type="button"
            class="big go"
            data-testid="to-farm"
            aria-disabled={!ready}
            {...tap(() => ready && goBack(`/farm/${walker}`))}
          >
            <Glyph name="play" />
            {t("farm")}
          </button>
        )}
        {!walker && (info.host || table.you.length > 0 || !!table.latest.stood_in?.length) && (
          <button
            type="button"
            class="big go"
            data-testid="again"
            aria-disabled={!ready}
            {...tap(() => ready && table.control("rematch"))}
          >
            <Glyph name="again" />
            {t("again")}
          </button>
        )}
        <button
          type="button"
          class="knob winner-replay"
          data-testid="replay"
          aria-label={t("replay")}
          aria-disabled={!ready}
          {...tap(() => ready && go(`/replay/${info.code}`))}
        >
          <Icon svg={camera} />
        </button>
      </div>
    </section>
  );
}

/** The formatter is slow to make, and one name needs none. */
const listed = (names: string[]) =>
  names.length > 1 ? new Intl.ListFormat(language.value).format(names) : names.join("");
