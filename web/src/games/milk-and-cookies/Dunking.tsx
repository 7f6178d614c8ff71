import { useEffect, useState } from "preact/hooks";
import { Animal } from "../../shared/players/Animal";
import { COLOURS } from "../../shared/players/seats";
import { play } from "../../ui/sound";
import type { CookieTable, Scene } from "./acting";
import { useDrag } from "./drag";
import { Glass } from "./Glass";
import { at, type Box, type Layout, nextSpot, towards } from "./layout";
import { Cookie, Grip } from "./pieces";

interface Props {
  table: CookieTable;
  layout: Layout;
  scene: Scene;
}

/** The four glasses, the player who hovers over them with a cookie, and any cookie in the air. */
export function Dunking({ table, layout, scene }: Props) {
  const { view, legal } = table;
  const player = table.seats[view.seat];
  // The player sets off at the touch, before the server answers.
  const [touched, setTouched] = useState<number>();
  const waiting = legal.length === 0 && !table.acting;
  useEffect(() => {
    if (!waiting) setTouched(undefined);
  }, [waiting]);
  const dunk = (glass: number, time: number) => {
    if (!table.send(`${view.seat} dunk ${glass}`, time)) return;
    play("pop");
    setTouched(glass);
  };
  const offering = view.phase === "dunk" && legal.length > 0;
  const drag = useDrag(layout, offering, dunk);
  const chosen = scene.glass ?? (waiting ? touched : drag.glass);
  const marked = player?.help.marks && view.phase === "dunk" ? view.dry : [];

  const { hover, jar } = layout;
  const over = { ...hover, x: layout.glasses[chosen ?? -1]?.x ?? hover.x };
  const { x, y } = drag.by ?? { x: over.x - hover.x, y: 0 };
  const shift = { ...at(hover), translate: `${x}px ${y}px` };
  const dragged = drag.by ? true : undefined;
  const mouth = { ...jar, y: jar.y - jar.height * 0.3, width: jar.width * 0.3, height: jar.width * 0.3 };
  const place = layout.places[scene.seat ?? -1];
  const spot = place && nextSpot(place, view.plates[scene.seat ?? -1] ?? 0, view.goal);
  const flying = scene.step === "serve" || scene.step === "back";

  return (
    <>
      {layout.glasses.map((box, glass) => (
        <Glass
          key={glass}
          glass={glass}
          box={box}
          open={legal.includes(`${view.seat} dunk ${glass}`)}
          dry={marked.includes(glass)}
          chosen={chosen === glass}
          colour={offering && player ? COLOURS[player.animal] : undefined}
          step={scene.glass === glass || scene.step === "hide" ? scene.step : undefined}
          dunk={dunk}
        />
      ))}
      {player && (view.phase === "dunk" || view.phase === "sound") && (
        <div key={view.seat} class="mc-dunker" data-doing={scene.step} data-dragged={dragged} style={shift}>
          <Animal animal={player.animal} bot={player.bot} />
        </div>
      )}
      {view.phase === "dunk" && !flying && (
        <div
          class="mc-held"
          data-doing={scene.step}
          data-dragged={dragged}
          style={{ ...shift, ...towards(hover, mouth) }}
        >
          <div>
            <Cookie milky={scene.step === "splash"} />
            {player && scene.step !== "boing" && <Grip colour={COLOURS[player.animal]} />}
          </div>
        </div>
      )}
      {offering && (
        <div
          class="mc-handle"
          style={at({
            ...hover,
            y: hover.y - hover.height * 0.7,
            width: hover.width * 1.8,
            height: hover.height * 2.4,
          })}
          data-testid="cookie"
          {...drag.handlers}
        />
      )}
      {scene.step === "back" && (
        <Flight from={{ ...over, y: over.y - over.height }} to={mouth} step={scene.step} />
      )}
      {scene.step === "serve" && spot && <Flight from={over} to={spot} step={scene.step} milky />}
      {scene.step === "treat" && spot && <Flight key={scene.seat} from={mouth} to={spot} step={scene.step} />}
    </>
  );
}

/** A cookie that flies in an arc for the length of the current step. */
function Flight({ from, to, step, milky }: { from: Box; to: Box; step: Scene["step"]; milky?: boolean }) {
  return (
    <div
      class="mc-flight"
      style={{ ...at(from), ...towards(from, to), "--ms": `var(--${step})`, "--grow": to.width / from.width }}
    >
      <div>
        <Cookie milky={milky} />
      </div>
    </div>
  );
}
