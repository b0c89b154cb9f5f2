import type { JsonObject } from "@bufbuild/protobuf";
import type { RulesDescription } from "@gen/dealer/v1/coach_pb";
import type { JSX } from "preact";
import { Switch } from "@/kit/fields";
import { sideName } from "@/table/SideBets";
import { percent } from "@/words/format";
import { t } from "@/words/words";

/** As protobuf's JSON. No odds withdraw a preset's side bet. */
type PayTable = { name: string; oddsPct: number[] };

interface Props {
  presets: RulesDescription[];
  /** The blackjack rules, as protobuf's JSON. */
  rules: JsonObject;
  edges?: Record<string, number>;
  onChange(change: JsonObject): void;
}

function tellEdge(edge: number): string {
  const told = t("rules.house_edge", { edge: percent(edge, 3) });
  return edge < 0 ? `${told} · ${t("side.favours")}` : told;
}

/** Offers the side bets that the presets have, at their odds. */
export function SideBetChoices({ presets, rules, edges, onChange }: Props): JSX.Element {
  const tables = presets.flatMap(({ rules: { game } = {} }) => (game?.case === "blackjack" ? game.value.sideBets : []));
  const usual = new Map(tables.map(({ name, oddsPct }) => [name, oddsPct]));
  const chosen = (rules.sideBets ?? []) as PayTable[];
  const offer = (name: string, oddsPct: number[]): void =>
    onChange({ sideBets: [...chosen.filter((other) => other.name !== name), { name, oddsPct }] });
  return (
    <div class="rows">
      {[...usual].map(([name, odds]) => (
        <Switch
          key={name}
          label={sideName(name)}
          note={edges?.[name] === undefined ? undefined : tellEdge(edges[name])}
          value={chosen.some((table) => table.name === name && table.oddsPct.length > 0)}
          onChange={(on) => offer(name, on ? odds : [])}
        />
      ))}
    </div>
  );
}
