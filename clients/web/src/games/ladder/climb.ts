import { create } from "@bufbuild/protobuf";
import type { Prompt } from "@gen/dealer/v1/event_pb";
import {
  Action,
  ActionSchema,
  type Question,
  type Rules,
  type Scored,
  type Step,
  ViewSchema,
} from "@gen/ladder/v1/ladder_pb";
import { computed, signal } from "@preact/signals";
import { dealer } from "@/dealer/client";
import { explain, reasonOf } from "@/dealer/errors";
import { cardNames, rankOf, suitOf } from "@/kit/cards";
import { sound } from "@/kit/sound";
import { stored } from "@/kit/stored";
import type { Sitting } from "@/table/sitting";
import type { Table } from "@/table/table";
import { t, word } from "@/words/words";
import { tellScored } from "./run";

export const bySuit = stored("ladder.by_suit", false);

/** A card in the hand. Its id tells copies apart. */
export interface Held {
  id: string;
  card: number;
}

const identify = (cards: number[]): Held[] =>
  cards.map((card, i) => ({ card, id: `${card}.${cards.slice(0, i).filter((other) => other === card).length}` }));

const height = (card: number): number => (rankOf(card) === 1 ? card + 52 : card);

/** A run as it is drawn, and what the player has picked from it. Scores and hints are the dealer's. */
export class Climb {
  readonly run = signal(create(ViewSchema));
  readonly lastPlay = signal<Step | undefined>(undefined);
  /** The cards picked from the hand or, between rungs, the one picked from the deck. */
  readonly picked = signal<Held[]>([]);
  /** What some picked cards would score. It lags behind `picked` until the dealer answers. */
  readonly preview = signal<{ of: Held[]; scored: Scored } | undefined>(undefined);
  /** What the last hint said to do with the cards that it picked. */
  readonly advised = signal<{ of: Held[]; action: Action } | undefined>(undefined);
  /** The last question, for its table of hands. */
  question?: Question;

  readonly hand = computed(() => {
    const order = (card: number): number => height(card) + (bySuit.value ? 100 * suitOf(card) : 0);
    return identify(this.run.value.hand.toSorted((a, b) => order(b) - order(a)));
  });

  constructor(
    readonly table: Table,
    readonly rules: Rules,
  ) {}

  clear(): void {
    this.picked.value = [];
    this.preview.value = undefined;
  }

  point(card: number): void {
    this.picked.value = identify([card]);
  }

  toggle(sitting: Sitting, held: Held): void {
    const rest = this.picked.value.filter(({ id }) => id !== held.id);
    sound("card");
    void this.pick(sitting, rest.length < this.picked.value.length ? rest : [...rest, held]);
  }

  move(sitting: Sitting, action: Action): void {
    const cards = action === Action.PASS ? [] : this.picked.value.map(({ card }) => card);
    sitting.answer({ case: "ladder", value: { action, cards } });
  }

  async hint(sitting: Sitting, prompt: Prompt): Promise<void> {
    try {
      const { command, clearChance } = await dealer.hint({ prompt, table: this.table.info.name });
      if (command?.kind.case !== "ladder" || sitting.prompt.value !== prompt) return;
      const { action, cards } = command.kind.value;
      const name = word(ActionSchema, action);
      const picked = identify(cards);
      if (clearChance === undefined) {
        this.picked.value = picked;
        sitting.say(
          action === Action.COPY ? t("ladder.hint.copy", { card: cardNames(cards) }) : t(`ladder.key.${name}`),
        );
      } else {
        this.table.tell(t(`ladder.hint.${name}`, { cards: cardNames(cards) }));
        void this.pick(sitting, picked);
        sitting.say(
          `${t(`ladder.advice.${name}`)} ${t("ladder.hint.chance", { percent: Math.round(100 * clearChance) })}`,
        );
      }
      this.advised.value = { of: picked, action };
    } catch (error) {
      sitting.say(explain(error), true);
    }
  }

  private async pick(sitting: Sitting, picked: Held[]): Promise<void> {
    sitting.remark.value = undefined;
    if (picked.length === 0) return this.clear();
    this.picked.value = picked;
    const value = { action: Action.PLAY, cards: picked.map(({ card }) => card) };
    try {
      const { game } = await dealer.preview({
        prompt: sitting.prompt.value,
        command: { kind: { case: "ladder", value } },
      });
      if (this.picked.value !== picked || game.case !== "ladder") return;
      this.preview.value = { of: picked, scored: game.value };
      this.table.tell(tellScored(game.value));
    } catch (error) {
      if (this.picked.value !== picked) return;
      const tooMany = reasonOf(error) === "bad_card_count";
      if (tooMany) await this.pick(sitting, picked.slice(0, -1));
      else this.preview.value = undefined;
      sitting.say(tooMany ? t("ladder.refused.sixth") : explain(error), true);
    }
  }
}
