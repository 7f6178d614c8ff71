import type { ListReading, MarkQuestion } from "../../../client/messages.gen";
import { Choice } from "../../../ui/widgets/fields";
import { Button } from "../controls";
import { Columns } from "../files/Columns";
import { t } from "../files/text";
import type { Answers } from "./api";

/** How the last file was read, with the ways to read it otherwise. */
export function Remarks(props: {
  reading?: ListReading;
  /** The words in the list that start with an article. */
  articles: string[];
  answer(answers: Answers): void;
  settleArticles(drop: boolean): void;
}) {
  const { reading, articles, answer, settleArticles } = props;
  const { marks = null, columns = [], remarks = [], columns_in_doubt: doubt = false } = reading ?? {};
  const joined = remarks.find(({ code }) => code === "joined");
  if (!(marks || columns.length || joined || articles.length)) return null;
  return (
    <section
      class="house-card files-remarks"
      data-testid="remarks"
      data-asks={doubt || (!!marks && !marks.meaning)}
    >
      {columns.length > 0 && (
        <Columns
          several
          label={t(doubt ? "columns.ask" : "columns.read")}
          columns={columns}
          choose={(numbers) => answer({ columns: numbers })}
        />
      )}
      {doubt && columns.length > 0 && (
        <div class="house-actions">
          <Button
            testid="columns-right"
            act={() =>
              answer({ columns: columns.filter(({ chosen }) => chosen).map(({ number }) => number) })
            }
          >
            {t("columns.right")}
          </Button>
        </div>
      )}
      {marks && (
        <Choice
          label={t(marks.meaning ? "marks.read" : "marks.ask", { row: marks.example })}
          testid="marks"
          value={marks.meaning}
          choices={meanings(marks)}
          onChange={(meaning) => answer({ marks: meaning })}
        />
      )}
      {joined && <p data-testid="joined">{t("joined", { row: joined.words[0] ?? "" })}</p>}
      {articles.length > 0 && (
        <div class="files-articles" data-testid="articles">
          <p>{t("articles", { count: articles.length, word: articles[0] ?? "" })}</p>
          <Button testid="drop-articles" main act={() => settleArticles(true)}>
            {t("articles.drop")}
          </Button>
          <Button testid="keep-articles" act={() => settleArticles(false)}>
            {t("articles.keep")}
          </Button>
        </div>
      )}
    </section>
  );
}

const meanings = ({ sides }: MarkQuestion): [MarkQuestion["meaning"], string][] => [
  ["first", t("marks.only", { word: sides[0] ?? "" })],
  ["second", t("marks.only", { word: sides[1] ?? "" })],
  ["both", t("marks.both")],
  ["syllables", t("marks.syllables", { split: sides.join("·") })],
];
