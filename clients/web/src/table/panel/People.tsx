import "./people.css";
import type { Occupant } from "@gen/dealer/v1/event_pb";
import type { ComponentChildren, JSX } from "preact";
import { dealer } from "@/dealer/client";
import { useAttempt } from "@/kit/attempt";
import { Button } from "@/kit/Button";
import { Icon } from "@/kit/Icon";
import { signed, tone } from "@/words/format";
import { t } from "@/words/words";
import { DealControls } from "../Between";
import { Avatar } from "../Nameplate";
import { toldApart } from "../names";
import type { Sitting } from "../sitting";
import type { Table } from "../table";
import { isMe } from "./talk";

interface Row {
  tag: string;
  name: string;
  /** Unset for somebody who has left. */
  seat?: Occupant;
  netCents: bigint;
  rounds: number;
}

/** Lists the evening's standings, and then those who have sat down and not yet played. */
function rowsOf(table: Table): Row[] {
  const seated = new Map([...table.occupants.value.values()].map((seat) => [seat.tag, seat]));
  const { people, standings } = table.company;
  const totals = new Map(standings.value.map((standing) => [standing.tag, standing]));
  return [...new Set([...totals.keys(), ...seated.keys()])].filter(Boolean).map((tag) => {
    const person = people.value.get(tag);
    const { netCents = 0n, rounds = 0 } = totals.get(tag) ?? {};
    const name = person ? toldApart(person, people.value.values()) : `#${tag}`;
    return { tag, name, seat: seated.get(tag), netCents, rounds };
  });
}

function Person({ row, onRemove }: { row: Row; onRemove?(): void }): JSX.Element {
  const { seat, rounds, netCents } = row;
  const notes = [
    seat?.owner && t("company.host"),
    seat?.away && t("company.away"),
    !seat && t("company.left"),
    rounds > 0 && t("company.rounds", { count: rounds }),
  ];
  return (
    <li aria-current={isMe(row.tag) || undefined}>
      <Avatar person={seat ?? { name: row.name }} />
      <div>
        <bdi>{row.name}</bdi>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </div>
      {rounds > 0 && <b class={tone(netCents)}>{signed(netCents)}</b>}
      {onRemove && (
        <span class="remove">
          {seat && !seat.owner && (
            <Button class="round" icon="close" onClick={onRemove}>
              {t("company.remove", { name: row.name })}
            </Button>
          )}
        </span>
      )}
    </li>
  );
}

interface Props {
  sitting: Sitting;
  table: Table;
  /** Drawn between the people and the host's controls. */
  children?: ComponentChildren;
}

/** Who is at a named table and how their evening stands, with the host's controls. */
export function People({ sitting, table, children }: Props): JSX.Element {
  const { problem, run } = useAttempt();
  const { name, owned } = table.info;
  const spectators = table.company.spectators.value;
  const remove = (row: Row): void => {
    if (confirm(t("company.remove_ask", { name: row.name })))
      run(() => dealer.controlTable({ name, action: { case: "removeSeat", value: { tag: row.tag } } }));
  };
  const close = (): void => {
    if (confirm(t("play.close_ask"))) run(() => dealer.closeTable({ name }));
  };
  return (
    <>
      <ol class="people" aria-label={t("company.standings")}>
        {rowsOf(table).map((row) => (
          <Person key={row.tag} row={row} onRemove={owned ? () => remove(row) : undefined} />
        ))}
      </ol>
      {spectators > 0 && (
        <small class="audience">
          <Icon name="eye" />
          {t("company.watching", { count: spectators })}
        </small>
      )}
      {children}
      {owned && (
        <fieldset class="host-controls" aria-label={t("company.controls")}>
          <DealControls sitting={sitting} table={table} />
          <Button class="quiet" onClick={close}>
            {t("play.close")}
          </Button>
        </fieldset>
      )}
      {problem}
    </>
  );
}
