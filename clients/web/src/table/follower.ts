import type { Prompt, RoundStarted, Snapshot } from "@gen/dealer/v1/event_pb";
import type { Result, Rules, Steps } from "@gen/dealer/v1/table_pb";
import type { Draws } from "@/fairness/shuffle";

// What a Table and a Sitting need of a game. Its views, which in turn need those two, are in game.ts.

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

/** Reads one game's rules and steps, apart from any table. */
export interface Reader {
  /** Lists the rules that a player must know. It may ask the dealer for them. */
  describe(rules: Rules): string[] | Promise<string[]>;
  beats(steps: Steps): Beat[];
  /** Cuts steps down to what `redo` needs, where they are too large to keep whole. */
  evidence?(steps: Steps): Steps;
  /** Redoes the draws of a round, or of its beginning, after earlier rounds took `before` cards. */
  redo?(draws: Draws, rules: Rules, before: number, steps: Steps): Redone;
}

/** One table's game. It follows the dealer's steps, and decides nothing. */
export interface Follower {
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
  /** Says how far an open run has come, in a game whose round is a long run. */
  progress?(): string | undefined;
}
