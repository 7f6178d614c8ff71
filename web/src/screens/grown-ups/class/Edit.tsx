import { useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Pupil } from "../../../client/messages.gen";
import { BADGES, MOST_NAME } from "../../../client/numbers.gen";
import type { Refusal } from "../../../client/requests";
import { WordPicture } from "../../../shared/pictures/WordPicture";
import { Animal } from "../../../shared/players/Animal";
import { groupsOf } from "../../../shared/players/groups";
import { ANIMALS, animalName } from "../../../shared/players/seats";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Button } from "../controls";
import { GroupSelect } from "./Groups";
import { Trouble } from "./Trouble";
import { t } from "./text";

/** One child's name, animal, badge and class. Closing the sheet saves them. It comes back if they are refused. */
export function Edit(props: { pupil: Pupil; school: Pupil[]; saved(school: Pupil[]): void; close(): void }) {
  const { pupil, school, saved, close } = props;
  const [badge, setBadge] = useState(pupil.badge);
  const [group, setGroup] = useState(pupil.group);
  const mates = school.filter((other) => other.group === group && other.id !== pupil.id);
  const free = BADGES.filter((each) => each === badge || mates.every((other) => other.badge !== each));
  const [name, setName] = useState(pupil.name);
  const [animal, setAnimal] = useState(pupil.animal);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [tries, setTries] = useState(0);

  const [naming, setNaming] = useState(false);

  function move(to: string) {
    setGroup(to);
    setRefusal(null);
  }

  function save() {
    const same =
      name === pupil.name && animal === pupil.animal && badge === pupil.badge && group === pupil.group;
    if (refusal || same) return close();
    house<{ children: Pupil[] }>(`class/${pupil.id}`, "PATCH", { name, animal, badge, group }).then(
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
            maxLength={MOST_NAME}
            autocomplete="off"
            onInput={(event) => {
              setName(event.currentTarget.value);
              setRefusal(null);
            }}
          />
        </label>
        {naming ? (
          <label class="house-field">
            <b>{t("group.new")}</b>
            <input
              data-testid="pupil-new-group"
              defaultValue={group === pupil.group ? "" : group}
              maxLength={MOST_NAME}
              onInput={({ currentTarget }) => move(currentTarget.value.trim() || pupil.group)}
            />
          </label>
        ) : (
          <div class="house-fields">
            <GroupSelect testid="pupil-group" names={groupsOf(school)} value={group} change={move} />
            <Button testid="move-to-new-group" act={() => setNaming(true)}>
              {t("group.new")}
            </Button>
          </div>
        )}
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
        <fieldset class="class-badges" aria-label={t("badge")}>
          {free.map((each) => (
            <button
              key={each}
              type="button"
              data-testid={`badge-${each}`}
              aria-label={`${t("badge")} ${BADGES.indexOf(each) + 1}`}
              aria-pressed={each === badge}
              onClick={() => {
                setBadge(each);
                setRefusal(null);
              }}
            >
              <WordPicture word={{ text: "", picture: each }} />
            </button>
          ))}
        </fieldset>
      </form>
    </Sheet>
  );
}
