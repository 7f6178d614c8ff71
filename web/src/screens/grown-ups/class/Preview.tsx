import type { ClassSurvey, Found } from "../../../client/messages.gen";
import { Choice } from "../../../ui/widgets/fields";
import { Glyph } from "../../../ui/widgets/Glyph";
import { Columns } from "../files/Columns";
import { t as files } from "../files/text";
import { t } from "./text";
import type { Asked } from "./useSurvey";

const UNREAD_SHOWN = 12;

/** Where the first names stand in a class list. A doubt is asked about; the rest can be corrected. */
export function Questions({ survey, answer }: { survey: ClassSurvey; answer(to: Partial<Asked>): void }) {
  const afresh = { layout: undefined, column: undefined };
  return (
    <>
      {survey.sheets.length > 0 && (
        <Choice
          label={files("sheet")}
          testid="sheet"
          value={survey.sheet}
          choices={survey.sheets.map((name, index) => [index + 1, name])}
          onChange={(sheet) => answer({ ...afresh, sheet })}
        />
      )}
      {survey.columns.length > 0 && (
        <Columns
          label={files("first_names")}
          columns={survey.columns}
          choose={([column]) => answer({ ...afresh, column })}
        />
      )}
      {survey.orders.length > 0 && (
        <div class={survey.doubt ? "files-question" : undefined}>
          <Choice<ClassSurvey["layout"] | null>
            label={survey.doubt ? files("order.ask") : t("layout")}
            testid="layout"
            value={survey.doubt ? null : survey.layout}
            choices={survey.orders.map(({ layout, names }) => [
              layout,
              <>
                <b>{names.join(", ")}</b>
                <small>{t(layout)}</small>
              </>,
            ])}
            onChange={(layout) => layout && answer({ layout })}
          />
        </div>
      )}
    </>
  );
}

/** The names as they will be kept. One that the class seems to have can be ticked as another child. */
export function Names(props: {
  survey: ClassSurvey;
  ticked(found: Found): boolean;
  flip(found: Found): void;
}) {
  const { names, unread } = props.survey;
  const rows = unread.slice(0, UNREAD_SHOWN).join(", ") + (unread.length > UNREAD_SHOWN ? "…" : "");
  return (
    <>
      <p>
        {t(names.length ? "preview" : "nobody")} {names.some(({ known }) => known) && files("known.note")}
      </p>
      <ul class="class-pupils" data-testid="class-preview">
        {names.map((found) => {
          const ticked = props.ticked(found);
          const note = found.known && !ticked ? t("known") : found.namesake && files("namesake");
          return (
            <li key={found.as_new}>
              <button
                type="button"
                class="class-found"
                aria-pressed={ticked}
                onClick={() => props.flip(found)}
              >
                <i>
                  <Glyph name="tick" />
                </i>
                <span>
                  {ticked ? found.as_new : found.name}
                  {note && <small>{note}</small>}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      {unread.length > 0 && (
        <p class="class-unread" data-testid="class-unread">
          {files("unread", { count: unread.length, rows })}
        </p>
      )}
    </>
  );
}
