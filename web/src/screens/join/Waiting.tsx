import { useEffect } from "preact/hooks";
import zzz from "~icons/fluent-emoji-flat/zzz";
import { Animal } from "../../shared/players/Animal";
import { nameOf } from "../../shared/players/seats";
import type { Table } from "../../shared/table/table";
import { Icon } from "../../ui/art/Icon";
import { language } from "../../ui/language";
import { say } from "../../ui/sound";
import { Seats } from "./Seats";
import { t } from "./text";
import "./notes.css";

/** A reload is over sooner than this, and needs no word. */
const SAY_AFTER_MS = 4000;

/** Whether the game stands still because all who could move are away. */
export function isStalled({ acting, seats, latest: { stage, asked, awaits_host } }: Table): boolean {
  const allAway = asked.length > 0 && asked.every((seat) => seats[seat]?.away);
  return stage === "playing" && !acting && (allAway || !!awaits_host);
}

/** Tells every screen whom the game waits for, and what can be done about it. */
export function Waiting({ table }: { table: Table }) {
  const away = table.seats.filter((_, seat) => table.latest.asked.includes(seat));
  const line = away.length ? t("waiting", { names: away.map(nameOf).join(", ") }) : t("waiting.host");
  const remedy = away.some((seat) => seat.open) ? "open" : table.info.host ? "host" : "guest";
  useEffect(() => {
    const timer = setTimeout(() => void say(line, language.value), SAY_AFTER_MS);
    return () => clearTimeout(timer);
  }, [line]);
  return (
    <section class="card table-note waiting" data-testid="waiting" aria-label={line}>
      <span class="waiting-faces">
        {away.length ? away.map(({ animal }) => <Animal key={animal} animal={animal} />) : <Icon svg={zzz} />}
      </span>
      <p role="status">
        <b>{line}</b>
        {away.length > 0 && <small>{t(`remedy.${remedy}`)}</small>}
      </p>
      <div class="row">
        <Seats table={table} />
      </div>
    </section>
  );
}
