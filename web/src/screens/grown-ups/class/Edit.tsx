import { useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Pupil } from "../../../client/messages.gen";
import type { Refusal } from "../../../client/requests";
import { Animal } from "../../../shared/players/Animal";
import { ANIMALS, animalName } from "../../../shared/players/seats";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Trouble } from "./Trouble";
import { t } from "./text";

/** One child's name and animal. Closing the sheet saves them, and it comes back if they are refused. */
export function Edit({ pupil, saved, close }: { pupil: Pupil; saved(pupils: Pupil[]): void; close(): void }) {
  const [name, setName] = useState(pupil.name);
  const [animal, setAnimal] = useState(pupil.animal);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [tries, setTries] = useState(0);

  function save() {
    if (refusal || (name === pupil.name && animal === pupil.animal)) return close();
    house<{ children: Pupil[] }>(`class/${pupil.id}`, "PATCH", { name, animal }).then(
      ({ children }) => {
        saved(children);
        close();
      },
      (error) => {
        setRefusal(error);
        setTries(tries + 1);
      },
    );
  }

  return (
    <Sheet key={tries} title={pupil.name} onClose={save}>
      <form
        class="class-edit"
        onSubmit={(event) => {
          event.preventDefault();
          if (!refusal) save();
        }}
      >
        <label>
          <b>{t("name")}</b>
          <input
            data-testid="pupil-name"
            value={name}
            maxLength={40}
            autocomplete="off"
            onInput={(event) => {
              setName(event.currentTarget.value);
              setRefusal(null);
            }}
          />
        </label>
        <Trouble refusal={refusal} />
        <fieldset aria-label={t("animal")}>
          {ANIMALS.map((each) => (
            <button
              key={each}
              type="button"
              data-testid={`animal-${each}`}
              aria-label={animalName(each)}
              aria-pressed={each === animal}
              onClick={() => setAnimal(each)}
            >
              <Animal animal={each} />
            </button>
          ))}
        </fieldset>
      </form>
    </Sheet>
  );
}
