import { useLayoutEffect, useState } from "preact/hooks";
import type { Member } from "../../client/messages.gen";
import { Animal } from "../../shared/players/Animal";
import { animalName, COLOURS } from "../../shared/players/seats";
import type { Table } from "../../shared/table/table";
import { language } from "../../ui/language";
import { shieldLastTouch } from "../../ui/shield";
import { say } from "../../ui/sound";
import { useChanges } from "../../ui/store";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import { stepThrough, useClicker } from "./clicker";
import { t } from "./text";
import "./teams.css";

/** Under the board in circle time: the child who is up, who is next in each other team, and who is here. */
export function TeamBar({ table }: { table: Table }) {
  const { teams, seats, asked, result, paused, prompt } = useChanges(table);
  const [listing, setListing] = useState(false);
  const childOf = (seat: number): Member | undefined => teams[seat]?.members[teams[seat].up ?? -1];
  const up = childOf(asked[0] ?? -1);
  const waiting = teams.flatMap(({ members }) => members).filter(({ here, called }) => here && !called);
  useClicker(stepThrough);
  // A board names the child only once they may move, but they must hear the knocks before that.
  useLayoutEffect(() => {
    const knocksToCome = table.race && table.race.opensAt - table.race.callMs > performance.now();
    if (up && knocksToCome) void say(t("up", { name: up.name }), language.value);
  }, [up?.child, prompt]);
  const attend = (seat: number, member: number, here: boolean) =>
    table.control(here ? "present" : "absent", { seat, member });

  if (result)
    return (
      <p class="card teams-left" data-testid="still-to-go">
        {waiting.length ? t("left", { names: waiting.map(({ name }) => name).join(", ") }) : t("left.none")}
      </p>
    );
  return (
    <section class="teams" data-testid="teams" aria-label={t("teams")} inert={paused}>
      {seats.map(({ animal }, seat) => {
        const [child, now] = [childOf(seat), asked.includes(seat)];
        return (
          <div key={animal} class="teams-team" data-now={now} style={{ "--seat": COLOURS[animal] }}>
            {child && <Animal animal={child.animal} badge={child.badge} />}
            <b data-testid={now ? "called" : undefined} data-child={child?.child}>
              {now && <small>{t("team", { animal: animalName(animal) })}</small>}
              <bdi>{child?.name ?? "–"}</bdi>
            </b>
            {now && child && (
              <button
                type="button"
                data-testid="not-here"
                {...tap(() => {
                  if (!table.acting) attend(seat, teams[seat]?.up ?? 0, false);
                  shieldLastTouch();
                })}
              >
                {t("absent")}
              </button>
            )}
          </div>
        );
      })}
      <button type="button" data-testid="roll" {...tap(() => setListing(true))}>
        {t("roll")}
      </button>
      {listing && (
        <Sheet title={t("roll")} onClose={() => setListing(false)}>
          <p>{t("roll.note")}</p>
          {seats.map(({ animal }, seat) => (
            <fieldset key={animal} class="teams-roll" style={{ "--seat": COLOURS[animal] }}>
              <legend>{t("team", { animal: animalName(animal) })}</legend>
              {table.latest.teams?.[seat]?.members.map(
                (member, place) =>
                  member.name && (
                    <button
                      key={member.child}
                      type="button"
                      data-testid={`member-${member.child}`}
                      aria-pressed={member.here}
                      {...tap(() => attend(seat, place, !member.here))}
                    >
                      <Animal animal={member.animal} badge={member.badge} />
                      {member.name} {member.called > 0 && "✓"}
                    </button>
                  ),
              )}
            </fieldset>
          ))}
        </Sheet>
      )}
    </section>
  );
}
