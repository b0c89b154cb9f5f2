import { type JsonObject, toJson } from "@bufbuild/protobuf";
import type { RuleOption, RuleSetting } from "@gen/dealer/v1/coach_pb";
import { RulesSchema } from "@gen/dealer/v1/table_pb";
import type { JSX } from "preact";
import { Select, Switch } from "@/kit/fields";
import { tellEdge } from "@/table/edges";
import { tell } from "@/words/phrase";
import { t } from "@/words/words";

/** The option that the player has picked for each rule, by its key. */
export type Picks = Record<string, RuleOption>;

const sidePrefix = "side_";

export const isSideBet = ({ key }: RuleSetting): boolean => key.startsWith(sidePrefix);

/** Lays picks over rules in protobuf's JSON. They add to a list, such as the side bets, in which the last one counts. */
export function withPicks(rules: JsonObject, picks: Picks): JsonObject {
  const fields = { ...rules };
  for (const { change } of Object.values(picks)) {
    const [inGame = {}] = Object.values(change ? (toJson(RulesSchema, change) as Record<string, JsonObject>) : {});
    for (const [name, value] of Object.entries(inGame)) {
      const earlier = fields[name];
      fields[name] = Array.isArray(earlier) && Array.isArray(value) ? [...earlier, ...value] : value;
    }
  }
  return fields;
}

const tellSideEdge = (edge: number | undefined): string | undefined =>
  edge === undefined ? undefined : tellEdge(edge, 3);

const tellConflict = (option: RuleOption | undefined): string | undefined =>
  option?.conflict && t("rules.conflict", { rule: tell(option.conflict) });

interface Props {
  form: RuleSetting[];
  picks: Picks;
  sideBetEdges?: Record<string, number>;
  onPick(key: string, option: RuleOption): void;
}

/** Draws the dealer's form. An option that contradicts another rule cannot be picked, and names that rule. */
export function HouseRules({ form, picks, sideBetEdges, onPick }: Props): JSX.Element {
  const field = ({ key, label, options, chosen }: RuleSetting): JSX.Element => {
    // A pick shows at once, before the dealer's new form arrives.
    const current = options.find(({ value }) => value === picks[key]?.value) ?? options[chosen];
    if (options.length === 2) {
      const other = options.find((option) => option !== current);
      return (
        <Switch
          key={key}
          label={tell(label)}
          note={tellConflict(other) ?? tellSideEdge(sideBetEdges?.[key.slice(sidePrefix.length)])}
          value={current === options[1]}
          disabled={other?.conflict !== undefined}
          onChange={() => other && onPick(key, other)}
        />
      );
    }
    return (
      <Select
        key={key}
        label={tell(label)}
        value={current}
        options={options.map((option) => [
          option,
          [tell(option.text), tellConflict(option)].filter(Boolean).join(" · "),
          option.conflict !== undefined,
        ])}
        onChange={(option) => option && onPick(key, option)}
      />
    );
  };
  const switchesLast = [...form].sort((a, b) => Number(a.options.length === 2) - Number(b.options.length === 2));
  return <div class="rows">{switchesLast.map(field)}</div>;
}
