import type { Child } from "../../../client/messages.gen";
import { childKeys, lastLineup } from "../../../shared/players/lineup";
import { recall, remember } from "../../../ui/store";

/** Removes an erased child's name, id and help from what this device remembers. */
export function forget(child: Child): void {
  const ids = recall<Record<string, string>>("children", {});
  const keys = [
    ...Object.keys(ids).filter((key) => ids[key] === child.id),
    ...childKeys([{ animal: child.animal, name: child.name, bot: null, pupil: child.id }]),
  ];
  // Help is kept by name. It stays if the name belongs to another child on this device.
  const [byName] = childKeys([{ animal: child.animal, name: child.name, bot: null }]);
  if (byName && child.name && !ids[byName]) keys.push(byName);
  for (const store of ["children", "help"]) {
    const kept = Object.entries(recall<object>(store, {})).filter(([key]) => !keys.includes(key));
    remember(store, Object.fromEntries(kept));
  }
  const lineup = lastLineup();
  // A bot's place keeps the name of the child who last sat there.
  const seated = childKeys(lineup.map((player) => ({ ...player, bot: null, remote: false })));
  remember(
    "lineup",
    lineup.map((player, seat) =>
      keys.includes(seated[seat] ?? "")
        ? { animal: player.animal, name: "", bot: player.bot, remote: player.remote }
        : player,
    ),
  );
}
