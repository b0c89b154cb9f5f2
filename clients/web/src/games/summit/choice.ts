import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Prompt } from "@gen/dealer/v1/event_pb";
import type { Card } from "@gen/summit/v1/content_pb";
import { Action, ActionSchema, type Move, type MoveSchema, Phase, type View } from "@gen/summit/v1/summit_pb";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { dealer } from "@/dealer/client";
import { explain } from "@/dealer/errors";
import { placesOf } from "@/games/picking/hands";
import { Selection } from "@/games/picking/selection";
import { sound } from "@/kit/sound";
import type { Sitting } from "@/table/sitting";
import { list, t, word } from "@/words/words";
import type { Item } from "./items";
import { tellScored } from "./tell";
import { nameOf } from "./wording";

export function send(sitting: Sitting, value: MessageInitShape<typeof MoveSchema>): boolean {
  return sitting.answer({ case: "summit", value });
}

/** Returns the most cards that the open prompt lets a move name, or nothing if the move is not legal. */
export function mostCards({ prompt }: Sitting, action: Action, slot = 0): number | undefined {
  const question = prompt.value?.question;
  const options = question?.case === "summit" ? question.value.options : [];
  return options.find((option) => option.action === action && option.slot === slot)?.maxCards;
}

/** What the player has chosen towards their next move. */
export class Choice {
  /** Its places are in the hand or, in the shop, in the deck. */
  readonly selection = new Selection(async (prompt) => {
    const value = { action: Action.PLAY, cards: this.cards() };
    const { game } = await dealer.preview({ prompt, command: { kind: { case: "summit", value } } });
    return game.case === "summit" ? game.value : undefined;
  }, tellScored);
  /** Whether a charm in the shop waits for its cards. */
  readonly choosing = signal(false);
  /** The last hint's move, until the player chooses otherwise. */
  readonly advised = signal<Move | undefined>(undefined);
  /** What the picked cards would have scored before the jokers were last moved. */
  readonly earlier = signal<bigint | undefined>(undefined);
  private readonly pointed = signal<Pick<Item, "trade" | "slot"> | undefined>(undefined);
  /** The item that is pointed at. */
  readonly current = computed(() => {
    const pointed = this.pointed.value;
    return this.items.value.find(({ trade, slot }) => trade === pointed?.trade && slot === pointed.slot);
  });

  constructor(
    private readonly run: ReadonlySignal<View>,
    private readonly items: ReadonlySignal<Item[]>,
  ) {}

  get shopping(): boolean {
    return this.run.value.phase === Phase.SHOPPING;
  }

  cards(): Card[] {
    return this.selection.picked.value.flatMap((place) => this.pool()[place] ?? []);
  }

  clear(): void {
    this.selection.clear();
    this.choosing.value = false;
    this.pointed.value = this.advised.value = this.earlier.value = undefined;
  }

  /** Follows the jokers into a new order, and keeps the cards that are picked. Their preview is out of date. */
  rearrange(order: number[]): void {
    const pointed = this.pointed.value;
    if (pointed?.trade === Action.SELL) this.pointed.value = { ...pointed, slot: order.indexOf(pointed.slot) };
    this.earlier.value = this.selection.exact?.score;
    this.advised.value = undefined;
  }

  /** Asks for the score of the picked cards again. */
  refresh(sitting: Sitting): void {
    const picked = this.selection.picked.value;
    if (!this.shopping && picked.length > 0) void this.selection.pick(sitting, [...picked]);
  }

  /** Points at an item, or a second time at none. */
  point(item: Item): void {
    this.pointed.value = item === this.current.value ? undefined : item;
    this.advised.value = undefined;
  }

  toggle(sitting: Sitting, place: number): void {
    const { picked } = this.selection;
    this.advised.value = this.earlier.value = undefined;
    if (this.current.value?.trade !== Action.SELL_CHARM) this.pointed.value = undefined;
    if (!this.shopping) {
      this.selection.toggle(sitting, place);
      return;
    }
    // One card more than a charm takes puts the first one back.
    const rest = picked.value.filter((other) => other !== place);
    const most = mostCards(sitting, Action.USE, this.pointed.value?.slot) ?? 0;
    picked.value = rest.length < picked.value.length ? rest : [...rest, place].slice(-most);
    sound("card");
  }

  /** Uses a charm on the cards picked. In the shop, it first asks for them. */
  use(sitting: Sitting, slot: number): void {
    if (!mostCards(sitting, Action.USE, slot)) send(sitting, { action: Action.USE, slot });
    else if (this.shopping && !this.choosing.value) this.choosing.value = true;
    else send(sitting, { action: Action.USE, slot, cards: this.cards() });
  }

  /** Moves a joker to another slot. It reports whether the move was sent. */
  shift(sitting: Sitting, from: number, to: number): boolean {
    const order = [...this.run.value.jokers.keys()].toSpliced(from, 1).toSpliced(to, 0, from);
    return send(sitting, { action: Action.ARRANGE, order });
  }

  /** Chooses what the planner would, and leaves the move to the player. */
  async hint(sitting: Sitting, prompt: Prompt): Promise<void> {
    try {
      const { command, clearChance = 0 } = await dealer.hint({ prompt, table: sitting.table.value?.info.name });
      if (command?.kind.case !== "summit" || sitting.prompt.value !== prompt) return;
      const { action, slot, cards, order } = command.kind.value;
      this.clear();
      this.advised.value = command.kind.value;
      this.pointed.value = { trade: action === Action.USE ? Action.SELL_CHARM : action, slot };
      this.choosing.value = this.shopping && cards.length > 0;
      this.selection.picked.value = placesOf(cards, this.pool());
      if (action === Action.PLAY) this.refresh(sitting);
      const names = list(order.map((from) => nameOf(this.run.value.jokers[from]?.joker?.name ?? "")));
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
}
