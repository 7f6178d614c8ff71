import type { Pupil } from "../../client/messages.gen";
import { Animal } from "../../shared/players/Animal";
import type { Player } from "../../shared/players/lineup";
import { meantBy } from "../../shared/players/names";
import { tap } from "../../ui/widgets/knobs";
import { t } from "./text";
import "./meant.css";

const OFFERED = 2;

/** The pupils whom a typed name may mean. A name that is only typed would start a second record. */
export function Meant(props: { player: Player; pupils: Pupil[]; pick(pupil: Pupil): void }) {
  const { name, pupil, bot, remote } = props.player;
  const meant = pupil || bot || remote ? [] : meantBy(name, props.pupils).slice(0, OFFERED);
  if (!meant.length) return null;
  return (
    <div class="meant">
      {meant.map((each) => (
        <button
          key={each.id}
          type="button"
          data-testid={`meant-${each.id}`}
          aria-label={t("meant", { name: each.name })}
          title={t("meant", { name: each.name })}
          {...tap(() => props.pick(each))}
        >
          <Animal animal={each.animal} />
          <b>{each.name}?</b>
        </button>
      ))}
    </div>
  );
}
