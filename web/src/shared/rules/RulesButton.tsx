import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import book from "~icons/fluent-emoji-flat/open-book";
import { Icon } from "../../ui/art/Icon";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import type { GameModule, Setup } from "../game";
import { t } from "./text";

const Unreachable = () => <p role="alert">{t("unreachable")}</p>;

type Played = Setup<Record<string, unknown>>;

/** Opens the rules of a game with this `setup` over the screen. They are fetched at the first tap. */
export function RulesButton({ game, setup }: { game: GameModule; setup: Played }) {
  const [page, setPage] = useState<{ Rules: ComponentType<Played> } | null>(null);
  const open = () => game.rules().then(setPage, () => setPage({ Rules: Unreachable }));
  return (
    <>
      <button type="button" class="knob" data-testid="rules" aria-label={t("rules")} {...tap(open)}>
        <Icon svg={book} />
      </button>
      {page && (
        <Sheet title={game.title()} onClose={() => setPage(null)}>
          <page.Rules options={setup.options} settings={setup.settings} />
        </Sheet>
      )}
    </>
  );
}
