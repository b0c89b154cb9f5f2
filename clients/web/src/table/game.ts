import type { Prompt } from "@gen/dealer/v1/event_pb";
import type { ComponentType, JSX } from "preact";
import type { Follower } from "./follower";
import type { Sitting } from "./sitting";
import type { Kind } from "./table";

/** What games/NAME/NAME.game.tsx exports. NAME is the game's case in the dealer's Rules. */
export type GameKind = Kind<Game>;

/** One table's game, with its views. */
export interface Game extends Follower {
  /** The cards. A replay has no sitting. */
  Felt: ComponentType<{ sitting?: Sitting }>;
  /** The answers to one of the game's own prompts. */
  Moves: ComponentType<{ sitting: Sitting; prompt: Prompt }>;
  /** Returns buttons that replace every answer, while the felt shows something that the player should see first. */
  interlude?(sitting: Sitting): JSX.Element | undefined;
  /** A player's hints and references. */
  Aids: ComponentType<{ sitting: Sitting }>;
  /** A finished round, in one line of history. */
  Recap: ComponentType;
}
