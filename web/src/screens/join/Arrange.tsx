import { useState } from "preact/hooks";
import chair from "~icons/fluent-emoji-flat/chair";
import { Animal } from "../../shared/players/Animal";
import { ANIMALS, animalName, nameOf } from "../../shared/players/seats";
import type { Table } from "../../shared/table/table";
import { Icon } from "../../ui/art/Icon";
import { narrate } from "../../ui/narrator";
import { Glyph } from "../../ui/widgets/Glyph";
import { HoldKnob } from "../../ui/widgets/HoldKnob";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import { t } from "./text";

export function AddSeat({ table }: { table: Table }) {
  return (
    <button
      type="button"
      class="knob setup-add"
      data-testid="add-seat"
      aria-label={t("addSeat")}
      title={t("addSeat")}
      {...tap(() => table.control("add_seat"))}
    >
      <Icon svg={chair} />
      <span class="go">
        <Glyph name="plus" />
      </span>
    </button>
  );
}

/** Behind a hold, the host frees a seat in the lobby or changes its animal. */
export function Arrange({ table, changeAnimal }: { table: Table; changeAnimal(seat: number): void }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <HoldKnob
        label={t("hold", { title: t("arrange") })}
        tip={t("hold.tip")}
        testid="arrange"
        onHeld={() => setOpen(true)}
      >
        <Glyph name="options" />
      </HoldKnob>
      {open && (
        <Sheet title={t("arrange")} onClose={() => setOpen(false)}>
          {table.seats.map((who, seat) =>
            who.open ? (
              <p key={seat} class="join-seat">
                <Icon svg={chair} />
                {t("open")}
              </p>
            ) : (
              <fieldset key={seat} class="join-seat" aria-label={nameOf(who)}>
                <Animal animal={who.animal} bot={who.bot} />
                <span>
                  <b>{nameOf(who)}</b>
                  {who.away && <small>{t("is.away")}</small>}
                </span>
                <div class="join-choices">
                  <button
                    type="button"
                    class="join-choice"
                    data-testid={`change-${seat}`}
                    {...tap(() => changeAnimal(seat))}
                  >
                    <Glyph name="again" />
                    {t("otherAnimal")}
                  </button>
                  <button
                    type="button"
                    class="join-choice"
                    data-testid={`free-${seat}`}
                    {...tap(() => table.control("free_seat", { seat }))}
                  >
                    <Icon svg={chair} />
                    {t("freeSeat")}
                  </button>
                </div>
              </fieldset>
            ),
          )}
        </Sheet>
      )}
    </>
  );
}

/** The animals that no other player has. */
export function OtherAnimal({ table, seat, close }: { table: Table; seat: number; close(): void }) {
  const free = ANIMALS.filter((animal) =>
    table.seats.every((other, index) => index === seat || other.open || other.animal !== animal),
  );
  return (
    <Sheet title={t("pick")} onClose={close}>
      <div class="pick-animals">
        {free.map((animal) => (
          <button
            key={animal}
            type="button"
            data-testid={`animal-${animal}`}
            aria-label={animalName(animal)}
            {...tap(() => {
              table.control("change_animal", { seat, animal });
              void narrate(animalName(animal));
              close();
            })}
          >
            <Animal animal={animal} />
          </button>
        ))}
      </div>
    </Sheet>
  );
}
