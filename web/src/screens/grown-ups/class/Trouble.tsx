import type { Refusal } from "../../../client/requests";
import { Problem } from "../../../ui/widgets/Problem";
import { t } from "./text";

const EXPLAINED = [
  "name_taken",
  "no_name",
  "class_full",
  "no_words",
  "unreadable",
  "too_large",
  "badge_taken",
  "group_taken",
  "too_few",
  "bad_site",
] as const;

export function Trouble({ refusal }: { refusal: Refusal | null }) {
  const known = EXPLAINED.find((code) => code === refusal?.code);
  if (!known) return refusal && <Problem code={refusal.code} detail={refusal.message} />;
  return (
    <p class="problem" role="alert" data-testid="problem">
      {t(known)}
    </p>
  );
}
