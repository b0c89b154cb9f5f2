import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { type Event, EventSchema } from "@gen/dealer/v1/event_pb";
import { type Round, TableSchema } from "@gen/dealer/v1/table_pb";
import type { Game, GameKind } from "./game";
import { Table } from "./table";

const event = (kind: MessageInitShape<typeof EventSchema>["kind"]): Event => create(EventSchema, { kind });

/** Returns a past round as it stood after so many of its beats, and how many it has. `seated` names its players. */
export function replay(
  kind: GameKind,
  round: Round,
  upTo = Number.POSITIVE_INFINITY,
  seated: { position: number; name: string; tag: string }[] = [],
): { table: Table<Game>; beats: number } {
  const { tableId: id, tableName: name, rules, bets, result } = round;
  const seats = Math.max(...bets.map(({ position }) => position)) + 1;
  const table = new Table(kind, create(TableSchema, { id, name, settings: { rules, seats, noAdvice: true } }));
  const occupants = bets.map(({ position, amountCents }) => {
    const { name, tag } = seated.find((player) => player.position === position) ?? {};
    return { position, name, tag, betCents: amountCents };
  });
  const beats = round.steps ? kind.beats(round.steps) : [];
  const events = [
    event({ case: "snapshot", value: { position: result?.position, occupants } }),
    event({ case: "roundStarted", value: { round: result?.round, bets } }),
    ...beats.slice(0, upTo).map(({ steps }) => event({ case: "steps", value: steps })),
  ];
  if (upTo >= beats.length) events.push(event({ case: "settled", value: { result } }));
  for (const next of events) table.apply(next, 0);
  return { table, beats: beats.length };
}
