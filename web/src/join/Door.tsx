import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../shell/api";
import { Notice } from "../shell/Notice";
import { go, path } from "../shell/route";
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
  return refusal && <Notice kind={refusal.code === "no_table" ? "missing" : "broken"} />;
}
