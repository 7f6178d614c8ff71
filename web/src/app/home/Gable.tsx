import { Hen } from "../../ui/art/Hen";
import { Raven } from "../../ui/art/Raven";
import { t } from "../../ui/widgets/text";

const EAVES = "M-1 100L14 36 50 0l36 36 15 64";

/** The top of the barn: its name board in the hay, and the birds that live there. */
export function Gable() {
  return (
    <div class="barn-gable">
      <svg class="barn-roof" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="barn-shingles" d={EAVES} />
        <path class="barn-trim" d={EAVES} />
      </svg>
      <Hay />
      <span class="barn-bird">
        <Hen colour="#fff6e3" />
      </span>
      <h1>{t("name")}</h1>
      <span class="barn-bird">
        <Raven />
      </span>
    </div>
  );
}

function Hay() {
  return (
    <svg class="barn-hay" viewBox="0 0 400 50" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 50q10-22 38-20 14-22 46-14Q130-4 200 4q70-8 116 12 32-8 46 14 28-2 38 20z" fill="#ffd45e" />
      <path
        d="M22 38L10 24M34 34l-5-19M56 24l-8-17M68 20l3-16M378 38l12-14M366 34l5-19M344 24l8-17M332 20l-3-16"
        stroke="#ffd45e"
        stroke-width="3"
        stroke-linecap="round"
      />
      <path
        d="M26 46l8-7M52 44l-5-9M74 42l7-11M104 46l-6-8M374 46l-8-7M348 44l5-9M326 42l-7-11M296 46l6-8M150 47l7-5M250 47l-7-5M204 47l-6-5"
        stroke="#e5a52c"
        stroke-width="2.5"
        stroke-linecap="round"
      />
    </svg>
  );
}
