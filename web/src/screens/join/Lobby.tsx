import { useEffect, useState } from "preact/hooks";
import eyes from "~icons/fluent-emoji-flat/eyes";
import hand from "~icons/fluent-emoji-flat/person-raising-hand";
import type { Animal as Kind } from "../../client/messages.gen";
import type { GameModule } from "../../shared/game";
import { Animal } from "../../shared/players/Animal";
import { nameOf } from "../../shared/players/seats";
import type { Table } from "../../shared/table/table";
import { Backdrop } from "../../ui/art/Backdrop";
import { Icon } from "../../ui/art/Icon";
import { narrate } from "../../ui/narrator";
import { play } from "../../ui/sound";
import { Glyph } from "../../ui/widgets/Glyph";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import { Flag } from "../setup/Starter";
import { AddSeat, Arrange, OtherAnimal } from "./Arrange";
import { Invite } from "./Invite";
import { SitKnob } from "./Pick";
import { t } from "./text";

interface Props {
  table: Table;
  game: GameModule;
  start(first: Kind | undefined): void;
  /** Given while a child at this device waits for a seat. It gives that up. */
  watch: (() => void) | undefined;
}

/** Who has come so far. The host invites, puts the seats right, picks who goes first, and starts. */
export function Lobby({ table, game, start, watch }: Props) {
  const { host } = table.info;
  const { seatless, awaits_host: hostAway } = table.latest;
  const seated = table.seats.filter((seat) => !seat.open);
  const full = seated.length === table.seats.length;
  const [fewest, most] = game.players(table.options);
  const [picked, setPicked] = useState<number>();
  const [changing, setChanging] = useState<number | null>(null);
  const [doubting, setDoubting] = useState(false);
  const first = (
    seated.find((seat) => seat === table.seats[picked ?? -1]) ?? seated.find((seat) => !seat.bot)
  )?.animal;
  const enough = seated.length >= fewest;
  const hostsLine = !full ? "come" : seatless ? "seatless.full" : "ready";
  const line = host ? hostsLine : watch ? "full" : hostAway ? "waiting.host" : "wait";
  useEffect(() => void play("pop"), [seated.length]);
  useEffect(() => void narrate(t(line)), [line]);
  useEffect(() => (seatless ? undefined : setDoubting(false)), [seatless]);

  function begin() {
    if (!enough) void narrate(t("few"));
    else if (seatless) setDoubting(true);
    else start(first);
  }

  return (
    <section class="lobby" data-testid="lobby" data-host={host} aria-label={t("lobby")}>
      <Backdrop />
      {host && (
        <div class="card">
          <Invite table={table} full={full} />
        </div>
      )}
      <div class="lobby-side">
        <ul class="card lobby-seats">
          {table.seats.map((seat, index) => {
            const mine = table.you.includes(index);
            const face = (
              <>
                <Animal animal={seat.animal} bot={seat.bot} />
                <b>{nameOf(seat)}</b>
              </>
            );
            return (
              <li
                key={`${seat.animal} ${seat.open}`}
                data-testid={`place-${index}`}
                data-open={seat.open}
                data-mine={mine}
              >
                {seat.open ? (
                  <span class="lobby-open" role="img" aria-label={t("open")}>
                    <Glyph name="more" />
                  </span>
                ) : host ? (
                  <button
                    type="button"
                    aria-label={t("first", { name: nameOf(seat) })}
                    aria-pressed={seat.animal === first}
                    {...tap(() => setPicked(index))}
                  >
                    {face}
                    {seat.animal === first && (
                      <span class="player-badge">
                        <Flag />
                      </span>
                    )}
                  </button>
                ) : mine ? (
                  <button
                    type="button"
                    aria-label={`${nameOf(seat)}: ${t("otherAnimal")}`}
                    {...tap(() => setChanging(index))}
                  >
                    {face}
                    <span class="player-badge">
                      <Glyph name="again" />
                    </span>
                  </button>
                ) : (
                  face
                )}
              </li>
            );
          })}
          {host && !!seatless && (
            <li class="lobby-seatless" data-testid="seatless">
              <Icon svg={hand} />
              {t(full ? "seatless.full" : "seatless.choosing")}
            </li>
          )}
        </ul>
        {watch && (
          <div class="card lobby-full" data-testid="full">
            <Icon svg={hand} />
            <p>{t("full.why")}</p>
            <button type="button" class="join-choice" data-testid="watch" {...tap(watch)}>
              <Icon svg={eyes} />
              {t("watch")}
            </button>
          </div>
        )}
        <div class="row">
          {host && <Arrange table={table} changeAnimal={setChanging} />}
          {host && table.seats.length < most && <AddSeat table={table} />}
          <SitKnob table={table} />
          {host && (
            <button type="button" class="big go" data-testid="begin" aria-disabled={!enough} {...tap(begin)}>
              <Glyph name="play" />
              {t("start")}
            </button>
          )}
        </div>
      </div>
      {changing !== null && <OtherAnimal table={table} seat={changing} close={() => setChanging(null)} />}
      {doubting && (
        <Sheet
          asks
          title={t(full ? "seatless.full" : "seatless.choosing")}
          onClose={() => setDoubting(false)}
        >
          <div class="join-choices">
            <button type="button" class="join-choice" data-testid="begin-anyway" {...tap(() => start(first))}>
              <Glyph name="play" />
              {t("seatless.start")}
            </button>
          </div>
        </Sheet>
      )}
    </section>
  );
}
