import { create } from "@bufbuild/protobuf";
import type { Prompt } from "@gen/dealer/v1/event_pb";
import {
  Action,
  ActionSchema,
  type Question,
  type Rules,
  Stage,
  type Step,
  ViewSchema,
} from "@gen/ladder/v1/ladder_pb";
import { computed, signal } from "@preact/signals";
import { dealer } from "@/dealer/client";
import { explain } from "@/dealer/errors";
import type { Shown } from "@/games/picking/Hand";
import { displayOrder, placesOf } from "@/games/picking/hands";
import { Selection } from "@/games/picking/selection";
import { cardNames } from "@/kit/cards";
import type { Sitting } from "@/table/sitting";
import type { Table } from "@/table/table";
import { t, word } from "@/words/words";
import { tellScored } from "./run";

export const shown = (faces: number[]): Shown[] =>
  displayOrder(faces.map((face) => ({ face }))).map(({ face }, place) => ({ face, place }));

/** A run as it is drawn, and what the player has picked from it. Scores and hints are the dealer's. */
export class Climb {
  readonly run = signal(create(ViewSchema));
  readonly lastPlay = signal<Step | undefined>(undefined);
  /** The cards to pick from: the hand or, between rungs, the deck. */
  readonly pool = computed(() => shown(this.run.value[this.run.value.stage === Stage.EDITING ? "deck" : "hand"]));
  readonly selection = new Selection(async (prompt) => {
    const value = { action: Action.PLAY, cards: this.cards() };
    const { game } = await dealer.preview({ prompt, command: { kind: { case: "ladder", value } } });
    return game.case === "ladder" ? game.value : undefined;
  }, tellScored);
  /** The last question, for its table of hands. */
  question?: Question;
  private readonly advice = signal<{ of: number[]; action: Action } | undefined>(undefined);

  constructor(
    readonly table: Table,
    readonly rules: Rules,
  ) {}

  get over(): boolean {
    return this.run.value.stage === Stage.WON || this.run.value.stage === Stage.LOST;
  }

  /** What the last hint said to do, until the player picks other cards. */
  get advised(): Action | undefined {
    return this.advice.value?.of === this.selection.picked.value ? this.advice.value.action : undefined;
  }

  /** Clears the felt for a new run. */
  reset(): void {
    this.run.value = create(ViewSchema);
  }

  move(sitting: Sitting, action: Action): void {
    const cards = action === Action.PASS || action === Action.END ? [] : this.cards();
    sitting.answer({ case: "ladder", value: { action, cards } });
  }

  async hint(sitting: Sitting, prompt: Prompt): Promise<void> {
    try {
      const { command, clearChance } = await dealer.hint({ prompt, table: this.table.info.name });
      if (command?.kind.case !== "ladder" || sitting.prompt.value !== prompt) return;
      const { action, cards } = command.kind.value;
      const name = word(ActionSchema, action);
      const picked = placesOf(shown(cards), this.pool.value);
      if (clearChance === undefined) {
        this.selection.picked.value = picked;
        sitting.say(
          action === Action.COPY ? t("ladder.hint.copy", { card: cardNames(cards) }) : t(`ladder.key.${name}`),
        );
      } else {
        this.table.tell(t(`ladder.hint.${name}`, { cards: cardNames(cards) }));
        void this.selection.pick(sitting, picked);
        sitting.say(
          `${t(`ladder.advice.${name}`)} ${t("ladder.hint.chance", { percent: Math.round(100 * clearChance) })}`,
        );
      }
      this.advice.value = { of: picked, action };
    } catch (error) {
      sitting.say(explain(error), true);
    }
  }

  private cards(): number[] {
    return this.selection.picked.value.flatMap((place) => this.pool.value[place]?.face ?? []);
  }
}
