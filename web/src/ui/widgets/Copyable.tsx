import { useState } from "preact/hooks";
import { t } from "./text";
import "./copyable.css";

/** A text to pass on. A tap selects it all, as a page on plain http may not use the clipboard. */
export function Copyable({ label, text, testid }: { label: string; text: string; testid: string }) {
  const [copied, setCopied] = useState(false);
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(true),
      () => {},
    );
  return (
    <span class="copyable">
      <textarea
        readOnly
        rows={2}
        aria-label={label}
        data-testid={testid}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      {isSecureContext && (
        <button type="button" onClick={copy} onBlur={() => setCopied(false)}>
          {t(copied ? "copied" : "copy")}
        </button>
      )}
    </span>
  );
}
