import { useState } from "preact/hooks";
import present from "~icons/fluent-emoji-flat/wrapped-gift";
import type { FarmThing, FarmView } from "../../client/messages.gen";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { Hand } from "../../ui/art/Hand";
import { Icon } from "../../ui/art/Icon";
import { press } from "../../ui/press";
import { tap } from "../../ui/widgets/knobs";
import { Confetti } from "../play/Confetti";
import { motionOf } from "./manners";
import { Scenery } from "./Scenery";
import { t } from "./text";
import { useNaming } from "./useNaming";

const ACROSS = 4;
/** More little ones than this would hide their neighbours. */
const MOST_LITTLE = 4;

/** Rows that step up and down, so that the farm does not look like a shelf. */
function placeOf({ spot }: FarmThing) {
  const [row, column] = [Math.floor(spot / ACROSS), spot % ACROSS];
  return { "--row": row, "--column": column, "--step": column % 2 ? 1 : -1, "--spot": spot };
}

/** One place of the farm with its things, and arrows to the others. It opens where the newest thing is. */
export function Field(props: { farm: FarmView; wrapped: boolean; unwrap(): void }) {
  const { things, coming, farmer } = props.farm;
  const newest = things.find(({ word }) => word.picture === farmer.newest.at(-1));
  const [chosen, choose] = useState(newest?.scene);
  const [unwrapped, setUnwrapped] = useState(false);
  const [named, name] = useNaming();
  const scenes = [...new Set(things.map(({ scene }) => scene))];
  const scene = chosen ?? coming.scene;
  const beside = (way: number) => scenes[scenes.indexOf(scene) + way];

  function touch(thing: FarmThing) {
    if (props.wrapped && thing === newest) {
      props.unwrap();
      setUnwrapped(true);
    }
    name(thing.word);
  }

  return (
    <div class="farm-field" data-testid="field" data-scene={scene}>
      <Scenery scene={scene} />
      <div class="farm-things">
        {coming.scene === scene && coming.many === 1 && !props.wrapped && (
          <span
            class="farm-thing farm-coming"
            data-motion={motionOf(coming.word.picture)}
            style={placeOf(coming)}
          >
            <WordPicture word={coming.word} />
          </span>
        )}
        {things
          .filter((thing) => thing.scene === scene)
          .sort((a, b) => a.spot - b.spot)
          .map((thing) => (
            <Thing
              key={thing.word.picture}
              thing={thing}
              wrapped={props.wrapped && thing === newest}
              knocks={named?.picture === thing.word.picture ? named.knocks : null}
              touch={() => touch(thing)}
            />
          ))}
      </div>
      {unwrapped && <Confetti />}
      {(["back", "on"] as const).map((way) => {
        const next = beside(way === "on" ? 1 : -1);
        return (
          next && (
            <button
              key={way}
              type="button"
              class={`knob farm-arrow farm-${way}`}
              data-testid={`scene-${way}`}
              aria-label={t(`scene.${next}`)}
              {...tap(() => choose(next))}
            >
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d="M4 12h15M13 5.5l6.5 6.5-6.5 6.5" />
              </svg>
            </button>
          )
        );
      })}
    </div>
  );
}

/** `knocks` is null unless its name is being told. */
function Thing(props: { thing: FarmThing; wrapped: boolean; knocks: number | null; touch(): void }) {
  const { thing, wrapped, knocks } = props;
  const { word } = thing;
  return (
    <button
      type="button"
      class="farm-thing"
      data-testid={wrapped ? "present" : `thing-${word.picture}`}
      data-motion={wrapped ? "present" : motionOf(word.picture)}
      data-named={knocks !== null}
      aria-label={wrapped ? t("unwrap") : word.text}
      style={placeOf(thing)}
      {...press(props.touch)}
    >
      <span key={knocks} class={knocks ? "farm-body farm-knocked" : "farm-body"}>
        {wrapped ? <Icon svg={present} /> : <WordPicture word={word} />}
      </span>
      {wrapped ? (
        <Hand pose="point" class="farm-hand" />
      ) : (
        <span class="farm-little">
          {Array.from({ length: Math.min(thing.many - 1, MOST_LITTLE) }, (_, nth) => (
            <WordPicture key={nth} word={word} />
          ))}
        </span>
      )}
      {knocks !== null && (
        <span class="farm-name" data-testid="name" aria-hidden="true">
          {word.syllables.map((syllable, beat) => (
            <span key={beat} data-lit={beat < knocks}>
              <i class="moo-knock" />
              {syllable}
            </span>
          ))}
        </span>
      )}
    </button>
  );
}
