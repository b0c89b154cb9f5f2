import { toJsonString } from "@bufbuild/protobuf";
import type { RulesDescription } from "@gen/dealer/v1/coach_pb";
import { type Result, type Round, type Rules, RulesSchema } from "@gen/dealer/v1/table_pb";
import { dealer } from "@/dealer/client";
import { stored } from "@/kit/stored";

/** A round that the dealer has graded, with the house edges of its rules. */
export interface GradedRound {
  result: Result;
  edges?: RulesDescription;
}

export const roundsShown = 1000;

/** Whether the coach points out each mistake. The dealer grades either way. */
export const speaks = stored("coach.speaks", false);

/** Returns the graded rounds among the player's latest, oldest first: those of one match, or else those of none. */
export async function gradedHistory(match = ""): Promise<GradedRound[]> {
  const latest: Round[] = [];
  let pageToken = "";
  do {
    const page = await dealer.listRounds({ pageSize: roundsShown - latest.length, pageToken });
    latest.push(...page.rounds);
    pageToken = page.nextPageToken;
  } while (pageToken && latest.length < roundsShown);

  const described = new Map<string, RulesDescription | undefined>();
  const describe = async (rules: Rules): Promise<RulesDescription | undefined> => {
    const key = toJsonString(RulesSchema, rules);
    if (!described.has(key)) described.set(key, (await dealer.describeRules({ rules })).descriptions[0]);
    return described.get(key);
  };
  const graded: GradedRound[] = [];
  for (const { result, rules, match: playedIn } of latest.reverse()) {
    if (result?.grade && rules && playedIn === match) graded.push({ result, edges: await describe(rules) });
  }
  return graded;
}
