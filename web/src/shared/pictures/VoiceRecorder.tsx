import { useEffect, useRef, useState } from "preact/hooks";
import microphone from "~icons/fluent-emoji-flat/microphone";
import speaker from "~icons/fluent-emoji-flat/speaker-high-volume";
import basket from "~icons/fluent-emoji-flat/wastebasket";
import { Icon } from "../../ui/art/Icon";
import { hush, isMuted } from "../../ui/sound";
import { startTake, type Take } from "./microphone";
import { sayWord } from "./sayWord";
import { t } from "./text";
import { upload, whyNotSaved } from "./upload";
import { trimmed, wav } from "./wav";
import "./editing.css";

/** One word is recorded at a time: starting another ends this take. */
let running: Take | undefined;

/** Records, plays and removes a word in the teacher's voice. `value` is a `media:ID`, or "" for none. */
export function VoiceRecorder(props: { word: string; value: string; onChange(voice: string): void }) {
  const { word, value } = props;
  const [step, setStep] = useState<"idle" | "asking" | "recording" | "saving">("idle");
  const [problem, setProblem] = useState("");
  const latest = useRef(props);
  latest.current = props;
  const mine = useRef<{ take?: Take; gone?: boolean }>({}).current;
  const knob = useRef<HTMLButtonElement>(null);
  useEffect(
    () => () => {
      mine.gone = true;
      mine.take?.stop();
    },
    [mine],
  );

  /** Gives what went wrong, or "". */
  async function record(): Promise<string> {
    hush();
    setStep("asking");
    const take = await startTake().catch(() => undefined);
    if (!take) return t("noMicrophone");
    running?.stop();
    running = mine.take = take;
    if (mine.gone) take.stop();
    setStep("recording");
    const samples = trimmed(await take.samples);
    if (mine.gone || samples.length === 0) return t("silent");
    setStep("saving");
    try {
      const voice = await upload(wav(samples));
      if (!mine.gone) latest.current.onChange(voice);
      return "";
    } catch (error) {
      return whyNotSaved(error);
    }
  }

  async function toggle() {
    if (step !== "idle") return mine.take?.stop();
    setProblem("");
    setProblem(await record());
    setStep("idle");
  }

  function play() {
    setProblem(isMuted() ? t("muted") : "");
    void sayWord({ text: "", voice: value }, "");
  }

  function remove() {
    knob.current?.focus();
    props.onChange("");
  }

  const named = (label: string) => ({ type: "button" as const, title: label, "aria-label": label });
  return (
    <div class="recorder" data-testid="recorder" data-step={step}>
      <button
        ref={knob}
        {...named(step === "recording" ? t("stop") : t("record", { word }))}
        data-testid="voice-record"
        aria-disabled={step === "asking" || step === "saving"}
        onClick={toggle}
      >
        {step === "recording" ? <span class="recorder-stop" /> : <Icon svg={microphone} />}
      </button>
      {value && step === "idle" && (
        <>
          <button {...named(t("play", { word }))} data-testid="voice-play" onClick={play}>
            <Icon svg={speaker} />
          </button>
          <button {...named(t("remove", { word }))} data-testid="voice-remove" onClick={remove}>
            <Icon svg={basket} />
          </button>
        </>
      )}
      <small aria-live="polite" data-testid="voice-note">
        {step === "recording" ? t("speak") : step === "saving" ? t("saving") : problem}
      </small>
    </div>
  );
}
