import { useEffect, useRef, useState } from "preact/hooks";
import camera from "~icons/fluent-emoji-flat/camera";
import letters from "~icons/fluent-emoji-flat/input-latin-lowercase";
import type { FoundPicture } from "../../client/messages.gen";
import { Icon } from "../../ui/art/Icon";
import { language as pageLanguage } from "../../ui/language";
import { Sheet } from "../../ui/widgets/Sheet";
import { redrawn } from "./photo";
import { libraryLanguage, searchPictures } from "./suggest";
import { t } from "./text";
import { upload, whyNotSaved } from "./upload";
import { WordPicture } from "./WordPicture";
import "./editing.css";

const PAGE = 40;

interface Props {
  word: string;
  /** The list's language. One in which the pictures have no names is searched in the page's. */
  language: string;
  value: string;
  onChange(picture: string): void;
  onClose(): void;
}

/** A sheet that chooses a word's picture. A choice calls `onChange` and then `onClose`. */
export function PicturePicker(props: Props) {
  const { word, language, value } = props;
  const tongue = libraryLanguage(language) ?? pageLanguage.value;
  const [found, setFound] = useState<FoundPicture[]>();
  const [query, setQuery] = useState(libraryLanguage(language) ? word : "");
  const [shown, setShown] = useState(PAGE);
  const [problem, setProblem] = useState("");
  const [saving, setSaving] = useState(false);
  const latest = useRef(props);
  latest.current = props;
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let wanted = true;
    searchPictures(query, tongue).then(
      (pictures) => wanted && setFound(pictures),
      () => wanted && setProblem(t("unreachable")),
    );
    return () => {
      wanted = false;
    };
  }, [query, tongue]);

  function choose(picture: string) {
    if (!root.current) return;
    latest.current.onChange(picture);
    // Closed, not just removed, so that the focus goes back to where it was.
    root.current?.closest("dialog")?.close();
  }

  async function takePhoto(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setProblem("");
    setSaving(true);
    try {
      const photo = await redrawn(file);
      if (photo) choose(await upload(photo));
      else setProblem(t("notAPhoto"));
    } catch (error) {
      setProblem(whyNotSaved(error));
    }
    input.value = "";
    setSaving(false);
  }

  const named = new Intl.DisplayNames(pageLanguage.value, { type: "language" }).of(tongue) ?? tongue;
  const waiting = saving ? t("saving") : !found && !problem && t("loading");
  return (
    <Sheet title={t("title", { word })} onClose={props.onClose}>
      <div ref={root} class="gallery" data-testid="picture-picker">
        <div class="gallery-ways">
          <span class="gallery-now">
            <WordPicture word={{ text: word, picture: value }} />
          </span>
          <label class="gallery-way">
            <Icon svg={camera} />
            {t("photo")}
            <input
              type="file"
              accept="image/*"
              data-testid="photo-file"
              disabled={saving}
              onChange={(event) => takePhoto(event.currentTarget)}
            />
          </label>
          <button
            type="button"
            class="gallery-way"
            data-testid="word-alone"
            aria-pressed={value === ""}
            onClick={() => choose("")}
          >
            <Icon svg={letters} />
            {t("alone")}
          </button>
        </div>
        {problem && (
          <p class="gallery-problem" role="alert">
            {problem}
          </p>
        )}
        <label class="gallery-search">
          <b>
            {tongue === pageLanguage.value && libraryLanguage(language)
              ? t("search")
              : t("searchIn", { language: named })}
          </b>
          <input
            type="search"
            lang={tongue}
            value={query}
            maxLength={100}
            data-testid="picture-search"
            onInput={(event) => {
              setQuery(event.currentTarget.value);
              setShown(PAGE);
              setProblem("");
            }}
          />
        </label>
        <p role="status">{waiting || (found?.length === 0 && t("none"))}</p>
        <div class="gallery-found" lang={tongue}>
          {found?.slice(0, shown).map(({ picture: name, label }) => (
            <button
              key={name}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={name === value}
              data-testid={`picture-${name}`}
              onClick={() => choose(name)}
            >
              <WordPicture word={{ text: label, picture: name }} />
            </button>
          ))}
        </div>
        {found && found.length > shown && (
          <button
            type="button"
            class="gallery-way"
            data-testid="more-pictures"
            onClick={() => setShown(shown + PAGE)}
          >
            {t("more")}
          </button>
        )}
      </div>
    </Sheet>
  );
}
