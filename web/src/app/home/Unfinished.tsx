import { useEffect, useState } from "preact/hooks";
import backpack from "~icons/fluent-emoji-flat/backpack";
import type { Summary } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import { forgetTables, unfinishedGames } from "../../client/tables";
import { gameById } from "../../games";
import { satchel } from "../../screens/homework/satchel";
import { Animal } from "../../shared/players/Animal";
import { nameOf } from "../../shared/players/seats";
import { Icon } from "../../ui/art/Icon";
import { go } from "../../ui/router";
import { ON_SITE } from "../../ui/site";
import { Glyph } from "../../ui/widgets/Glyph";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import { Discard } from "./Discard";
import { t } from "./text";
import "./unfinished.css";

/** As many as fit side by side on a phone. */
const IN_VIEW = 3;
const RETRY_MS = 3000;

/** This device's homework and unfinished games: the latest few, and the rest behind a button. */
export function Unfinished() {
  const [games, setGames] = useState<Summary[] | null>(null);
  const [again, setAgain] = useState({ times: 0, failure: "" });
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const load = () =>
      unfinishedGames().then(
        ({ games, moreMayCome }) => {
          setGames(games);
          setAgain({ times: again.times + Number(moreMayCome), failure: "" });
        },
        ({ code }: Refusal) => setAgain({ times: again.times + 1, failure: code }),
      );
    const timer = setTimeout(load, again.times && RETRY_MS);
    return () => clearTimeout(timer);
  }, [again.times]);
  const tickets = (games ?? []).map((summary) => <Ticket key={summary.code} summary={summary} />);
  const room = IN_VIEW - Number(satchel().length > 0);
  return (
    <section class="unfinished" data-testid="unfinished" aria-label={t("unfinished")} aria-busy={!games}>
      <HomeworkTicket />
      {/* The site has its own screen for a Python that has stopped. */}
      {again.failure && !ON_SITE && (
        <p class="card unfinished-trouble" role="alert" data-testid="no-answer">
          <Glyph name="link" />
          <span>{t(again.failure === "unreachable" ? "noAnswer" : "noList")}</span>
        </p>
      )}
      {!again.failure && tickets.slice(0, room)}
      {!again.failure && tickets.length > room && (
        <button
          type="button"
          class="knob"
          data-testid="older"
          aria-label={t("older")}
          {...tap(() => setOpen(true))}
        >
          <Glyph name="more" />
        </button>
      )}
      {!again.failure && !!games?.length && (
        <Discard
          games={games.map((summary) => ({
            code: summary.code,
            label: gameById(summary.game)?.title() ?? summary.game,
            note: summary.seats.map(nameOf).join(", "),
            picture: <Picture summary={summary} />,
          }))}
          discard={(codes) => {
            forgetTables(codes);
            setGames(games.filter(({ code }) => !codes.includes(code)));
          }}
        />
      )}
      {open && (
        <Sheet title={t("older")} onClose={() => setOpen(false)}>
          <div class="unfinished-older">{tickets.slice(room)}</div>
        </Sheet>
      )}
    </section>
  );
}

function HomeworkTicket() {
  const [first, ...others] = satchel();
  if (!first) return null;
  return (
    <button
      type="button"
      class="ticket ticket-homework"
      data-testid="homework"
      aria-label={t("homework")}
      title={t("homework")}
      {...tap(() => go(others.length ? "/homework" : `/homework/${first.id}`))}
    >
      <Icon svg={backpack} />
      <Animal animal={first.animal} badge={first.badge} />
      <span class="ticket-play go">
        <Glyph name="play" />
      </span>
    </button>
  );
}

function Ticket({ summary }: { summary: Summary }) {
  const { code, game: id, seats } = summary;
  const game = gameById(id);
  if (!game) return null;
  const label = t("resume", { game: game.title(), players: seats.map(nameOf).join(", ") });
  return (
    <button
      type="button"
      class="ticket"
      data-testid={`resume-${code}`}
      aria-label={label}
      title={label}
      {...tap(() => go(`/t/${code}`))}
    >
      <Picture summary={summary} />
      <span class="ticket-play go">
        <Glyph name="play" />
      </span>
    </button>
  );
}

function Picture({ summary: { game: id, seats } }: { summary: Summary }) {
  const game = gameById(id);
  return (
    <>
      <span class="cover" aria-hidden="true">
        {game && <game.Cover />}
      </span>
      <span class="ticket-players">
        {seats.map((seat) => (
          <Animal key={seat.animal} animal={seat.animal} bot={seat.bot} />
        ))}
      </span>
    </>
  );
}
