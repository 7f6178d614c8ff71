import { useState } from "preact/hooks";
import phone from "~icons/fluent-emoji-flat/mobile-phone-with-arrow";
import type { Refusal } from "../../client/requests";
import { tokenFor } from "../../client/tables";
import { Icon } from "../../ui/art/Icon";
import { go } from "../../ui/router";
import { Glyph } from "../../ui/widgets/Glyph";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import { t as widgetText } from "../../ui/widgets/text";
import { enter, tidy } from "./api";
import { t } from "./text";
import "./join.css";

/** For a device with no camera: type the code that the host's screen shows. */
export function CodeKnob() {
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  function submit(event: Event) {
    event.preventDefault();
    const code = tidy(typed);
    if (tokenFor(code)) go(`/t/${code}`);
    else if (code) enter(code).then((found) => go(`/t/${found}`), setRefusal);
  }

  return (
    <>
      <button
        type="button"
        class="knob join-knob"
        data-testid="join"
        aria-label={t("join")}
        title={t("join")}
        aria-haspopup="dialog"
        {...tap(() => setOpen(true))}
      >
        <Icon svg={phone} />
      </button>
      {open && (
        <Sheet title={t("join")} onClose={() => setOpen(false)}>
          <form class="row" onSubmit={submit}>
            <input
              class="join-field join-code"
              data-testid="code-field"
              aria-label={t("code")}
              value={typed}
              maxLength={20}
              autofocus
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              enterkeyhint="go"
              onInput={(event) => {
                setTyped(event.currentTarget.value);
                setRefusal(null);
              }}
            />
            <button type="submit" class="knob go" data-testid="enter" aria-label={t("enter")}>
              <Glyph name="play" />
            </button>
          </form>
          <p role="status" data-testid="code-note">
            {refusal?.code === "too_many_guesses"
              ? `${widgetText("crowded")}. ${widgetText("crowded.why")}`
              : t(!refusal ? "code.where" : refusal.code === "no_table" ? "code.unknown" : "failed")}
          </p>
        </Sheet>
      )}
    </>
  );
}
