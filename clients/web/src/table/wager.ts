import type { BetPrompt } from "@gen/dealer/v1/event_pb";
import { signal } from "@preact/signals";
import { t } from "@/words/words";
import { type Sides, sumOf } from "./sides";
import type { Table } from "./table";

const usualCents = 1000n;

type Limits = Pick<BetPrompt, "minCents" | "maxCents">;

/** A bet as the player has left it. */
interface Entry {
  /** The amount exactly as it was typed, so that a slip is pointed out and never turned into another number. */
  text: string;
  sides: Sides;
  /** What wrote the amount. More of the same adds to it, and anything else starts afresh. */
  by?: "chips" | "typing";
}

const clamp = (cents: bigint, { minCents, maxCents }: Limits): bigint =>
  cents < minCents ? minCents : cents > maxCents ? maxCents : cents;

const written = (cents: bigint): string => String(cents / 100n);

/** Reads whole chips, such as "25", "1,000" or "25.00", as cents. */
export function parseBet(text: string): bigint | undefined {
  const whole = /^(\d+|\d{1,3}(?:,\d{3})+)(?:\.0{0,2})?$/.exec(text.normalize("NFKC").trim())?.[1];
  return whole === undefined ? undefined : 100n * BigInt(whole.replaceAll(",", ""));
}

/** Returns the next round amount above or below one. */
function nextStop(from: bigint, up: boolean, limits: Limits): bigint {
  const stops = [limits.minCents];
  for (let unit = 1n; 100n * unit < limits.maxCents; unit *= 10n) {
    stops.push(100n * unit, 100n * ((5n * unit) / 2n), 500n * unit);
  }
  const sorted = [...stops, limits.maxCents].map((stop) => clamp(stop, limits)).sort((a, b) => Number(a - b));
  return (up ? sorted.find((stop) => stop > from) : sorted.findLast((stop) => stop < from)) ?? clamp(from, limits);
}

/** The bet that a player is putting together for one round. The bet box and the felt both show it and change it. */
export class Wager {
  /** Every change so far, so that each can be undone. */
  private readonly changes = signal<Entry[]>([]);
  private readonly first: Entry;
  private readonly last?: Entry;
  /** It is undefined at a table with no limit. */
  private readonly balance?: bigint;

  constructor(
    table: Table,
    readonly round: bigint,
    readonly limits: BetPrompt,
  ) {
    const { lastBet, purse } = table;
    const sides = limits.sideBets ? table.lastSides : {};
    this.balance = purse.value?.unlimited ? undefined : purse.value?.balanceCents;
    this.last = lastBet > 0n ? { text: written(lastBet), sides } : undefined;
    // The whole balance is never suggested, unless it is the minimum bet.
    const leavesChips = (cents: bigint): boolean => this.balance === undefined || cents < this.balance;
    const suits = (cents: bigint): boolean => cents > 0n && cents === clamp(cents, limits) && leavesChips(cents);
    const cents = [lastBet, usualCents].find(suits) ?? limits.minCents;
    this.first = { text: written(cents), sides: leavesChips(cents + sumOf(sides)) ? sides : {} };
  }

  private get entry(): Entry {
    return this.changes.value.at(-1) ?? this.first;
  }

  get text(): string {
    return this.entry.text;
  }

  /** The opening bet, or 0 if its text is no amount. */
  get cents(): bigint {
    return parseBet(this.text) ?? 0n;
  }

  get sides(): Sides {
    return this.entry.sides;
  }

  /** Whether any bet is within the limits and the balance. */
  get possible(): boolean {
    return this.limits.maxCents >= this.limits.minCents && this.limits.maxCents > 0n;
  }

  get changed(): boolean {
    return this.changes.value.length > 0;
  }

  /** Whether there is a last bet, and this one differs from it. */
  get mayRebet(): boolean {
    const { last, sides } = this;
    if (!last) return false;
    const differs = (name: string): boolean => (sides[name] ?? 0n) !== (last.sides[name] ?? 0n);
    return this.cents !== parseBet(last.text) || Object.keys({ ...sides, ...last.sides }).some(differs);
  }

  /** Says why the bet cannot be placed, if it cannot. */
  get problem(): string | undefined {
    const { minCents: min, maxCents: max } = this.limits;
    if (parseBet(this.text) === undefined) return t("bet.whole", { min, max });
    if (this.cents < min) return t("bet.too_low", { min });
    if (this.balance !== undefined && !this.covers(this.sides)) return t("bet.too_dear", { balance: this.balance });
    return this.cents > max ? t("bet.too_high", { max }) : undefined;
  }

  type(text: string): void {
    this.change({ text, by: "typing" });
  }

  /** Takes a key that was pressed outside the amount's box. */
  typeKey(key: string): void {
    this.type((this.entry.by === "typing" ? this.text : "") + key);
  }

  addChip(worth: bigint): void {
    const cents = this.entry.by === "chips" ? this.cents + worth : worth;
    this.change({ text: written(clamp(cents, this.limits)), by: "chips" });
  }

  choose(cents: bigint): void {
    this.change({ text: written(cents) });
  }

  step(up: boolean): void {
    this.choose(nextStop(this.cents, up, this.limits));
  }

  /** Doubles the bet, and each side bet as far as its limit. */
  double(): void {
    const most = this.limits.sideBets?.maxCents ?? 0n;
    const sides = Object.entries(this.sides).map(([name, cents]) => [name, 2n * cents > most ? most : 2n * cents]);
    this.change({ text: written(2n * this.cents), sides: Object.fromEntries(sides), by: "chips" });
  }

  /** Past the most that the table or the balance allows, a side bet starts again from nothing. */
  raiseSide(name: string): void {
    if (!this.limits.sideBets) return;
    const now = this.sides[name] ?? 0n;
    const raised = { ...this.sides, [name]: nextStop(now, true, this.limits.sideBets) };
    const sides = raised[name] !== now && this.covers(raised) ? raised : { ...this.sides, [name]: 0n };
    this.change({ sides, by: this.entry.by });
  }

  rebet(): void {
    this.change({ ...this.last });
  }

  clear(): void {
    this.change({ text: written(this.limits.minCents), sides: {} });
  }

  undo(): void {
    this.changes.value = this.changes.value.slice(0, -1);
  }

  private covers(sides: Sides): boolean {
    return this.balance === undefined || this.cents + sumOf(sides) <= this.balance;
  }

  private change(entry: Partial<Entry>): void {
    this.changes.value = [...this.changes.value, { text: this.text, sides: this.sides, ...entry }];
  }
}
