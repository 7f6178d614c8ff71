import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import child from "~icons/fluent-emoji-flat/child";
import eyes from "~icons/fluent-emoji-flat/eyes";
import type { Pupil } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import type { GameModule } from "../../shared/game";
import { Animal } from "../../shared/players/Animal";
import { AGES, BY_AGE, filed, type Profile, profilesOf, withProfile } from "../../shared/players/help";
import type { Player } from "../../shared/players/lineup";
import { ANIMALS, nameOf } from "../../shared/players/seats";
import type { Table } from "../../shared/table/table";
import { Backdrop } from "../../ui/art/Backdrop";
import { Icon } from "../../ui/art/Icon";
import { narrate } from "../../ui/narrator";
import { Glyph } from "../../ui/widgets/Glyph";
import { HoldKnob } from "../../ui/widgets/HoldKnob";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import { t as setupText } from "../setup/text";
import { takeSeat, unseated } from "./api";
import { WhoAreYou } from "./Pupils";
import { t } from "./text";

/** Opens the choice of animals. */
export const Sit = createContext(() => {});

/** Seats one more child at this device, while a seat is open. */
export function SitKnob({ table }: { table: Table }) {
  const sit = useContext(Sit);
  if (!table.seats.some((seat) => seat.open)) return null;
  return (
    <button
      type="button"
      class="knob setup-add"
      data-testid="sit"
      aria-label={t("sit")}
      title={t("sit")}
      {...tap(sit)}
    >
      <Icon svg={child} />
      <span class="go">
        <Glyph name="plus" />
      </span>
    </button>
  );
}

/** Who a newcomer can be: a child whose seat waits for a device and, if `anyone`, any free animal. */
function choices({ seats }: Table, anyone: boolean): Player[] {
  const waiting = seats.filter((seat) => seat.open && seat.reserved);
  const fresh = seats.filter((seat) => seat.open && !seat.reserved);
  const free = ANIMALS.filter((animal) =>
    seats.every((seat) => seat.animal !== animal || fresh.includes(seat)),
  );
  return [
    ...waiting.map(({ animal, name }) => ({ animal, name, bot: null })),
    ...(anyone && fresh.length ? free : []).map((animal) => ({ animal, name: "", bot: null })),
  ];
}

/** The pupils who may still sit, asked for again as seats fill. Null until the first answer. */
function useUnseated(table: Table): Pupil[] | null {
  const [pupils, setPupils] = useState<Pupil[] | null>(null);
  useEffect(() => {
    unseated(table.info.code).then(setPupils, () => setPupils((old) => old ?? []));
  }, [table.seats.filter((seat) => seat.open).length]);
  return pupils;
}

/** One tap on an animal takes a seat. Where the table has a class, children find themselves in it. */
export function Pick(props: {
  table: Table;
  game: GameModule;
  name: string;
  setName(name: string): void;
  done(seated: boolean): void;
}) {
  const { table, game, name, setName, done } = props;
  const [help, setHelp] = useState<Profile>();
  const [unfolded, setUnfolded] = useState(false);
  const [failed, setFailed] = useState<Refusal | null>(null);
  const [guest, setGuest] = useState(false);
  const pupils = useUnseated(table);
  const busy = useRef(false);
  const fresh = table.seats.some((seat) => seat.open && !seat.reserved);
  const age = (help ?? profilesOf([{ animal: "pig", name, bot: null }])[0])?.age;
  const listed = fresh && !guest && pupils?.length ? pupils : null;
  const animals = pupils ? choices(table, !listed) : [];
  useEffect(() => void (pupils && narrate(t(listed ? "find" : "pick"))), [!pupils, !listed]);

  function take(choice: Player) {
    if (busy.current) return;
    busy.current = true;
    const named = [{ ...choice, name: choice.name || name }];
    const [player = choice] = filed(help ? withProfile(named, 0, help) : named);
    takeSeat(table, game, player).then(
      () => done(true),
      (refusal) => {
        busy.current = false;
        setFailed(refusal);
      },
    );
  }

  return (
    <section class="lobby" data-testid="pick" aria-label={t("pick")}>
      <Backdrop />
      <div class={listed ? "card pick pupils-card" : "card pick"}>
        {fresh && pupils && !listed && (
          <div class="row">
            <input
              class="join-field"
              data-testid="own-name"
              aria-label={t("name")}
              placeholder={t("name")}
              value={name}
              maxLength={20}
              autocomplete="off"
              autocapitalize="words"
              spellcheck={false}
              enterkeyhint="done"
              onInput={(event) => setName(event.currentTarget.value)}
              onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
            />
            <HoldKnob
              label={setupText("options.hold")}
              tip={setupText("options.tip")}
              testid="options"
              onHeld={() => setUnfolded(true)}
            >
              <Glyph name="options" />
            </HoldKnob>
          </div>
        )}
        <div class="pick-animals">
          {animals.map((choice) => (
            <button
              key={choice.animal}
              type="button"
              data-testid={`animal-${choice.animal}`}
              aria-label={nameOf(choice)}
              {...tap(() => take(choice))}
            >
              <Animal animal={choice.animal} />
              {choice.name && <b>{choice.name}</b>}
            </button>
          ))}
        </div>
        {listed && (
          <WhoAreYou
            pupils={listed}
            done={({ id, name, animal }) => take({ pupil: id, name, animal, bot: null })}
          />
        )}
        {failed && (
          <p role="alert">{t(failed.code === "seated" || failed.code === "full" ? failed.code : "failed")}</p>
        )}
        <div class="join-choices">
          {listed && (
            <button type="button" class="join-choice" data-testid="guest" {...tap(() => setGuest(true))}>
              <Icon svg={child} />
              {t("guest")}
            </button>
          )}
          <button type="button" class="join-choice" data-testid="watch" {...tap(() => done(false))}>
            <Icon svg={eyes} />
            {t(table.you.length || table.info.host ? "back" : "watch")}
          </button>
        </div>
      </div>
      {unfolded && (
        <Sheet title={setupText("help")} onClose={() => setUnfolded(false)}>
          <div class="join-choices">
            {AGES.map((each) => (
              <button
                key={each}
                type="button"
                class="join-choice"
                data-testid={`age-${each}`}
                aria-pressed={each === age}
                {...tap(() => setHelp(BY_AGE[each]))}
              >
                {setupText(`age.${each}`)}
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </section>
  );
}
