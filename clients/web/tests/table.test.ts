import { readFileSync } from "node:fs";
import { fromJson, type JsonValue } from "@bufbuild/protobuf";
import { ViewSchema } from "@gen/blackjack/v1/blackjack_pb";
import { EventSchema } from "@gen/dealer/v1/event_pb";
import { expect, test, vi } from "vitest";
import type { Table } from "@/table/table";

// The terminal reads the same fixture, whose README describes it.
const scenes: { name: string; moments: { event: JsonValue; table?: string; felt?: JsonValue }[] }[] = JSON.parse(
  readFileSync("../testdata/tables.json", "utf8"),
);

// The reducers run here without a page. Their modules need these few parts of one to load.
vi.stubGlobal("navigator", { languages: ["en"] });
vi.stubGlobal("location", { href: "http://localhost/" });
vi.stubGlobal("addEventListener", () => {});
const tables = await import("@/table/table");
const { follow } = await import("@/games/blackjack/follow");
vi.unstubAllGlobals();

function describeTable(table: Table): string {
  const result = table.result.value;
  const occupants = [...table.occupants.value.values()].sort((a, b) => a.position - b.position);
  return [
    `turn ${table.turn.value}, balance ${table.purse.value?.balanceCents}, last bet ${table.lastBet}`,
    table.staked && "staked",
    table.paused.value && "paused",
    result && `net ${tables.netOf(result)}`,
    ...occupants.map(({ position, sittingOut, betCents }) =>
      sittingOut ? `seat ${position} sits out` : `seat ${position} bets ${betCents}`,
    ),
  ]
    .filter(Boolean)
    .join(", ");
}

test.each(scenes)("$name", ({ moments }) => {
  const first = fromJson(EventSchema, moments[0]?.event ?? {}).kind;
  if (first.case !== "snapshot" || !first.value.table) throw new Error("a scene starts with a snapshot");
  const table = new tables.Table({ open: follow, describe: () => [], beats: () => [] }, first.value.table);
  for (const [i, moment] of moments.entries()) {
    table.apply(fromJson(EventSchema, moment.event), 0);
    if (moment.table) expect(describeTable(table), `moment ${i}`).toBe(moment.table);
    // No step says whose hand is next, so the active hand comes from prompts.
    const felt = moment.felt && { ...fromJson(ViewSchema, moment.felt), activeHand: 0 };
    if (felt) expect({ ...table.game.view.value, activeHand: 0 }, `moment ${i}`).toEqual(felt);
  }
});
