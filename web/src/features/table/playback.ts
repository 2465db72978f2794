/** Shows what has happened one step at a time, at the player's pace, however fast it came. */
import { signal } from "@preact/signals";
import type { EventView, TableView } from "../../api";
import { variantNamed } from "../../app/session";
import { PACES, settings } from "../../app/settings";
import { sound } from "../../app/sound";
import { afterStep, type Cube, cubeOf, type Dice, other, type Position } from "../../board";
import { announce } from "../../ui";
import { narrate } from "./narration";

export interface Scene {
  /** The last state that the board has caught up with. */
  table: TableView;
  /** The game's events that have been shown. */
  events: EventView[];
  /** The event being shown. While there is one, the player cannot act. */
  showing: EventView | null;
  position: Position;
  dice: Dice | null;
  cube: Cube | null;
  travel?: number;
}

/** A player who is further behind than this has been away, and wants the present. */
const LONGEST_REPLAY = 12;

const isThrow = (event: EventView) => event.type === "roll" || event.type === "choose_double";

/** The dice to be played, or else those of the last play, which lie spent until the next roll. */
function lyingDice({ game }: TableView, events: EventView[]): Dice | null {
  const throwKey = events.findLast(isThrow)?.number;
  if (game.dice.length && game.turn !== null)
    return { side: game.turn, values: game.dice, throwKey };
  const last = events.at(-1);
  if (last?.type !== "play" || last.side === null || last.side === game.actor) return null;
  return { side: last.side, values: last.dice, used: last.dice.map(() => true), throwKey };
}

const still = (table: TableView, events: EventView[]): Scene => ({
  table,
  events,
  showing: null,
  position: table.game.position,
  dice: lyingDice(table, events),
  cube: cubeOf(table.game),
});

export class Playback {
  readonly scene = signal<Scene | null>(null);
  private target?: { table: TableView; events: EventView[] };
  private next = 0;
  private running = false;
  private stopped = false;

  async follow(table: TableView, events: EventView[]): Promise<void> {
    this.target = { table, events };
    if (this.running) return;
    this.running = true;
    try {
      for (let event = this.due(); event && !this.stopped; event = this.due()) {
        this.next = event.number + 1;
        await this.show(event, this.target.table);
      }
    } finally {
      this.running = false;
      this.next = this.target.table.number;
      this.scene.value = still(this.target.table, this.target.events);
    }
  }

  stop(): void {
    this.stopped = true;
  }

  private due(): EventView | undefined {
    const waiting = this.target?.events.filter((event) => event.number >= this.next) ?? [];
    const continues = this.scene.peek() !== null && waiting[0]?.number === this.next;
    return continues && waiting.length <= LONGEST_REPLAY ? waiting[0] : undefined;
  }

  private async hold(change: Partial<Scene>, milliseconds: number): Promise<void> {
    const scene = this.scene.peek();
    if (scene) this.scene.value = { ...scene, ...change };
    if (milliseconds > 0 && !document.hidden && !this.stopped) {
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
    }
  }

  private async show(event: EventView, table: TableView): Promise<void> {
    const { side, type, number: throwKey } = event;
    const own = side !== null && table.mine.includes(side);
    const pace = own ? 0 : PACES[settings.peek().pace];
    const shown = this.scene.peek()?.events.filter(({ game }) => game === event.game) ?? [];
    announce(narrate(event, table));
    // The player's own play is on the board already, and must not flicker back.
    const placed = own && event.position ? { position: event.position } : {};
    await this.hold({ showing: event, travel: pace || undefined, ...placed }, 0);
    if (isThrow(event)) {
      sound("roll");
      const opening = side === null;
      const values = opening ? event.dice : event.dice.toSorted((a, b) => b - a);
      const dice = { side: side ?? 0, values, opening, throwKey };
      await this.hold({ dice }, pace * (opening ? 2.6 : 1.5));
    } else if (type === "play") {
      await this.move(event, table, pace);
    } else if (type === "next_game") {
      const fresh = { table, position: event.position ?? table.game.position, dice: null };
      await this.hold({ ...fresh, cube: cubeOf(table.game) }, PACES[settings.peek().pace]);
    } else if (side !== null && ["double", "beaver", "raccoon"].includes(type)) {
      sound("cube");
      const cube = { value: event.value, owner: null, offeredTo: other(side) };
      await this.hold({ cube, dice: null }, PACES[settings.peek().pace] * 1.5);
    } else if (type === "take") {
      sound("cube");
      await this.hold({ cube: cubeOf(table.game) }, pace * 2);
    } else if (type === "reject_resignation") {
      await this.hold({}, pace * 3);
    }
    if (event.result) sound("end", 200);
    await this.hold({ events: [...shown, event] }, 0);
  }

  private async move(event: EventView, table: TableView, pace: number): Promise<void> {
    const scene = this.scene.peek();
    if (!scene || event.side === null || !event.position) return;
    const layout = variantNamed(event.position.variant);
    const values =
      event.steps.length > event.dice.length ? event.steps.map(({ die }) => die) : event.dice;
    const used = values.map(() => false);
    const dice = { side: event.side, values, throwKey: scene.dice?.throwKey };
    let position = scene.position;
    for (const step of pace ? event.steps : []) {
      position = afterStep(position, layout, event.side, step);
      used[values.findIndex((value, index) => value === step.die && !used[index])] = true;
      sound(step.hit ? "hit" : "move", pace * 0.85);
      await this.hold({ position, dice: { ...dice, used: [...used] } }, pace * 1.15);
    }
    const spent = { ...dice, used: values.map(() => true) };
    const stuck = event.steps.length === 0 && !table.mine.includes(event.side);
    await this.hold({ position: event.position, dice: spent }, stuck ? pace * 2 : 0);
  }
}
