import { useEffect, useState } from "preact/hooks";
import type { Animal as Kind } from "../../client/messages.gen";
import type { GameModule } from "../../shared/game";
import { Animal } from "../../shared/players/Animal";
import { nameOf } from "../../shared/players/seats";
import type { Table } from "../../shared/table/table";
import { Backdrop } from "../../ui/art/Backdrop";
import { narrate } from "../../ui/narrator";
import { play } from "../../ui/sound";
import { Glyph } from "../../ui/widgets/Glyph";
import { tap } from "../../ui/widgets/knobs";
import { Flag } from "../setup/Starter";
import { Invite } from "./Invite";
import { SitKnob } from "./Pick";
import { t } from "./text";

/** Who has come so far. The host invites, picks who goes first, and starts. */
export function Lobby(props: { table: Table; game: GameModule; start(first: Kind | undefined): void }) {
  const { table, game } = props;
  const { host } = table.info;
  const seated = table.seats.filter((seat) => !seat.open);
  const [picked, setPicked] = useState<Kind>();
  const first = picked ?? seated.find((seat) => !seat.bot)?.animal;
  const enough = seated.length >= game.players(table.options)[0];
  useEffect(() => void play("pop"), [seated.length]);
  useEffect(() => void narrate(t(host ? "come" : "wait")), [host]);

  return (
    <section class="lobby" data-testid="lobby" data-host={host} aria-label={t("lobby")}>
      <Backdrop />
      {host && (
        <div class="card">
          <Invite table={table} />
        </div>
      )}
      <div class="lobby-side">
        <ul class="card lobby-seats">
          {table.seats.map((seat, index) => {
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
                data-mine={table.you.includes(index)}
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
                    {...tap(() => setPicked(seat.animal))}
                  >
                    {face}
                    {seat.animal === first && (
                      <span class="player-badge">
                        <Flag />
                      </span>
                    )}
                  </button>
                ) : (
                  face
                )}
              </li>
            );
          })}
        </ul>
        <div class="row">
          <SitKnob table={table} />
          {host && (
            <button
              type="button"
              class="big go"
              data-testid="begin"
              aria-disabled={!enough}
              {...tap(() => (enough ? props.start(first) : void narrate(t("few"))))}
            >
              <Glyph name="play" />
              {t("start")}
            </button>
          )}
        </div>
      </div>
    </section>
  );
}
