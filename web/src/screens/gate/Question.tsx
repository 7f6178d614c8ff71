import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import key from "~icons/fluent-emoji-flat/old-key";
import { Backdrop } from "../../ui/art/Backdrop";
import { Icon } from "../../ui/art/Icon";
import { language } from "../../ui/language";
import { Glyph } from "../../ui/widgets/Glyph";
import { HomeKnob } from "../../ui/widgets/knobs";
import { Screen } from "../../ui/widgets/Screen";
import { forgetPin, pin, question, RESET_MS, setGate, setPin } from "./latch";
import { t } from "./text";
import "./gate.css";

/** Asks for the PIN if there is one, and otherwise for a product. */
export default function Question() {
  const [[first, second], setFactors] = useState(question);
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const [resetting, setResetting] = useState(false);
  const [kept, setKept] = useState(pin);
  const asksPin = kept !== null && !resetting;
  const resetAt = kept?.forgotten === undefined ? null : kept.forgotten + RESET_MS;
  useLayoutEffect(() => setGate(false), []); // so that a reload does not get past it
  useEffect(() => {
    if (resetAt === null) return;
    const timer = setInterval(() => pin() || setKept(null), 1000);
    return () => clearInterval(timer);
  }, [resetAt]);

  function submit(event: Event) {
    event.preventDefault();
    if (!typed) return;
    const right = typed.normalize("NFKC").trim() === (asksPin ? kept.digits : String(first * second));
    setTyped("");
    setWrong(!right);
    if (!right) setFactors(question());
    else if (resetting) {
      forgetPin();
      setKept(pin());
      setResetting(false);
    } else {
      setPin(kept?.digits ?? null);
      setGate(true);
    }
  }

  return (
    <Screen class="notice gate" title={t("title")}>
      <Backdrop />
      <div class="gate-home">
        <HomeKnob />
      </div>
      <form class="card" data-testid="gate" onSubmit={submit}>
        <span class="gate-picture">
          <Icon svg={key} />
        </span>
        <h1>{t("title")}</h1>
        <label for="gate-answer" data-testid="gate-question">
          {asksPin ? t("pin") : t("question", { first, second })}
        </label>
        <div class="row">
          <input
            id="gate-answer"
            data-testid="gate-answer"
            data-secret={asksPin}
            inputMode="numeric"
            autocomplete="off"
            maxLength={8}
            value={typed}
            ref={(input) => input?.focus({ preventScroll: true })}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" class="knob go" data-testid="gate-open" aria-label={t("open")}>
            <Glyph name="tick" />
          </button>
        </div>
        <p role="status" data-testid="gate-news">
          {wrong && t("wrong")} {resetting && t("forgotten.how", { count: RESET_MS / 60_000 })}
          {resetAt !== null &&
            t("forgotten.at", {
              time: new Date(resetAt + 59_999).toLocaleTimeString(language.value, { timeStyle: "short" }),
            })}
        </p>
        {asksPin && resetAt === null && (
          <button type="button" class="plain" data-testid="gate-forgotten" onClick={() => setResetting(true)}>
            {t("forgotten")}
          </button>
        )}
      </form>
    </Screen>
  );
}
