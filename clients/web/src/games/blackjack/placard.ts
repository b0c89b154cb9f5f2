import type { Phrase } from "@gen/dealer/v1/coach_pb";
import type { Rules } from "@gen/dealer/v1/table_pb";
import { dealer } from "@/dealer/client";
import { rulesOf } from "./rules";

const asked = new WeakMap<Rules, Promise<Phrase[]>>();

async function ask(rules: Rules): Promise<Phrase[]> {
  const { descriptions } = await dealer.describeRules({ rules, phrases: true, skipEdges: true });
  const phrases = descriptions[0]?.phrases ?? {};
  const payTables = ["bonuses", ...rulesOf(rules).sideBets.map(({ name }) => `side/${name}`)];
  const placard = phrases.placard?.parts.filter(({ id }) => id !== "side.title") ?? [];
  return [...placard, ...payTables.flatMap((key) => phrases[key] ?? [])];
}

/** Asks the dealer for the rules that a player must know, the chief ones first. It asks once, unless that fails. */
export function placardOf(rules: Rules): Promise<Phrase[]> {
  const answer = asked.get(rules) ?? ask(rules);
  asked.set(rules, answer);
  answer.catch(() => asked.delete(rules));
  return answer;
}
