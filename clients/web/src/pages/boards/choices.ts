import { create, equals } from "@bufbuild/protobuf";
import { type Rules, RulesSchema } from "@gen/dealer/v1/table_pb";
import { loadGame } from "@/app/modules";
import { dealer } from "@/dealer/client";
import { makeRules } from "@/pages/play/place";
import { titleOf } from "@/table/titles";
import { list, t } from "@/words/words";

/** A board that can be opened. */
export interface Choice {
  rules: Rules;
  name: string;
  /** How its rules differ from the usual ones of its game. It is empty for a preset, whose name says enough. */
  differences: string;
}

const dailyRun = create(RulesSchema, { game: { case: "summit", value: { daily: true } } });

export const isDaily = ({ rules }: Choice): boolean => equals(RulesSchema, rules, dailyRun);

/** Lists the presets, and the rules that the host has added. A preset's rules are written as briefly as Stats writes them. */
async function listOffered(): Promise<Choice[]> {
  const { descriptions } = await dealer.describeRules({ skipEdges: true });
  const offered = descriptions.flatMap(({ name, rules }, i) => {
    const game = rules?.game.case;
    if (!rules || !game) return [];
    const isUsual = descriptions.findIndex((other) => other.rules?.game.case === game) === i;
    if (!name && !isUsual) return customChoice(rules);
    return {
      rules: makeRules(game, game === "blackjack" ? { preset: name } : {}),
      name: titleOf(rules),
      differences: "",
    };
  });
  return Promise.all([...offered, { rules: dailyRun, name: t("lobby.daily"), differences: "" }]);
}

async function describe(rules: Rules): Promise<string[]> {
  const [kind, { descriptions }] = await Promise.all([
    loadGame(rules.game.case),
    dealer.describeRules({ rules, skipEdges: true }),
  ]);
  return kind.describe(descriptions[0]?.rules ?? rules);
}

async function customChoice(rules: Rules): Promise<Choice> {
  const [own, usual] = await Promise.all([describe(rules), describe(makeRules(rules.game.case ?? "", {}))]);
  return { rules, name: titleOf(rules), differences: list(own.filter((rule) => !usual.includes(rule))) };
}

/** Lists the boards that the player is on, with the one played last first, and then the others that the dealer offers. */
export async function listChoices(): Promise<{ own: Choice[]; others: Choice[] }> {
  const [offered, { stats }] = await Promise.all([listOffered(), dealer.getStats({})]);
  const own = await Promise.all(
    (stats?.boards ?? []).map(
      (rules) => offered.find((choice) => equals(RulesSchema, choice.rules, rules)) ?? customChoice(rules),
    ),
  );
  return { own, others: offered.filter((choice) => !own.includes(choice)) };
}

/** Gives each board a label that no other has. Rules may differ only in what no placard shows, such as the limits. */
export function labelsOf(choices: Choice[]): string[] {
  const labels = choices.map(({ name, differences }) => (differences ? `${name}: ${differences}` : name));
  return labels.map((label, i) => {
    const earlier = labels.slice(0, i).filter((other) => other === label).length;
    return earlier ? `${label} (${earlier + 1})` : label;
  });
}
