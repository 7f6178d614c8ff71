import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../client/requests";
import { go, path } from "../../ui/router";
import { Notice } from "../../ui/widgets/Notice";
import { enter } from "./api";

/** Where a scanned code leads on a device that has no token for the table. */
export function Door({ code, onToken }: { code: string; onToken(): void }) {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  useEffect(() => {
    const here = path.value;
    enter(code).then((found) => {
      if (path.value !== here) return;
      if (found === code) onToken();
      else go(`/t/${found}`, { replace: true });
    }, setRefusal);
  }, [code]);
  if (refusal?.code === "too_many_guesses") return <Notice kind="crowded" />;
  return refusal && <Notice kind={refusal.code === "no_table" ? "missing" : "broken"} />;
}
