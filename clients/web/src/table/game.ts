import type { Prompt, RoundStarted, Snapshot } from "@gen/dealer/v1/event_pb";
import type { Result, Rules, Steps } from "@gen/dealer/v1/table_pb";
import type { ComponentType } from "preact";
import type { Draws } from "@/fairness/shuffle";
import type { Sitting } from "./sitting";
import type { Table } from "./table";

/** Steps that are shown at once, after a pause. */
export interface Beat {
  steps: Steps;
  pauseMs: number;
  dealsCard: boolean;
}

/** The cards that a round showed, beside those that the shuffle gives in their places. */
export interface Redone {
  shown: number[];
  due: number[];
}

/** What games/NAME/NAME.game.tsx exports. NAME is the game's case in the dealer's Rules. */
export interface GameKind {
  /** Lists the rules that a player must know. */
  describe(rules: Rules): string[];
  beats(steps: Steps): Beat[];
  open(table: Table): Game;
  /** Cuts steps down to what `redo` needs, where they are too large to keep whole. */
  evidence?(steps: Steps): Steps;
  /** Redoes the draws of a round, or of its beginning, after earlier rounds took `before` cards. */
  redo?(draws: Draws, rules: Rules, before: number, steps: Steps): Redone;
}

/** One table's game. It follows the dealer's steps, and decides nothing. */
export interface Game {
  load(snapshot: Snapshot): void;
  start(round: RoundStarted): void;
  /** Updates what is drawn, and tells it through the table. */
  follow(steps: Steps): void;
  shuffle?(): void;
  settle?(result: Result): void;
  /** Counts the cards that have left the shoe, where one shoe deals many rounds. */
  dealt?(): number;
  /** Words one of the game's own prompts. */
  ask(prompt: Prompt): string;
  /** The cards. A replay has no sitting. */
  Felt: ComponentType<{ sitting?: Sitting }>;
  /** The answers to one of the game's own prompts. */
  Moves: ComponentType<{ sitting: Sitting; prompt: Prompt }>;
  /** A player's hints and references. */
  Aids: ComponentType<{ sitting: Sitting }>;
  /** A finished round, in one line of history. */
  Recap: ComponentType;
}
