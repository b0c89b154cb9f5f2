import { toBinary } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import type { Event, Prompt, RoundStarted, Snapshot } from "@gen/dealer/v1/event_pb";
import { RulesSchema, type Shoe, StepsSchema } from "@gen/dealer/v1/table_pb";
import { signal } from "@preact/signals";
import type { Table } from "@/table/table";
import { t } from "@/words/words";
import { addNote, amendNote, findNote } from "./notebook";

const seedBytes = 16;

/** Writes one seat's commitments, seeds and cards in the notebook. At practice, where cards may be stacked, it rests. */
export class Witness {
  /** The live shoe. */
  readonly shoe = signal<Shoe | undefined>(undefined);
  private rules = "";
  /** The shoe that the last bet was placed on. Its round must come from that one, whatever is committed afterwards. */
  private betOn?: string;
  /** The shoe of the round in play, if that has been seen from its start. */
  private following?: string;

  constructor(private readonly alarm: () => void) {}

  /** Notes the commitment before a bet goes out, and returns the bet's seed if it takes one. */
  bet({ question, round }: Prompt): Uint8Array | undefined {
    const shoe = this.shoe.value;
    if (!shoe) return undefined;
    const id = base64Encode(shoe.id);
    this.betOn = id;
    if (!findNote(id)) {
      addNote({ id, commitment: base64Encode(shoe.commitment), rules: this.rules, at: Date.now(), rounds: [] });
    }
    if (question.case !== "bet" || !question.value.takesSeed) return undefined;
    // An earlier try may yet be the one that counts, so a shoe keeps its seed.
    const bytes = findNote(id)?.seed?.bytes ?? base64Encode(crypto.getRandomValues(new Uint8Array(seedBytes)));
    amendNote(id, () => ({ seed: { bytes, round: Number(round), taken: false } }));
    return base64Decode(bytes);
  }

  /** Takes each event just before the table does. */
  observe(table: Table, { kind }: Event): void {
    if (table.practice) return;
    if (kind.case === "snapshot") this.sitDown(table, kind.value);
    else if (kind.case === "shoeCommitted") this.shoe.value = kind.value;
    else if (kind.case === "roundStarted") this.start(table, kind.value);
    else if (kind.case === "shoeRetired") void this.retire(table, kind.value);
    else if (kind.case === "steps" && this.following) {
      const steps = base64Encode(toBinary(StepsSchema, table.kind.evidence?.(kind.value) ?? kind.value));
      amendNote(this.following, ({ rounds }) => ({
        rounds: rounds.map((round) => (round === rounds.at(-1) ? { ...round, steps: [...round.steps, steps] } : round)),
      }));
    }
  }

  private sitDown(table: Table, { shoe, phase, position, occupants, lastResult }: Snapshot): void {
    this.shoe.value = shoe;
    this.rules = base64Encode(toBinary(RulesSchema, table.rules));
    this.betOn = this.following = undefined;
    const dealtIn = phase?.turn !== undefined && occupants.some((one) => one.position === position && one.betCents);
    const round = dealtIn ? phase.round : lastResult?.round;
    if (shoe && round) this.tookBet(base64Encode(shoe.id), round);
  }

  private tookBet(id: string, round: bigint): void {
    amendNote(id, ({ seed }) => (seed?.round === Number(round) ? { seed: { ...seed, taken: true } } : {}));
  }

  private start(table: Table, { round, bets }: RoundStarted): void {
    const dealtIn = bets.some(({ position }) => position === table.position.value);
    this.following = dealtIn ? (this.betOn ?? base64Encode(this.shoe.value?.id ?? new Uint8Array())) : undefined;
    if (!this.following) return;
    this.tookBet(this.following, round);
    amendNote(this.following, ({ rounds }) => ({
      rounds: [...rounds, { before: table.game.dealt?.() ?? 0, steps: [] }],
    }));
  }

  private async retire(table: Table, shoe: Shoe): Promise<void> {
    // If the checker cannot be fetched now, the shoe stays in the notebook, and is checked from there.
    const checker = await import("./check").catch(() => undefined);
    const verdict = await checker?.check(shoe, async () => table.kind);
    if (verdict?.fault) this.alarm();
    else if (verdict) table.tell(t("shoe.verified"));
  }
}
