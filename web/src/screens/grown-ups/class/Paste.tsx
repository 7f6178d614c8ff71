import { useEffect, useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { ClassReading, Pupil } from "../../../client/messages.gen";
import { CLASS_LAYOUTS } from "../../../client/numbers.gen";
import type { Refusal } from "../../../client/requests";
import { Choice } from "../../../ui/widgets/fields";
import { Glyph } from "../../../ui/widgets/Glyph";
import { Trouble } from "./Trouble";
import { t } from "./text";

type Layout = (typeof CLASS_LAYOUTS)[number];
const TYPING_MS = 200;

/** Names are typed or pasted, and shown as they will be kept before any is saved. */
export function Paste({ first, saved }: { first: boolean; saved(pupils: Pupil[]): void }) {
  const [text, setText] = useState("");
  const [layout, setLayout] = useState<Layout | null>(null);
  const [reading, setReading] = useState<(ClassReading & { asked: string }) | null>(null);
  const [dropped, setDropped] = useState<string[]>([]);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const asked = `${layout} ${text}`;

  useEffect(() => {
    setRefusal(null);
    if (!text.trim()) {
      setReading(null);
      setLayout(null);
      setDropped([]);
      return;
    }
    let current = true;
    const timer = setTimeout(() => {
      house<ClassReading>("class/preview", "POST", { text, layout }).then(
        (found) => current && setReading({ ...found, asked }),
        (error) => current && setRefusal(error),
      );
    }, TYPING_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [asked]);

  const names =
    reading?.names.flatMap(({ name, known }) => (known || dropped.includes(name) ? [] : [name])) ?? [];
  const add = () =>
    house<{ children: Pupil[] }>("class", "POST", { names }).then(({ children }) => {
      setText("");
      saved(children);
    }, setRefusal);

  return (
    <section class="house-card">
      <h2>{t(first ? "paste" : "more")}</h2>
      <p>{t("paste.note")}</p>
      <textarea
        data-testid="class-text"
        aria-label={t("names")}
        placeholder={t("example")}
        rows={first ? 7 : 3}
        value={text}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {reading && (
        <>
          <Choice
            label={t("layout")}
            testid="layout"
            value={layout ?? reading.layout}
            choices={CLASS_LAYOUTS.map((each) => [each, t(each)])}
            onChange={setLayout}
          />
          <p>{t(reading.names.length ? "preview" : "nobody")}</p>
          <ul class="class-pupils" data-testid="class-preview">
            {reading.names.map(({ name, known }, place) => (
              <li key={place}>
                <button
                  type="button"
                  class="class-found"
                  disabled={known}
                  aria-pressed={names.includes(name)}
                  onClick={() =>
                    setDropped(
                      dropped.includes(name) ? dropped.filter((other) => other !== name) : [...dropped, name],
                    )
                  }
                >
                  <i>
                    <Glyph name="tick" />
                  </i>
                  <span>
                    {name}
                    {known && <small>{t("known")}</small>}
                  </span>
                </button>
              </li>
            ))}
          </ul>
          <button
            type="button"
            class="house-button class-go"
            data-testid="class-add"
            disabled={!names.length || reading.asked !== asked}
            onClick={add}
          >
            {t("add", { count: names.length })}
          </button>
        </>
      )}
      <Trouble refusal={refusal} />
    </section>
  );
}
