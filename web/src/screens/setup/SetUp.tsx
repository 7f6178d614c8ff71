import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import child from "~icons/fluent-emoji-flat/child";
import phone from "~icons/fluent-emoji-flat/mobile-phone";
import robot from "~icons/fluent-emoji-flat/robot";
import type { Refusal } from "../../client/requests";
import { createTable } from "../../client/tables";
import type { GameModule } from "../../shared/game";
import { availableDeck, deckOf, isList, themeOf, useSavedLists } from "../../shared/lists";
import { group, inGroup } from "../../shared/players/groups";
import { filed, profilesOf } from "../../shared/players/help";
import {
  fitted,
  inClass,
  lastLineup,
  type Player,
  withAnother,
  withChange,
  withLeftOut,
  withPupil,
} from "../../shared/players/lineup";
import { Backdrop } from "../../ui/art/Backdrop";
import { Icon } from "../../ui/art/Icon";
import { language } from "../../ui/language";
import { narrate } from "../../ui/narrator";
import { go, path } from "../../ui/router";
import { ON_SITE } from "../../ui/site";
import { recall, remember } from "../../ui/store";
import { Glyph } from "../../ui/widgets/Glyph";
import { HoldKnob } from "../../ui/widgets/HoldKnob";
import { HomeKnob, tap } from "../../ui/widgets/knobs";
import { Problem } from "../../ui/widgets/Problem";
import { Screen } from "../../ui/widgets/Screen";
import { Sheet } from "../../ui/widgets/Sheet";
import { type Choices, merged, setupOf, tableRequest } from "./choices";
import { Extras } from "./Extras";
import { GrownUps } from "./GrownUps";
import { PlayerCard } from "./PlayerCard";
import { Starter } from "./Starter";
import { Themes } from "./Themes";
import { t } from "./text";
import { useClass } from "./useClass";
import { keepStarter, pickedStarter, seatOfPicked, whoStarts } from "./whoStarts";
import "./setup.css";
import "./themes.css";

export function SetUp({ game }: { game: GameModule }) {
  const [lineup, setLineup] = useState(lastLineup);
  const [choices, setChoices] = useState(() => recall<Choices>(`choices.${game.id}`, {}));
  const [unfolded, setUnfolded] = useState(false);
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [starter, setStarter] = useState(() => pickedStarter(game));
  const [fewest, most] = game.players(setupOf(game, choices, lineup).options);
  const players = fitted(lineup, [fewest, most]);
  const setup = setupOf(game, choices, players);
  const { deck } = setup.settings;
  const theme = themeOf(deck);
  const list = useSavedLists(isList(deck) && !theme).find((each) => deckOf(each) === deck);
  const listName = theme?.names[language.value] ?? list?.name;
  const first = whoStarts(game, players, starter);
  const apart =
    players.some((player) => player.remote) && players.every((player) => player.remote || player.bot);
  const profiles = profilesOf(players);
  const helped = profiles.map((profile) => game.help(setup).some((kind) => profile[kind]));

  useEffect(() => void narrate(t("who")), []);
  useLayoutEffect(() => keepStarter(game, starter), [starter]);

  const pupils = useClass();
  useLayoutEffect(() => {
    if (pupils && lineup.some((player) => player.pupil)) keep(inClass(lineup, pupils));
  }, [pupils]);

  function reseat(next: Player[]) {
    setStarter(next[seatOfPicked(players, starter)]?.animal ?? null);
    seat(next);
  }

  function seat(next: Player[]) {
    keep(withLeftOut(lineup, next, most));
  }

  function keep(next: Player[]) {
    remember("lineup", next);
    setLineup(next);
    setRefusal(null);
  }

  function choose(change: (old: Choices) => Choices) {
    const next = change(recall(`choices.${game.id}`, {}));
    remember(`choices.${game.id}`, next);
    setChoices(next);
    setRefusal(null);
  }

  async function start() {
    if (starting) return;
    const here = path.value;
    setStarting(true);
    keep(filed(lineup));
    try {
      const code = await createTable({
        ...tableRequest(game, setup, players, Math.max(first, 0)),
        arrange: true,
        group: group.value,
        settings: { language: language.value, ...setup.settings, deck: await availableDeck(deck) },
      });
      keepStarter(game, null);
      if (path.value === here) go(`/t/${code}`, { replace: true });
    } catch (error) {
      setRefusal(error as Refusal);
      setStarting(false);
    }
  }

  return (
    <Screen
      class={`setup ${game.Levels ? "setup-levelled" : ""} ${game.themed ? "setup-themed" : ""}`}
      title={game.title()}
    >
      <Backdrop />
      <div class="corners">
        <HomeKnob />
        <div class="setup-game">
          <span class="cover" aria-hidden="true">
            <game.Cover />
          </span>
          <h1>
            {game.title()}
            {listName && <small data-testid="chosen-list">{listName}</small>}
          </h1>
        </div>
        <HoldKnob
          label={t("options.hold")}
          tip={t("options.tip")}
          testid="options"
          onHeld={() => setUnfolded(true)}
        >
          <Glyph name="options" />
        </HoldKnob>
      </div>
      <section class="setup-who">
        <h2>{t("who")}</h2>
        <ul class="setup-players" data-count={players.length}>
          {players.map((player, index) => (
            <PlayerCard
              key={index}
              seat={index}
              player={player}
              profile={profiles[index]}
              helped={!!helped[index]}
              starts={index === first}
              change={(change) => reseat(withChange(players, index, change))}
              pupils={inGroup(pupils ?? [])}
              pick={(pupil) => reseat(withPupil(players, index, pupil))}
              remove={
                players.length > fewest
                  ? () => {
                      if (index === first) setStarter(null);
                      seat(players.filter((other) => other !== player));
                    }
                  : undefined
              }
            />
          ))}
        </ul>
      </section>
      {game.themed && (
        <Themes
          deck={deck}
          choose={(deck) => choose((old) => ({ ...old, ...merged(old, { settings: { deck } }) }))}
        />
      )}
      <Extras game={game}>
        {game.Levels && (
          <div class="setup-levels">
            <game.Levels
              {...setup}
              players={players.length}
              change={(patch) => choose((old) => ({ ...old, ...merged(old, patch) }))}
            />
          </div>
        )}
        <Starter
          ritual={game.starter}
          players={players}
          first={first}
          pick={({ animal }) => setStarter(animal)}
        />
        {!ON_SITE && (
          <button
            type="button"
            class="knob"
            data-testid="all-remote"
            aria-label={t("remote.all")}
            title={t("remote.all")}
            aria-pressed={apart}
            {...tap(() => {
              seat(players.map((player) => ({ ...player, remote: !apart && !player.bot })));
              void narrate(t(apart ? "who" : "remote.all"));
            })}
          >
            <Icon svg={phone} />
          </button>
        )}
      </Extras>
      <div class="setup-foot">
        {(["child", "bot"] as const).map((kind) => (
          <button
            key={kind}
            type="button"
            class="knob setup-add"
            data-testid={`add-${kind}`}
            aria-label={t(`add.${kind}`)}
            title={t(`add.${kind}`)}
            aria-disabled={players.length >= most}
            {...tap(
              () =>
                players.length < most &&
                seat(withAnother(players, kind === "bot" ? "forgetful" : null, apart && kind === "child")),
            )}
          >
            <Icon svg={kind === "bot" ? robot : child} />
            <span class="go">
              <Glyph name="plus" />
            </span>
          </button>
        ))}
        <button type="button" class="big go" data-testid="start" aria-busy={starting} {...tap(start)}>
          <Glyph name="play" />
          {t("start")}
        </button>
        {refusal && <Problem code={refusal.code} detail={refusal.message} />}
      </div>
      {unfolded && (
        <Sheet title={t("options")} onClose={() => setUnfolded(false)}>
          <GrownUps game={game} players={players} choices={choices} seat={seat} choose={choose} />
        </Sheet>
      )}
    </Screen>
  );
}
