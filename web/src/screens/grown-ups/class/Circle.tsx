import { useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Clapping, Level, Pupil, Ticket } from "../../../client/messages.gen";
import type { Refusal } from "../../../client/requests";
import { keepToken } from "../../../client/tables";
import { THEMES } from "../../../client/themes.gen";
import { GAMES } from "../../../games";
import { easiest } from "../../../games/moos-code/Options";
import { readyDeck } from "../../../shared/lists";
import { language } from "../../../ui/language";
import { go } from "../../../ui/router";
import { thisTab } from "../../../ui/store";
import { Choice } from "../../../ui/widgets/fields";
import { beginClapping } from "../../circle/claps";
import { Button, options, Select } from "../controls";
import { ChildrenField, DeckField, LevelField } from "./fields";
import { Trouble } from "./Trouble";
import { t } from "./text";

const CLAP = "clap";
const USUAL_TEAMS = 4;
/** The word game goes first. */
const OFFERED = [...GAMES].sort((a, b) => Number(!!b.themed) - Number(!!a.themed));

/** Who is absent lasts for the day, as a class goes from one activity to the next. */
function useAbsent(): [string[], (ids: string[]) => void] {
  const today = new Date().toDateString();
  const [absent, set] = useState(() => thisTab.recall<Record<string, string[]>>("absent", {})[today] ?? []);
  const change = (ids: string[]) => {
    thisTab.remember("absent", { [today]: ids });
    set(ids);
  };
  return [absent, change];
}

/** Sets circle time up: what to play, with which words, and who is here. */
export function Circle({ pupils }: { pupils: Pupil[] }) {
  const [activity, setActivity] = useState(OFFERED[0]?.id ?? CLAP);
  const [deck, setDeck] = useState(THEMES[0] ? readyDeck(THEMES[0]) : "pantry");
  const [level, setLevel] = useState<Level>("listen");
  const [tiles, setTiles] = useState("8");
  const [wished, setTeams] = useState(USUAL_TEAMS);
  const [out, setOut] = useAbsent();
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const game = GAMES.find(({ id }) => id === activity);
  const ids = pupils.map(({ id }) => id);
  const [children, absent] = [ids.filter((id) => !out.includes(id)), ids.filter((id) => out.includes(id))];
  const most = Math.max(2, Math.min(children.length, game?.players(game.defaults.options)[1] ?? 0));
  const teams = Math.min(wished, most);

  async function start() {
    const words = { deck, language: language.value };
    if (!game) {
      beginClapping(await house<Clapping>("circle/claps", "POST", words), children);
      return go("/clap");
    }
    const { code, token } = await house<Ticket>("circle/games", "POST", {
      game: game.id,
      teams,
      children,
      absent,
      ...(game.themed
        ? { options: { tiles: easiest(Number(tiles)) ?? undefined }, settings: { ...words, level } }
        : { options: game.defaults.options }),
    });
    keepToken(code, token);
    go(`/t/${code}`);
  }

  return (
    <section class="house-card">
      <h2>{t("circle")}</h2>
      <p>{t(game ? "circle.teams" : "circle.clap")}</p>
      <Choice
        label={t("activity")}
        testid="activity"
        value={activity}
        choices={[...OFFERED.map((each): [string, string] => [each.id, each.title()]), [CLAP, t("clap")]]}
        onChange={setActivity}
      />
      {(!game || game.themed) && (
        <div class="house-fields">
          <DeckField testid="circle-deck" value={deck} change={setDeck} />
          {game && <LevelField task="game" testid="circle-level" value={level} change={setLevel} />}
          {game && (
            <Select label={t("tiles")} testid="circle-tiles" value={tiles} change={setTiles}>
              {options(["4", "8", "16"].map((count) => [count, count]))}
            </Select>
          )}
        </div>
      )}
      {game && (
        <Choice
          label={t("teams")}
          testid="teams"
          value={teams}
          choices={Array.from({ length: most - 1 }, (_, index) => [index + 2, index + 2])}
          onChange={setTeams}
        />
      )}
      <p>
        <b>{t("here.count", { here: children.length, all: pupils.length })}</b> {t("here.note")}
      </p>
      <ChildrenField pupils={pupils} testid="here" value={out} change={setOut} />
      <Button
        testid="start-circle"
        main
        disabled={busy || !children.length}
        act={() => {
          setBusy(true);
          start()
            .catch(setRefusal)
            .finally(() => setBusy(false));
        }}
      >
        {t("circle.start")}
      </Button>
      <p>
        <small>{t(game ? "keys.game" : "keys.clap")}</small>
      </p>
      <Trouble refusal={refusal} />
    </section>
  );
}
