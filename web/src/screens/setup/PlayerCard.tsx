import { useRef, useState } from "preact/hooks";
import child from "~icons/fluent-emoji-flat/child";
import die from "~icons/fluent-emoji-flat/game-die";
import cap from "~icons/fluent-emoji-flat/graduation-cap";
import phone from "~icons/fluent-emoji-flat/mobile-phone";
import buoy from "~icons/fluent-emoji-flat/ring-buoy";
import robot from "~icons/fluent-emoji-flat/robot";
import snail from "~icons/fluent-emoji-flat/snail";
import trophy from "~icons/fluent-emoji-flat/trophy";
import type { Pupil } from "../../client/messages.gen";
import { BOTS } from "../../client/numbers.gen";
import { Animal } from "../../shared/players/Animal";
import { isCorrection } from "../../shared/players/correction";
import type { Profile } from "../../shared/players/help";
import type { Bot, Player } from "../../shared/players/lineup";
import { ANIMALS, animalName, COLOURS, nameOf } from "../../shared/players/seats";
import { Icon } from "../../ui/art/Icon";
import { narrate } from "../../ui/narrator";
import { ON_SITE } from "../../ui/site";
import { Glyph } from "../../ui/widgets/Glyph";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import { Pupils } from "../join/Pupils";
import { Meant } from "./Meant";
import { Flag } from "./Starter";
import { t } from "./text";
import "./player.css";

const LEVELS: Record<Bot, string> = { random: die, forgetful: snail, clever: cap, best: trophy };
const LONGEST_NAME = 20;

interface Props {
  seat: number;
  player: Player;
  profile: Profile | undefined;
  helped: boolean;
  starts: boolean;
  change(change: Partial<Player>): void;
  /** The class, on a device with the house key. */
  pupils: Pupil[];
  pick(pupil: Pupil): void;
  /** Left out when the game needs everyone. */
  remove?: () => void;
}

export function PlayerCard(props: Props) {
  const { seat, player, helped, starts, change, remove } = props;
  const [picking, setPicking] = useState(false);
  const name = player.bot ? animalName(player.animal) : nameOf(player);
  /** Who had the card when the typing began. */
  const before = useRef<{ name: string; profile: Profile | undefined } | null>(null);

  /** A name that is only put right keeps its age and help. */
  function rename(typed: string) {
    before.current ??= { name: player.name.trim(), profile: props.profile };
    const { name, profile } = before.current;
    const help = !name ? player.help : isCorrection(name, typed) ? profile : undefined;
    change({ name: typed, pupil: undefined, help });
  }

  return (
    <li class="player" style={{ "--colour": COLOURS[player.animal] }}>
      <button
        type="button"
        class="player-face"
        data-testid={`seat-${seat}`}
        aria-label={t("change", { name })}
        {...tap(() => setPicking(true))}
      >
        <Animal key={player.animal} animal={player.animal} bot={player.bot} />
      </button>
      {player.bot ? (
        <span class="player-level">
          <Icon svg={LEVELS[player.bot]} />
          {t(player.bot)}
        </span>
      ) : player.remote ? (
        <span class="player-level">
          <Icon svg={phone} />
          {t("remote")}
        </span>
      ) : (
        <input
          class="player-name"
          data-testid={`name-${seat}`}
          aria-label={t("nameOf", { number: seat + 1 })}
          placeholder={animalName(player.animal)}
          value={player.name}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          enterkeyhint="done"
          onInput={(event) => rename(event.currentTarget.value)}
          onFocus={() => {
            before.current = null;
          }}
          onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
        />
      )}
      <Meant player={player} pupils={props.pupils} pick={props.pick} />
      <span class="player-badges">
        {helped && (
          <span
            class="player-badge"
            role="img"
            data-testid={`helped-${seat}`}
            aria-label={t("helped", { name })}
          >
            <Icon svg={buoy} />
          </span>
        )}
        {starts && (
          <span
            class="player-badge"
            role="img"
            data-testid={`starts-${seat}`}
            aria-label={t("starts", { name })}
          >
            <Flag />
          </span>
        )}
      </span>
      {remove && (
        <button
          type="button"
          class="player-remove"
          data-testid={`remove-${seat}`}
          aria-label={t("remove", { name })}
          {...tap(remove)}
        >
          <Glyph name="cross" />
        </button>
      )}
      {picking && (
        <Sheet title={t(props.pupils.length ? "who" : "pick")} onClose={() => setPicking(false)}>
          <Picker {...props} />
        </Sheet>
      )}
    </li>
  );
}

/** Every choice is a picture, and says its name when touched. */
function Picker({ player, change, pupils, pick }: Props) {
  const choose = (chosen: Partial<Player>, said: string) =>
    tap(() => {
      change(chosen);
      void narrate(said);
    });
  const kind = (bot: Bot | null) => (
    <button
      key={bot}
      type="button"
      data-testid={`kind-${bot ?? "child"}`}
      aria-pressed={bot === player.bot && !player.remote}
      {...choose({ bot, remote: false }, t(`${bot ?? "child"}.says`))}
    >
      <span class="picker-kind">
        <Icon svg={bot ? robot : child} />
        {bot && <Icon svg={LEVELS[bot]} />}
      </span>
      {t(bot ?? "child")}
    </button>
  );
  return (
    <div class="picker">
      {pupils.length > 0 && (
        <Pupils pupils={pupils} picked={player.bot || player.remote ? undefined : player.pupil} pick={pick} />
      )}
      <fieldset aria-label={t("animal")}>
        {ANIMALS.map((animal) => (
          <button
            key={animal}
            type="button"
            data-testid={`animal-${animal}`}
            aria-label={animalName(animal)}
            aria-pressed={animal === player.animal}
            {...choose({ animal }, animalName(animal))}
          >
            <Animal animal={animal} />
          </button>
        ))}
      </fieldset>
      <fieldset class="picker-people" aria-label={t("playedBy")}>
        {kind(null)}
        {!ON_SITE && (
          <button
            type="button"
            data-testid="kind-remote"
            aria-pressed={!!player.remote}
            {...choose({ bot: null, remote: true }, t("remote.says"))}
          >
            <span class="picker-kind">
              <Icon svg={child} />
              <Icon svg={phone} />
            </span>
            {t("remote")}
          </button>
        )}
      </fieldset>
      <fieldset class="picker-levels" aria-label={t("levels")}>
        {BOTS.map(kind)}
      </fieldset>
      <p>{t(`${player.bot ?? (player.remote ? "remote" : "child")}.says`)}</p>
    </div>
  );
}
