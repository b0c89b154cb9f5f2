import type { RulesDescription } from "@gen/dealer/v1/coach_pb";
import { dealer } from "@/dealer/client";
import { useLoad } from "@/kit/load";
import { percent } from "@/words/format";
import { t } from "@/words/words";
import type { Table } from "./table";

const asked = new WeakMap<Table, Promise<RulesDescription | undefined>>();

/** Asks the dealer for a table's house edges, once unless that fails. */
export function edgesOf(table: Table): Promise<RulesDescription | undefined> {
  const answer =
    asked.get(table) ?? dealer.describeRules({ rules: table.rules }).then(({ descriptions }) => descriptions[0]);
  asked.set(table, answer);
  answer.catch(() => asked.delete(table));
  return answer;
}

export const useEdges = (table: Table): RulesDescription | undefined => useLoad(() => edgesOf(table), [table]).value;

/** Says who has the edge, and how large it is. */
export const tellEdge = (houseEdge: number, decimals: number): string =>
  t(houseEdge < 0 ? "rules.player_edge" : "rules.house_edge", { edge: percent(Math.abs(houseEdge), decimals) });
