import "./side.css";
import type { SideBetOffer } from "@gen/dealer/v1/side_pb";
import type { JSX } from "preact";
import { chips, percent } from "@/words/format";
import { term } from "@/words/term";
import { t } from "@/words/words";
import { useEdges } from "./edges";
import type { Table } from "./table";

/** Stakes in cents, by the side bet's name. */
export type Sides = Record<string, bigint>;

export const sideName = (name: string): string => term("side", name);

export const sumOf = (sides: Sides): bigint => Object.values(sides).reduce((sum, cents) => sum + cents, 0n);

interface Props {
  table: Table;
  offer: SideBetOffer;
  sides: Sides;
  onRaise(name: string): void;
}

/** A spot for each side bet, which a tap raises. */
export function SideBets({ table, offer, sides, onRaise }: Props): JSX.Element {
  const edges = useEdges(table)?.sideBetEdges;
  return (
    <fieldset class="side-bets">
      <legend>{t("side.edges")}</legend>
      {offer.names.map((name) => {
        const amount = sides[name] ?? 0n;
        const edge = edges?.[name] === undefined ? "…" : percent(edges[name], 2);
        return (
          <button
            key={name}
            type="button"
            class={amount ? "staked" : undefined}
            aria-label={t("side.raise", { name: sideName(name), edge, amount })}
            onClick={() => onRaise(name)}
          >
            {sideName(name)}
            <small>{edge}</small>
            {amount > 0n && <b>{chips(amount)}</b>}
          </button>
        );
      })}
    </fieldset>
  );
}
