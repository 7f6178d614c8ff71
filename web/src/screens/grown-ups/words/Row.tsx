import { useState } from "preact/hooks";
import camera from "~icons/fluent-emoji-flat/framed-picture";
import pencil from "~icons/fluent-emoji-flat/pencil";
import type { Entry } from "../../../client/messages.gen";
import { PicturePicker } from "../../../shared/pictures/PicturePicker";
import { VoiceRecorder } from "../../../shared/pictures/VoiceRecorder";
import { WordPicture } from "../../../shared/pictures/WordPicture";
import { Icon } from "../../../ui/art/Icon";
import { Cross } from "./parts";
import { type Respell, Spelling } from "./Spelling";
import { Splitter } from "./Splitter";
import { t } from "./text";

/** One word of the preview. */
export function Row(props: {
  entry: Entry;
  language: string;
  change(patch: Partial<Entry>): void;
  respell: Respell;
  remove(): void;
}) {
  const { entry, language, change } = props;
  const { word, syllables, guessed, picture, voice } = entry;
  const [picking, setPicking] = useState(false);
  const [spelling, setSpelling] = useState(false);
  return (
    <li
      class="words-row"
      data-testid={`word-${word}`}
      data-split={syllables.join("-")}
      data-guessed={guessed}
      data-picture={picture}
    >
      <button
        type="button"
        class="words-picture"
        data-testid="picture"
        aria-label={t("picture", { word })}
        title={t("picture", { word })}
        onClick={() => setPicking(true)}
      >
        {picture ? <WordPicture word={{ text: word, picture }} /> : <Icon svg={camera} />}
      </button>
      <Splitter
        entry={entry}
        language={language}
        onChange={(syllables) => change({ syllables, guessed: false })}
      />
      <div class="words-count">
        <span class="words-knocks" role="img" aria-label={t("syllables", { count: syllables.length })}>
          <b>{syllables.length}</b>
          {syllables.map((_, at) => (
            <i key={at} />
          ))}
        </span>
        {guessed && (
          <button
            type="button"
            class="words-guess"
            data-testid="guess"
            title={t("guess.accept")}
            onClick={() => change({ guessed: false })}
          >
            <span>{t("guess")}</span>
          </button>
        )}
      </div>
      <div class="words-voice">
        <VoiceRecorder word={word} value={voice} onChange={(voice) => change({ voice })} />
      </div>
      <button
        type="button"
        class="words-cross words-spell"
        data-testid="respell"
        aria-label={t("spell", { word })}
        title={t("spell", { word })}
        onClick={() => setSpelling(true)}
      >
        <Icon svg={pencil} />
      </button>
      <Cross testid="remove-word" label={t("remove", { word })} act={props.remove} />
      {spelling && (
        <Spelling
          entry={entry}
          language={language}
          respell={props.respell}
          close={() => setSpelling(false)}
        />
      )}
      {picking && (
        <PicturePicker
          word={word}
          language={language}
          value={picture}
          onChange={(picture) => change({ picture })}
          onClose={() => setPicking(false)}
        />
      )}
    </li>
  );
}
