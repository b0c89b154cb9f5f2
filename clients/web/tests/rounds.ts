import type { MessageInitShape } from "@bufbuild/protobuf";
import { Action, type RulesSchema } from "@gen/blackjack/v1/blackjack_pb";
import type { CommandSchema, JoinSchema } from "@gen/dealer/v1/command_pb";
import type { Prompt } from "@gen/dealer/v1/event_pb";
import { MatchState } from "@gen/dealer/v1/match_pb";
import type { Friend } from "./server";

type Answer = MessageInitShape<typeof CommandSchema>["kind"];
type Join = MessageInitShape<typeof JoinSchema>;

/** A solo blackjack table. */
export const blackjack = (value: MessageInitShape<typeof RulesSchema>): Join => ({
  settings: { rules: { game: { case: "blackjack", value } } },
});

/** Makes a bet, refuses insurance, or stands. */
function plainAnswer({ question }: Prompt, chips: number): Answer {
  if (question.case !== "blackjack") return { case: "bet", value: { amountCents: BigInt(100 * chips) } };
  const action = question.value.actions.includes(Action.STAND) ? Action.STAND : Action.DECLINE;
  return { case: "blackjack", value: { action } };
}

/** Answers the next prompt at a solo table. */
export async function answer({ dealer }: Friend, join: Join, kind: Answer): Promise<void> {
  const { prompt } = await dealer.act({ join });
  await dealer.act({ join, command: { turnId: prompt?.turnId, kind } });
}

/** Plays rounds at a solo table, with the same bet each time, standing at once. */
export async function standRounds({ dealer }: Friend, join: Join, rounds: number, chips = 1): Promise<void> {
  let { prompt } = await dealer.act({ join });
  for (let bets = 0; prompt && (bets < rounds || prompt.question.case === "blackjack"); ) {
    if (prompt.question.case === "bet") bets++;
    ({ prompt } = await dealer.act({ join, command: { turnId: prompt.turnId, kind: plainAnswer(prompt, chips) } }));
  }
}

/** Enters a match, and plays it to its end in the same way. */
export async function playMatch({ dealer }: Friend, name: string): Promise<void> {
  await dealer.enterMatch({ name });
  const asked = { join: { match: name }, wait: { nanos: 100_000_000 } };
  while ((await dealer.getMatch({ name })).match?.state !== MatchState.DONE) {
    // The dealer refuses the seat while the match has no table for it.
    const prompt = (await dealer.act(asked).catch(() => undefined))?.prompt;
    if (prompt) await dealer.act({ ...asked, command: { turnId: prompt.turnId, kind: plainAnswer(prompt, 10) } });
  }
}
