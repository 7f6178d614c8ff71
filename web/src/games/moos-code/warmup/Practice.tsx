import { useLayoutEffect, useState } from "preact/hooks";
import type { WarmUp } from "../../../client/messages.gen";
import { post, type Refusal } from "../../../client/requests";
import { lastLineup } from "../../../shared/players/lineup";
import { nameOf } from "../../../shared/players/seats";
import { Backdrop } from "../../../ui/art/Backdrop";
import { language } from "../../../ui/language";
import { Problem } from "../../../ui/widgets/Problem";
import { Lesson } from "./lesson";
import { Stove } from "./Stove";
import "../cards.css";
import "./warmup.css";

/** The initial or number that tells namesakes apart. It is not knocked. */
const MARK = / (\p{L}{1,3}\.|\d+)$/u;

/** Fresh words from the server, then each child of the line-up. Throws a `Refusal`. */
async function newLesson(): Promise<Lesson> {
  const children = lastLineup()
    .filter(({ bot }) => !bot)
    .map(({ animal, name }) => ({ animal, text: nameOf({ animal, name: name.trim().replace(MARK, "") }) }));
  const { words, counts } = await post<WarmUp>("/api/warm-up", {
    language: language.value,
    names: children.map(({ text }) => text),
  });
  return new Lesson([
    ...words.map((word) => ({ word, text: word.text, count: word.syllables.length })),
    ...children.map((child, index) => ({ ...child, count: counts[index] ?? null })),
  ]);
}

/** The warm-up, in which children knock out words and their own names. */
export function Practice({ leave }: { leave(): void }) {
  const [round, setRound] = useState(0);
  const [found, setFound] = useState<Lesson | Refusal | null>(null);
  useLayoutEffect(() => {
    setFound(null);
    newLesson().then(setFound, setFound);
  }, [round]);
  return (
    <div class="warm">
      <Backdrop scene="kitchen" />
      <div class="warm-table" />
      {found instanceof Lesson ? (
        <Stove lesson={found} again={() => setRound(round + 1)} leave={leave} />
      ) : (
        found && <Problem code={found.code} detail={found.message} />
      )}
    </div>
  );
}
