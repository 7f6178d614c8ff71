import { useEffect, useState } from "preact/hooks";
import type { Farmer } from "../../client/messages.gen";
import { Refusal } from "../../client/requests";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { Animal } from "../../shared/players/Animal";
import { ANIMALS, animalName, nameOf } from "../../shared/players/seats";
import { Backdrop } from "../../ui/art/Backdrop";
import { narrate } from "../../ui/narrator";
import { go } from "../../ui/router";
import { shieldLastTouch } from "../../ui/shield";
import { Glyph } from "../../ui/widgets/Glyph";
import { HomeKnob, MuteKnob, tap } from "../../ui/widgets/knobs";
import { Problem } from "../../ui/widgets/Problem";
import { Screen } from "../../ui/widgets/Screen";
import { childOf, ownFarmers } from "./children";
import { t } from "./text";

/** This device's children, each by their animal. A new child picks one of the animals that are left. */
export function WhoseFarm() {
  const [found, setFound] = useState<Farmer[] | Refusal | null>(null);
  const [adding, setAdding] = useState(false);
  useEffect(() => {
    ownFarmers().then(setFound, setFound);
    void narrate(t("who"));
  }, []);

  const farmers = Array.isArray(found) ? found : [];
  const unused = ANIMALS.filter((animal) => farmers.every((each) => each.animal !== animal));
  const free = unused.length
    ? unused
    : ANIMALS.filter((animal) => farmers.every((each) => each.animal !== animal || each.name));
  const choosing = Array.isArray(found) && (adding || !farmers.length);
  return (
    <Screen class="setup farm-who" title={t("title")}>
      <Backdrop />
      <div class="corners">
        <HomeKnob />
        <h1 class="card">{t("who")}</h1>
        <MuteKnob />
      </div>
      {found instanceof Refusal && <Problem code={found.code} detail={found.message} />}
      <div class="farm-farmers" data-few={!choosing && farmers.length < 4}>
        {farmers.map((farmer) => (
          <button
            key={farmer.id}
            type="button"
            class="card farm-farmer"
            data-testid={`farmer-${farmer.id}`}
            {...tap(() => go(`/farm/${farmer.id}`))}
          >
            <Animal animal={farmer.animal} />
            <b>{nameOf(farmer)}</b>
            <span class="farm-newest">
              {farmer.newest.map((picture) => (
                <WordPicture key={picture} word={{ text: "", picture }} />
              ))}
            </span>
          </button>
        ))}
        {choosing &&
          free.map((animal) => (
            <button
              key={animal}
              type="button"
              class="card farm-farmer"
              data-testid={`new-${animal}`}
              aria-label={animalName(animal)}
              {...tap(() => go(`/farm/${childOf(animal)}`))}
            >
              <Animal animal={animal} />
            </button>
          ))}
        {!choosing && farmers.length > 0 && free.length > 0 && (
          <button
            type="button"
            class="knob"
            data-testid="add-farmer"
            aria-label={t("add")}
            {...tap(() => {
              shieldLastTouch();
              setAdding(true);
            })}
          >
            <Glyph name="plus" />
          </button>
        )}
      </div>
    </Screen>
  );
}
