import { useState } from "preact/hooks";
import type { Entry } from "../../../client/messages.gen";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Button } from "../controls";
import type { Desk } from "./desk";
import { useWork } from "./parts";
import { t } from "./text";

export type Respell = (text: string) => ReturnType<Desk["respell"]>;

/** Asks for a word's new spelling. */
export function Spelling(props: { entry: Entry; language: string; respell: Respell; close(): void }) {
  const { word, syllables, guessed } = props.entry;
  // With its hyphens, the teacher's own split lasts through the change.
  const before = !guessed && syllables.join("") === word ? syllables.join("-") : word;
  const [text, setText] = useState(before);
  const [fault, setFault] = useState<Awaited<ReturnType<Respell>>>(null);
  const { attempt, busy, failure } = useWork();
  const save = () =>
    attempt(async () => {
      const found = text.trim() === before ? null : await props.respell(text);
      setFault(found);
      if (!found) props.close();
    });
  return (
    <Sheet asks title={t("spell", { word })} onClose={props.close}>
      <label class="words-field">
        <small>{t("spell.note")}</small>
        <input
          data-testid="spelling"
          lang={props.language}
          value={text}
          autocapitalize="off"
          autofocus
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && text.trim() && save()}
        />
      </label>
      <p role="status" data-testid="spelling-fault">
        {fault && <b>{t(`spell.${fault}`)}</b>}
      </p>
      {failure}
      <Button testid="save-spelling" main disabled={busy || !text.trim()} act={save}>
        {t("spell.save")}
      </Button>
    </Sheet>
  );
}
