import type { Word } from "../../client/messages.gen";
import { Drill } from "../syllable-practice/drill";
import { type Homework, noteAnswer } from "./satchel";

/** One sitting of homework: the words that are still to do, in a new order. It calls `done` after the last. */
export class Exercise extends Drill {
  override readonly skippable = false;

  constructor(
    { id, words, language, level, begun }: Homework,
    private readonly done: () => void,
  ) {
    const todo = words
      .map((word, place) => ({ word, place, turn: Math.random() }))
      .filter(({ place }) => !begun?.taps[place])
      .sort((a, b) => a.turn - b.turn);
    const send = async ({ number, tapped }: { number: number; tapped: number }) => {
      const { word, place } = todo[number] as { word: Word; place: number };
      noteAnswer(id, place, tapped);
      return word;
    };
    super(
      todo.map(({ word }) => word),
      language,
      "",
      send,
      level,
    );
  }

  override goTo(index: number): void {
    if (index < this.steps.length) super.goTo(index);
    else this.done();
  }
}
