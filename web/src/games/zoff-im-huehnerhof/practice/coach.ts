import type { Playback, ViewMessage } from "../../../client/messages.gen";
import { post } from "../../../client/requests";
import type { Learner } from "../../../shared/game";
import { Projector } from "../../../shared/table/playback";
import { play } from "../../../ui/sound";
import { Watched } from "../../../ui/store";
import game from "..";
import type { Event, View } from "../messages.gen";
import type { Rules } from "../Options";
import type { t } from "./text";

/** Grains to land anywhere in the yard before a square is marked. */
export const YARD_HITS = 3;
const MARKS = ["3,3", "2,4", "4,1", "4,4", "2,1"];

/** The rules play `moves` from the start of a game, and roll for where the grain lands. */
export function ask(
  { name, animal, options: { scatter } }: Learner<Rules>,
  moves: string[],
): Promise<Playback> {
  const seats = [{ name, animal }, { name: "" }];
  const options = { scatter: typeof scatter === "number" ? scatter : scatter[0] };
  return post("/api/views", { game: game.id, seats, options, moves, playable: true, roll: true });
}

/** Runs the practice. Every throw is the first of a game, and the turn ends where the grain lands. */
export class Coach extends Watched {
  readonly projector: Projector<View, Event>;
  stars = 0;
  /** What to tell the child. A new object each time, so that the same line can be said twice. */
  news: { line: Parameters<typeof t>[0] } = { line: "yard" };
  unreachable = false;
  private round = 0;
  private throws = 0;
  private grains: View["grains"] = {};

  constructor(
    private readonly learner: Learner<Rules>,
    private readonly start: ViewMessage,
  ) {
    super();
    this.projector = new Projector([{ ...this.position([]), table: start.table }], (message) => {
      if (message.type === "move") void this.fling(message.move);
      return true;
    });
  }

  /** The square to hit, once the yard has been hit often enough. */
  get mark(): string | undefined {
    return this.stars < YARD_HITS ? undefined : MARKS[this.round % MARKS.length];
  }

  get done(): boolean {
    return this.stars > YARD_HITS;
  }

  markAnother(): void {
    this.round += 1;
    this.stars = YARD_HITS;
    this.grains = {};
    void this.projector.show(this.position([]));
    this.tell("square");
  }

  private async fling(move: string): Promise<void> {
    const reel = await ask(this.learner, [move]).catch(() => null);
    this.unreachable = !reel;
    const events = (reel?.views.at(-1)?.events ?? []) as Event[];
    const at = events.flatMap((event) => (event.type === "land" ? event.at : []))[0];
    if (at) this.grains = { ...this.grains, [at]: (this.grains[at] ?? 0) + 1 };
    this.throws += 1;
    // Flowers and feathers mean nothing here, so the board has no raven to move and no hen to pity.
    const flight = events.map((event) =>
      event.type === "land" ? { ...event, flowers: 1, ending: null } : event,
    );
    await this.projector.show(this.position(flight));
    if (!reel) this.changed();
    else if (!at) this.tell("outside");
    else if (this.mark && at !== this.mark) this.tell("near");
    else this.reward();
  }

  private reward(): void {
    this.stars += 1;
    play(this.done ? "fanfare" : "ding");
    if (this.stars === YARD_HITS) {
      this.grains = {};
      void this.projector.show(this.position([]));
    }
    this.tell(this.done ? "done" : this.mark ? "square" : "hit");
  }

  private tell(line: Coach["news"]["line"]): void {
    this.news = { line };
    this.changed();
  }

  /** The opening position with one hen in it, and the grains thrown so far. */
  private position(events: Event[]): ViewMessage {
    const opening = this.start.view as View;
    const view = { ...opening, hens: opening.hens.slice(0, 1), grains: this.grains };
    const seats = this.start.seats.slice(0, 1);
    return { ...this.start, table: undefined, prompt: this.throws, you: [0], seats, view, events };
  }
}
