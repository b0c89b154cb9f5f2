import { create } from "@bufbuild/protobuf";
import { Code } from "@connectrpc/connect";
import { FeltwireError } from "./error.js";
import type { Action } from "./gen/feltwire/blackjack/v1/blackjack_pb.js";
import type { ActResponse } from "./gen/feltwire/dealer/v1/act_pb.js";
import { type Command, CommandSchema } from "./gen/feltwire/dealer/v1/command_pb.js";

/** Returns the command that answers a prompt with a bet. A chip is 100 cents. */
export const bet = (turnId: bigint, amountCents: bigint): Command =>
  create(CommandSchema, { turnId, kind: { case: "bet", value: { amountCents } } });

/** Returns the command that answers a prompt with a blackjack action. */
export const move = (turnId: bigint, action: Action): Command =>
  create(CommandSchema, { turnId, kind: { case: "blackjack", value: { action } } });

/** Returns why Act refused its join or its command, if it did. Such a call succeeds, so that it can give the prompt. */
export function refusalOf({ events }: ActResponse): FeltwireError | undefined {
  for (const { kind } of events) {
    if (kind.case === "refusal")
      return new FeltwireError(kind.value.message, Code.FailedPrecondition, kind.value.reason);
  }
  return undefined;
}
