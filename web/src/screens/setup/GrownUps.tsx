import farmer from "~icons/fluent-emoji-flat/farmer";
import chick from "~icons/fluent-emoji-flat/front-facing-baby-chick";
import hatchling from "~icons/fluent-emoji-flat/hatching-chick";
import rooster from "~icons/fluent-emoji-flat/rooster";
import type { Age, Aid, GameModule } from "../../shared/game";
import { Animal } from "../../shared/players/Animal";
import {
  AGES,
  BY_AGE,
  HEAD_STARTS,
  NO_HELP,
  type Profile,
  profilesOf,
  withProfile,
  youngest,
} from "../../shared/players/help";
import type { Player } from "../../shared/players/lineup";
import { COLOURS, nameOf } from "../../shared/players/seats";
import { Icon } from "../../ui/art/Icon";
import { Choice, Toggle } from "../../ui/widgets/fields";
import { tap } from "../../ui/widgets/knobs";
import { type Choices, merged, presetOf, setupOf, yielded } from "./choices";
import { t } from "./text";
import "./grown-ups.css";

const PICTURES: Record<Age, string> = { four: hatchling, five: chick, seven: rooster, grown: farmer };

interface Props {
  game: GameModule;
  players: Player[];
  choices: Choices;
  seat(players: Player[]): void;
  choose(change: (old: Choices) => Choices): void;
}

/** Each child's age and help, then the game's options. */
export function GrownUps({ game, players, choices, seat, choose }: Props) {
  const setup = setupOf(game, choices, players);
  const profiles = profilesOf(players);

  function change(index: number, profile: Profile) {
    const before = youngest(players);
    const next = withProfile(players, index, profile);
    seat(next);
    if (youngest(next) !== before) choose((old) => yielded(game, old));
  }

  return (
    <div class="grown">
      <section>
        <h3>{t("help")}</h3>
        <p>{t("help.note")}</p>
        {players.map(
          (player, index) =>
            !player.bot &&
            !player.remote && (
              <Child
                key={player.animal}
                seat={index}
                player={player}
                profile={profiles[index] ?? NO_HELP}
                offered={game.help(setup)}
                change={(profile) => change(index, profile)}
              />
            ),
        )}
      </section>
      <section>
        <h3>{t("preset")}</h3>
        <p>{t("preset.note")}</p>
        <Ages
          label={t("preset")}
          testid="preset"
          value={presetOf(choices, players)}
          pick={(preset) => choose((old) => ({ ...yielded(game, old), preset }))}
        />
        <game.Options
          {...setup}
          players={players.length}
          change={(patch) => choose((old) => ({ ...old, ...merged(old, patch) }))}
        />
        <button type="button" class="plain" data-testid="usual" {...tap(() => choose(() => ({})))}>
          {t("usual")}
        </button>
      </section>
    </div>
  );
}

/** A second tap takes the age back. */
function Ages(props: { label: string; testid: string; value: Age | null; pick(age: Age | null): void }) {
  return (
    <fieldset class="grown-ages" aria-label={props.label}>
      {AGES.map((age) => (
        <button
          key={age}
          type="button"
          data-testid={`${props.testid}-${age}`}
          aria-pressed={age === props.value}
          {...tap(() => props.pick(age === props.value ? null : age))}
        >
          <Icon svg={PICTURES[age]} />
          {t(`age.${age}`)}
        </button>
      ))}
    </fieldset>
  );
}

function Child(props: {
  seat: number;
  player: Player;
  profile: Profile;
  offered: (keyof Aid)[];
  change(profile: Profile): void;
}) {
  const { seat, player, profile, offered, change } = props;
  const name = nameOf(player);
  return (
    <fieldset class="grown-child" style={{ "--colour": COLOURS[player.animal] }}>
      <legend>
        <Animal animal={player.animal} />
        <b>{name}</b>
      </legend>
      <Ages
        label={t("age", { name })}
        testid={`age-${seat}`}
        value={profile.age}
        pick={(age) => change(age ? BY_AGE[age] : NO_HELP)}
      />
      {offered.includes("head_start") && (
        <Choice
          label={t("headStart")}
          testid={`head-start-${seat}`}
          value={profile.head_start}
          choices={HEAD_STARTS.map((ms) => [ms, t("seconds", { count: ms / 1000 })])}
          onChange={(head_start) => change({ ...profile, head_start })}
        />
      )}
      {offered.includes("steady") && (
        <Choice
          label={t("steady")}
          testid={`steady-${seat}`}
          value={profile.steady}
          choices={([0, 1, 2] as const).map((level) => [level, t(`steady.${level}`)])}
          onChange={(steady) => change({ ...profile, steady })}
        />
      )}
      {offered.includes("see_call") && (
        <Toggle
          label={t("seeCall")}
          note={t("seeCall.note")}
          testid={`see-call-${seat}`}
          value={profile.see_call}
          onChange={(see_call) => change({ ...profile, see_call })}
        />
      )}
      {offered.includes("marks") && (
        <Toggle
          label={t("marks")}
          note={t("marks.note")}
          testid={`marks-${seat}`}
          value={profile.marks}
          onChange={(marks) => change({ ...profile, marks })}
        />
      )}
    </fieldset>
  );
}
