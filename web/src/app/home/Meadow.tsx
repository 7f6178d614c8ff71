import { useEffect, useState } from "preact/hooks";
import cow from "~icons/fluent-emoji-flat/cow";
import present from "~icons/fluent-emoji-flat/wrapped-gift";
import type { Farmer } from "../../client/messages.gen";
import { ownFarmers } from "../../screens/farm/children";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { Animal } from "../../shared/players/Animal";
import { Icon } from "../../ui/art/Icon";
import { go } from "../../ui/router";
import { tap } from "../../ui/widgets/knobs";
import { t } from "./text";
import "./meadow.css";

const MOST_SHOWN = 3;

/** The way to the children's own farms. It shows who has one, and what came to it last. */
export function Meadow() {
  const [farmers, setFarmers] = useState<Farmer[]>([]);
  // With no answer it shows the cow, and the farm's own screen tells what is wrong.
  useEffect(() => void ownFarmers().then(setFarmers, () => {}), []);
  const shown = farmers.slice(-MOST_SHOWN);
  const pictures = [...new Set(shown.flatMap(({ newest }) => newest.slice(shown.length > 1 ? -1 : 0)))];
  return (
    <button type="button" class="meadow" data-testid="farm" {...tap(() => go("/farm"))}>
      <span class="meadow-picture">
        <svg class="meadow-road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d="M-2 80Q15 55 32 72T66 72 102 66" />
          <path d="M-2 80Q15 55 32 72T66 72 102 66" />
        </svg>

        {shown.map(({ id, animal }) => (
          <Animal key={id} animal={animal} />
        ))}
        {!shown.length && <Animal animal="pig" />}
        {pictures.map((picture) => (
          <WordPicture key={picture} word={{ text: "", picture }} />
        ))}
        {!shown.length && <Icon svg={cow} />}
        <Icon svg={present} />
      </span>
      <b>{t("farm")}</b>
    </button>
  );
}
