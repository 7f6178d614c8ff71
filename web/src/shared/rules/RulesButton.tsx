import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import book from "~icons/fluent-emoji-flat/open-book";
import { Icon } from "../../ui/art/Icon";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import type { GameModule } from "../game";
import { t } from "./text";

const Unreachable = () => <p role="alert">{t("unreachable")}</p>;

/** Opens the game's rules over the screen. They are fetched at the first tap. */
export function RulesButton({ game }: { game: GameModule }) {
  const [page, setPage] = useState<{ Rules: ComponentType } | null>(null);
  const open = () => game.rules().then(setPage, () => setPage({ Rules: Unreachable }));
  return (
    <>
      <button type="button" class="knob" data-testid="rules" aria-label={t("rules")} {...tap(open)}>
        <Icon svg={book} />
      </button>
      {page && (
        <Sheet title={game.title()} onClose={() => setPage(null)}>
          <page.Rules />
        </Sheet>
      )}
    </>
  );
}
