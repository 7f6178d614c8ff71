import { Animal } from "../../shared/players/Animal";
import { nameOf } from "../../shared/players/seats";
import type { CookieTable } from "./acting";
import { GlassBackShape, GlassFrontShape, JarShape } from "./pieces";
import { t } from "./text";
import "./secrets.css";

interface Hidden {
  milk: number | null;
  plates: number[];
  jar: number;
}

const GLASSES = [0, 1, 2, 3];

/** For a replay: the glass that has the milk, and the cookies on each plate and in the jar. */
export function Secrets({ table, secrets: { milk, plates, jar } }: { table: CookieTable; secrets: Hidden }) {
  return (
    <div class="mc-secrets">
      <div
        class="mc-secret-glasses"
        role="img"
        data-testid="secret-milk"
        aria-label={milk === null ? t("secret.none") : t("secret.milk", { glass: milk + 1 })}
      >
        {GLASSES.map((glass) => (
          <svg key={glass} viewBox="0 0 104 148" aria-hidden="true" data-milk={glass === milk}>
            <GlassBackShape />
            <GlassFrontShape />
          </svg>
        ))}
      </div>
      <div class="mc-secret-counts" data-testid="secret-counts">
        {table.seats.map((seat, index) => (
          <b
            key={seat.animal}
            role="img"
            aria-label={t("plate", { name: nameOf(seat), count: plates[index] ?? 0 })}
          >
            <Animal animal={seat.animal} bot={seat.bot} />
            {plates[index]}
          </b>
        ))}
        <b role="img" aria-label={t("secret.jar", { count: jar })}>
          <svg viewBox="0 0 120 150" aria-hidden="true">
            <JarShape count={jar} />
          </svg>
          {jar}
        </b>
      </div>
    </div>
  );
}
