import "./sides.css";
import type { Rules, Spot } from "@gen/blackjack/v1/blackjack_pb";
import type { PayTable } from "@gen/blackjack/v1/side_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SheetButton } from "@/kit/Sheet";
import { sound } from "@/kit/sound";
import { tellEdge, useEdges } from "@/table/edges";
import { sideName } from "@/table/sides";
import type { Sitting } from "@/table/sitting";
import type { Table } from "@/table/table";
import { t } from "@/words/words";
import { Amount, Pile, type Staked, staked } from "./Stake";
import { tellPrizes } from "./tell";

function Pays({ table, bet }: { table: Table; bet: PayTable }): JSX.Element {
  const edge = useEdges(table)?.sideBetEdges[bet.name];
  return (
    <table class="pays">
      <caption>
        <b>{sideName(bet.name)}</b>
        <small>{t(`felt.on.${bet.name}`)}</small>
        <small>{edge === undefined ? "…" : tellEdge(edge, 2)}</small>
      </caption>
      <tbody>
        {bet.prizes.map((prize, i) => (
          <tr key={prize}>
            <th scope="row">{tellPrizes([prize])}</th>
            <td>{t("felt.odds", { odds: (bet.oddsPct[i] ?? 0) / 100 })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What is inside a marked place on the felt. */
export function Marked({ name, stake }: { name: string; stake: Staked }): JSX.Element {
  return (
    <>
      <span>{name}</span>
      <span class="bet">
        <Pile {...stake} />
        <Amount {...stake} />
      </span>
    </>
  );
}

interface Props {
  table: Table;
  sitting?: Sitting;
  rules: Rules;
  /** The player's part of the round on the felt, if they were dealt in. */
  spot?: Spot;
}

/** A spot for each side bet, which a tap raises, and their pay tables. */
export function SideBets({ table, sitting, rules, spot }: Props): JSX.Element {
  const [shown, setShown] = useState(rules.sideBets[0]);
  const open = sitting?.openWager;
  const stakeOn = (name: string): Staked => {
    if (!spot) return { cents: sitting?.nextWager?.sides[name] ?? 0n };
    const bet = spot.sideBets.find((one) => one.name === name);
    return bet ? staked(bet.stakeCents, bet.payoutCents, bet.settled) : { cents: 0n };
  };
  const raise = (bet: PayTable): void => {
    sound("chip");
    open?.raiseSide(bet.name);
    setShown(bet);
  };
  return (
    <>
      <fieldset class="side-bets" aria-label={t("side.title")}>
        {rules.sideBets.map((bet) => {
          const stake = stakeOn(bet.name);
          return (
            <button
              key={bet.name}
              type="button"
              class={`spot ${stake.cents ? "staked" : ""} ${(stake.net ?? 0n) > 0n ? "won" : ""}`}
              disabled={!open?.possible || !open.limits.sideBets}
              onClick={() => raise(bet)}
              onPointerEnter={() => setShown(bet)}
            >
              <Marked name={sideName(bet.name)} stake={stake} />
            </button>
          );
        })}
        <SheetButton title={t("felt.pay_tables")} label={t("felt.pays")} icon="info" look="aid">
          {rules.sideBets.map((bet) => (
            <Pays key={bet.name} table={table} bet={bet} />
          ))}
        </SheetButton>
      </fieldset>
      {shown && (
        <div class="plaque" aria-hidden="true">
          <Pays table={table} bet={shown} />
        </div>
      )}
    </>
  );
}
