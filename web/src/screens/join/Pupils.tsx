import { useState } from "preact/hooks";
import type { Pupil } from "../../client/messages.gen";
import { Animal } from "../../shared/players/Animal";
import { moveOn, narrate } from "../../ui/narrator";
import { Glyph } from "../../ui/widgets/Glyph";
import { tap } from "../../ui/widgets/knobs";
import { t } from "./text";
import "./pupils.css";

export const byName = (pupils: Pupil[]) => [...pupils].sort((a, b) => a.name.localeCompare(b.name));

/** The class, by badge and name. A tap reads the name aloud and picks it. */
export function Pupils(props: { pupils: Pupil[]; picked: string | undefined; pick(pupil: Pupil): void }) {
  return (
    <fieldset class="pupils" aria-label={t("class")}>
      {byName(props.pupils).map((pupil) => (
        <button
          key={pupil.id}
          type="button"
          data-testid={`pupil-${pupil.id}`}
          aria-pressed={pupil.id === props.picked}
          {...tap(() => {
            props.pick(pupil);
            moveOn();
            void narrate(pupil.name);
          })}
        >
          <Animal animal={pupil.animal} badge={pupil.badge} />
          <b>{pupil.name}</b>
        </button>
      ))}
    </fieldset>
  );
}

/** A child who cannot read tries names until they hear their own, and then says that it is them. */
export function WhoAreYou({ pupils, done }: { pupils: Pupil[]; done(pupil: Pupil): void }) {
  const [picked, setPicked] = useState(pupils.length === 1 ? pupils[0]?.id : undefined);
  const me = pupils.find(({ id }) => id === picked);
  return (
    <>
      <div class="pupils-scroll">
        <Pupils pupils={pupils} picked={picked} pick={({ id }) => setPicked(id)} />
      </div>
      <button
        type="button"
        class="big go pupils-me"
        data-testid="thats-me"
        aria-disabled={!me}
        {...tap(() => (me ? done(me) : void narrate(t("find"))))}
      >
        <Glyph name="tick" />
        {t("me")}
      </button>
    </>
  );
}
