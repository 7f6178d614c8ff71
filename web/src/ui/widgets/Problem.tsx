import { t } from "./text";

const EXPLAINED = ["unreachable", "storage", "bad_request"] as const;

/** Tells the grown-up what went wrong. `detail` is the server's own account, which is in English. */
export function Problem({ code, detail }: { code: string; detail?: string }) {
  return (
    <p class="problem" role="alert" data-testid="problem">
      <b>{t(`problem.${EXPLAINED.find((known) => known === code) ?? "other"}`)}</b>
      {detail && <small lang="en">{detail}</small>}
    </p>
  );
}
