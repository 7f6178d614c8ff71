import { useEffect, useRef, useState } from "preact/hooks";
import camera from "~icons/fluent-emoji-flat/movie-camera";
import folder from "~icons/fluent-emoji-flat/open-file-folder";
import type { Replay } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import { gameById } from "../../games";
import { Icon } from "../../ui/art/Icon";
import { path } from "../../ui/router";
import { HomeKnob, MuteKnob } from "../../ui/widgets/knobs";
import { Screen } from "../../ui/widgets/Screen";
import { tidy } from "../join/api";
import { ofFile, ofTable, type Showing } from "./source";
import { t } from "./text";
import { Viewer } from "./Viewer";
import "./replay.css";

const EXPLAINED = ["not_over", "no_token", "unreachable"] as const;

/** `/replay/CODE` shows a finished table, and `/replay` opens a record file. */
export default function ReplayScreen() {
  const code = tidy(path.value.split("/")[2] ?? "");
  const [{ showing, problem, busy }, setState] = useState<{
    showing?: Showing;
    problem?: Refusal;
    busy?: boolean;
  }>({});
  const [opened, setOpened] = useState<{ file: File; games: Replay["games"] } | null>(null);
  const newest = useRef<Promise<Showing> | null>(null);

  function show(coming: Promise<Showing>, file?: File) {
    newest.current = coming;
    setState({ busy: true });
    if (file) setOpened(null);
    coming.then(
      (showing) => {
        if (newest.current !== coming) return;
        if (file) setOpened({ file, games: showing.games });
        setState({ showing });
        // The arrow keys now belong to the replay, not to the field that chose it.
        if (file) document.querySelector("main")?.focus();
      },
      (problem) => newest.current === coming && setState({ problem }),
    );
  }
  useEffect(() => {
    if (code) show(ofTable(code));
  }, [code]);

  const opener = (look: string) => (
    <label class={`replay-open ${look}`}>
      <Icon svg={folder} />
      {look !== "knob" && t("open")}
      <input
        type="file"
        data-testid="record-file"
        aria-label={t("open")}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) show(ofFile(file), file);
          input.value = "";
        }}
      />
    </label>
  );
  return (
    <Screen class="replay" title={t("title")}>
      <header class="replay-top">
        <HomeKnob />
        {opened && opened.games.length > 1 ? (
          <Chooser games={opened.games} choose={(number) => show(ofFile(opened.file, number))} />
        ) : (
          <h1>{showing?.game.title() ?? t("title")}</h1>
        )}
        {!code && showing && opener("knob")}
        <MuteKnob />
      </header>
      {showing ? (
        <Viewer showing={showing} withCode={!code} />
      ) : (
        <section class="card replay-door">
          <Icon svg={camera} />
          {problem ? (
            <p role="alert" data-testid="problem">
              <b>{t(EXPLAINED.find((known) => known === problem.code) ?? "failed")}</b>
              <small lang="en">{problem.message}</small>
            </p>
          ) : (
            <p role="status">{t(busy || code ? "loading" : "intro")}</p>
          )}
          {!code && opener("replay-wide")}
        </section>
      )}
    </Screen>
  );
}

function Chooser({ games, choose }: { games: Replay["games"]; choose(number: number): void }) {
  return (
    <select
      data-testid="which"
      aria-label={t("which")}
      onChange={(event) => choose(Number(event.currentTarget.value))}
    >
      {games.map(({ game, scores }, index) => (
        <option key={index} value={index + 1}>
          {t("game", {
            number: index + 1,
            title: gameById(game)?.title() ?? game,
            result: scores?.join(":") ?? t("unfinished"),
          })}
        </option>
      ))}
    </select>
  );
}
