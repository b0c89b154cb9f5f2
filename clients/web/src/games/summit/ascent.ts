import { create, type MessageInitShape } from "@bufbuild/protobuf";
import type { Prompt } from "@gen/dealer/v1/event_pb";
import type { Card } from "@gen/summit/v1/content_pb";
import {
  Action,
  ActionSchema,
  type MoveSchema,
  type Outcome,
  Phase,
  type Rules,
  type Scored,
  type Step,
  Step_Kind,
  type Steps,
  type View,
  ViewSchema,
} from "@gen/summit/v1/summit_pb";
import { computed, signal } from "@preact/signals";
import { dealer } from "@/dealer/client";
import { explain } from "@/dealer/errors";
import { sound } from "@/kit/sound";
import { stored } from "@/kit/stored";
import type { Sitting } from "@/table/sitting";
import type { Table } from "@/table/table";
import { t, word } from "@/words/words";
import { type Bests, fetchBests } from "./bests";
import { charmsOf, type Item, jokersOf, offersOf } from "./items";
import { after, placesOf } from "./record";
import { lessonsFor, payerOf, tellScored, tellStep } from "./tell";

const taught = stored<string[]>("summit.taught", []);

/** A run as it is drawn, and what the player has chosen in it. Views, scores and hints are the dealer's. */
export class Ascent {
  readonly run = signal(create(ViewSchema));
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** The player's bests from before this run. */
  readonly bests = signal<Bests | undefined>(undefined);
  /** The play that is being counted up, with its steps so far. */
  readonly firing = signal<Scored | undefined>(undefined);
  readonly lastPlay = signal<Step | undefined>(undefined);
  /** What clearing the last rung paid. */
  readonly earned = signal<Step[]>([]);
  /** The id of a message that this browser has not shown before. */
  readonly tip = signal<string | undefined>(undefined);

  /** Places in the hand or, while a charm in the shop waits for its cards, in the deck. */
  readonly picked = signal<number[]>([]);
  readonly choosing = signal(false);
  /** What some picked cards would score. It lags behind `picked` until the dealer answers. */
  readonly preview = signal<{ of: number[]; scored: Scored } | undefined>(undefined);
  readonly pointed = signal<Pick<Item, "trade" | "slot"> | undefined>(undefined);
  /** What the last hint said to do, until the player chooses otherwise. */
  readonly advised = signal<Action | undefined>(undefined);

  readonly items = computed(() => [offersOf, jokersOf, charmsOf].flatMap((of) => of(this.run.value)));
  readonly current = computed(() => {
    const pointed = this.pointed.value;
    return this.items.value.find(({ trade, slot }) => trade === pointed?.trade && slot === pointed.slot);
  });

  constructor(
    readonly table: Table,
    readonly rules: Rules,
  ) {}

  get shopping(): boolean {
    return this.run.value.phase === Phase.SHOPPING;
  }

  show(run: View): void {
    this.run.value = run;
    this.firing.value = undefined;
    this.clear();
    if (!this.table.purse.value) return;
    this.tip.value = lessonsFor(run).find((id) => !taught.value.includes(id));
    if (this.tip.value) taught.value = [...taught.value, this.tip.value];
  }

  recallBests(): void {
    this.bests.value = undefined;
    if (!this.table.purse.value) return;
    // Without them, the summary leaves them out.
    fetchBests().then((bests) => (this.bests.value = bests), Boolean);
  }

  /** Takes one move's steps. A step of no kind, which the dealer never sends, is a beat of a score's count. */
  follow({ steps, run }: Steps): void {
    const [first] = steps;
    const before = this.run.value;
    if (first?.kind === Step_Kind.UNSPECIFIED) {
      // A spectator sees the cards rise.
      if (this.picked.value.length === 0) this.picked.value = placesOf(first.move?.cards ?? [], before.hand);
      this.firing.value = first.scored;
      this.pointed.value = undefined;
      sound("chip");
      return;
    }
    const moved = first?.move?.action === Action.ARRANGE ? this.current.value : undefined;
    this.show(run ?? steps.reduce((so, step) => after(so, step, this.rules), before));
    if (moved) this.pointed.value = { trade: moved.trade, slot: first?.move?.order.indexOf(moved.slot) ?? 0 };
    for (const step of steps) {
      if (step.scored || step.kind === Step_Kind.RUNG_STARTED) this.lastPlay.value = step.scored && step;
      if (step.kind === Step_Kind.RUNG_CLEARED) this.earned.value = [];
      if (step.kind === Step_Kind.RUNG_CLEARED && run) sound("win");
      if (payerOf(step)) this.earned.value = [...this.earned.value, step];
      const line = tellStep(step, before, this.run.value);
      // A replay shows only its last line, which should be the move's.
      if (line && (run || step.kind !== Step_Kind.DRAWN)) this.table.tell(line);
    }
  }

  clear(): void {
    this.picked.value = [];
    this.choosing.value = false;
    this.preview.value = this.pointed.value = this.advised.value = undefined;
  }

  /** Points at an item, or a second time at none. */
  point(item: Item | undefined): void {
    if (this.choosing.value) this.clear();
    this.pointed.value = item === this.current.value ? undefined : item;
    this.advised.value = undefined;
  }

  toggle(sitting: Sitting, place: number): void {
    const picked = this.picked.value;
    const most = this.mostCards(sitting, this.choosing.value ? Action.USE : Action.PLAY);
    this.advised.value = sitting.remark.value = undefined;
    if (this.current.value?.trade === Action.SELL) this.pointed.value = undefined;
    sound("card");
    if (picked.includes(place)) void this.pick(sitting, picked.toSpliced(picked.indexOf(place), 1));
    else if (picked.length < most || this.choosing.value) void this.pick(sitting, [...picked, place].slice(-most));
    else sitting.say(t("ladder.refused.sixth"), true);
  }

  send(sitting: Sitting, value: MessageInitShape<typeof MoveSchema>): void {
    sitting.answer({ case: "summit", value });
  }

  /** Plays or discards the cards picked. */
  move(sitting: Sitting, action: Action): void {
    this.send(sitting, { action, cards: this.cards() });
  }

  /** Uses a charm on the cards picked. In the shop, it first asks for them. */
  use(sitting: Sitting, slot: number): void {
    const takesCards = Boolean(this.run.value.charms[slot]?.charm?.cards);
    if (!takesCards) this.send(sitting, { action: Action.USE, slot });
    else if (this.shopping && !this.choosing.value) this.choosing.value = true;
    else this.send(sitting, { action: Action.USE, slot, cards: this.cards() });
  }

  /** Swaps a joker with its neighbour. */
  shift(sitting: Sitting, from: number, to: number): void {
    this.send(sitting, {
      action: Action.ARRANGE,
      order: [...this.run.value.jokers.keys()].with(from, to).with(to, from),
    });
  }

  /** Chooses what the planner would, and leaves the move to the player. */
  async hint(sitting: Sitting, prompt: Prompt): Promise<void> {
    try {
      const { command, clearChance = 0 } = await dealer.hint({ prompt, table: this.table.info.name });
      if (command?.kind.case !== "summit" || sitting.prompt.value !== prompt) return;
      const { action, slot, cards, order } = command.kind.value;
      this.clear();
      this.advised.value = action;
      this.pointed.value = { trade: action === Action.USE ? Action.SELL_CHARM : action, slot };
      this.choosing.value = this.shopping && cards.length > 0;
      void this.pick(sitting, placesOf(cards, this.pool()));
      const names = order.map((from) => jokersOf(this.run.value)[from]?.name).join(t("list.comma"));
      const advice = t(`climb.advice.${word(ActionSchema, action)}`, { name: this.current.value?.name ?? names });
      const percent = Math.round(100 * clearChance);
      sitting.say(`${advice} ${t(this.shopping ? "climb.chance_next" : "ladder.hint.chance", { percent })}`);
    } catch (error) {
      sitting.say(explain(error), true);
    }
  }

  private pool(): Card[] {
    return this.shopping ? this.run.value.deck : this.run.value.hand;
  }

  private cards(): Card[] {
    return this.picked.value.flatMap((place) => this.pool()[place] ?? []);
  }

  private mostCards({ prompt }: Sitting, action: Action): number {
    const question = prompt.value?.question;
    const slot = action === Action.USE ? this.pointed.value?.slot : 0;
    const options = question?.case === "summit" ? question.value.options : [];
    return options.find((option) => option.action === action && option.slot === slot)?.maxCards ?? 0;
  }

  private async pick(sitting: Sitting, picked: number[]): Promise<void> {
    this.picked.value = picked;
    if (picked.length === 0) this.preview.value = undefined;
    if (picked.length === 0 || this.shopping) return;
    try {
      const { game } = await dealer.preview({
        prompt: sitting.prompt.value,
        command: { kind: { case: "summit", value: { action: Action.PLAY, cards: this.cards() } } },
      });
      if (this.picked.value !== picked || game.case !== "summit") return;
      this.preview.value = { of: picked, scored: game.value };
      this.table.tell(tellScored(game.value));
    } catch (error) {
      if (this.picked.value !== picked) return;
      this.preview.value = undefined;
      sitting.say(explain(error), true);
    }
  }
}
