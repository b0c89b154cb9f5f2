import { create } from "@bufbuild/protobuf";
import { type Duration, durationMs } from "@bufbuild/protobuf/wkt";
import {
  Challenge,
  type Event,
  type Occupant,
  type Phase,
  type Prompt,
  type Purse,
  type RoundStarted,
  type Settled,
  type Snapshot,
} from "@gen/dealer/v1/event_pb";
import { type Result, type Rules, RulesSchema, type Table as TableInfo } from "@gen/dealer/v1/table_pb";
import { signal } from "@preact/signals";
import { t } from "@/words/words";
import { Company } from "./company";
import type { Follower, Reader } from "./follower";
import { toldApart } from "./names";
import { matchTitle, titleOf } from "./titles";

/** A spectator's position, and the turn while betting is open. */
export const nobody = -1;

const linesKept = 60;

export const netOf = (result: Result): bigint => result.payoutCents - result.stakedCents;

/** Reports whether a round won three times its bet or more. */
export const isBigWin = (result: Result): boolean => result.betCents > 0n && netOf(result) >= 3n * result.betCents;

export function tellResult(result: Result): string {
  const net = netOf(result);
  if (result.stakedCents === 0n) return "";
  return net === 0n
    ? t("table.even")
    : t(net > 0n ? "table.you_win" : "table.you_lose", { amount: net > 0n ? net : -net });
}

/** A kind of game, which can open one for a table. */
export interface Kind<G extends Follower> extends Reader {
  open(table: Table): G;
}

/** What one seat or spectator knows. Events alone change it, and every view reads it. */
export class Table<G extends Follower = Follower> {
  readonly position = signal(nobody);
  readonly occupants = signal<ReadonlyMap<number, Occupant>>(new Map());
  readonly turn = signal(nobody);
  /** Who must bet now, where seats bet one after another. */
  readonly bettor = signal(nobody);
  /** When the running clock began and ends, in Date.now's terms. */
  readonly clock = signal<{ from: number; to: number } | undefined>(undefined);
  readonly paused = signal(false);
  readonly purse = signal<Purse | undefined>(undefined);
  /** The seat's last result, until the next round starts. */
  readonly result = signal<Result | undefined>(undefined);
  /** What has happened, in sentences. */
  readonly lines = signal<{ id: number; text: string }[]>([]);
  readonly company = new Company();
  readonly rules: Rules;
  readonly game: G;
  round = 0n;
  lastBet = 0n;
  lastSides: Record<string, bigint> = {};

  constructor(
    readonly kind: Kind<G>,
    readonly info: TableInfo,
  ) {
    this.rules = info.settings?.rules ?? create(RulesSchema);
    this.game = kind.open(this);
  }

  get seats(): number {
    return this.info.settings?.seats ?? 1;
  }

  /** Its own title or name, its match's, or that of its rules. */
  get title(): string {
    return this.info.settings?.title || this.info.name || matchTitle(this.info.match) || titleOf(this.rules);
  }

  get practice(): boolean {
    return this.info.settings?.practice !== undefined;
  }

  /** Whether the seat plays for table chips. A spectator is told what the table plays for. */
  get tableChips(): boolean {
    return (this.purse.value ?? this.info).tableChips;
  }

  /** Whether the seat is in a round that has not settled. With no bet, only its turn shows that. */
  get staked(): boolean {
    const position = this.position.value;
    return (
      Boolean(this.occupants.value.get(position)?.betCents) || (position !== nobody && position === this.turn.value)
    );
  }

  get challengeOver(): boolean {
    const challenge = this.purse.value?.challenge;
    return challenge === Challenge.WON || challenge === Challenge.LOST;
  }

  name(position: number): string {
    const occupant = this.occupants.value.get(position);
    return occupant?.name ? toldApart(occupant, this.occupants.value.values()) : t("table.seat", { n: position + 1 });
  }

  tell(text: string): void {
    const lines = this.lines.peek();
    this.lines.value = [...lines.slice(1 - linesKept), { id: (lines.at(-1)?.id ?? 0) + 1, text }];
  }

  /** Words a prompt. */
  ask(prompt: Prompt): string {
    const { question, balanceCents: balance } = prompt;
    if (question.case === "challengeOver") {
      return t(question.value.challenge === Challenge.WON ? "challenge.won" : "challenge.lost", { balance });
    }
    if (question.case !== "bet") return this.game.ask(prompt);
    const { minCents: min, maxCents: max } = question.value;
    if (question.value.mayPlayFree && (max < min || max === 0n)) return t("prompt.only_free");
    return max < min ? t("prompt.broke", { balance, min }) : t("bet.ask", { min, max });
  }

  /** Takes in an event that arrived at a time. */
  apply(event: Event, at: number): void {
    const { kind } = event;
    this.company.apply(event, this.position.value);
    switch (kind.case) {
      case "snapshot":
        this.load(kind.value, at);
        break;
      case "prompt":
        this.open(kind.value, at);
        break;
      case "settled":
        this.settle(kind.value);
        break;
      case "pause":
        this.paused.value = kind.value.paused;
        this.clock.value = undefined;
        break;
      case "missed":
        this.tell(this.company.missed.value);
        break;
      case "steps":
        this.game.follow(kind.value);
        break;
      case "occupant":
        this.occupy(kind.value);
        break;
      case "vacated":
        this.tell(t("table.leaves", { name: this.name(kind.value.position) }));
        this.seat([...this.occupants.value.values()].filter(({ position }) => position !== kind.value.position));
        break;
      case "phase":
        this.enter(kind.value, at);
        break;
      case "roundStarted":
        this.start(kind.value);
        break;
      case "shoeCommitted":
        this.game.shuffle?.();
        break;
      case "purse":
        if (kind.value.tableChips !== this.tableChips)
          this.tell(t(kind.value.tableChips ? "table.table_chips" : "table.own_chips"));
        if (kind.value.challenge === Challenge.OPEN && this.challengeOver) this.startAfresh();
        this.purse.value = kind.value;
    }
  }

  /** A new run does not open with the last one's final bet, which was often all that the player had. */
  private startAfresh(): void {
    this.result.value = undefined;
    this.lastBet = 0n;
    this.lastSides = {};
  }

  private seat(occupants: Occupant[]): void {
    this.occupants.value = new Map(occupants.map((occupant) => [occupant.position, occupant]));
  }

  private load(snapshot: Snapshot, at: number): void {
    this.position.value = snapshot.position;
    this.purse.value = snapshot.purse;
    this.paused.value = false;
    this.result.value = undefined;
    if (snapshot.phase) this.enter(snapshot.phase, at);
    this.seat(snapshot.occupants);
    this.lastBet =
      this.occupants.value.get(snapshot.position)?.betCents || snapshot.lastResult?.betCents || this.lastBet;
    this.game.load(snapshot);
    if (snapshot.prompt) this.open(snapshot.prompt, at);
  }

  private wind(left: Duration | undefined, at: number): void {
    this.clock.value = left && { from: at, to: at + durationMs(left) };
  }

  private open(prompt: Prompt, at: number): void {
    if (this.purse.value) this.purse.value = { ...this.purse.value, balanceCents: prompt.balanceCents };
    this.wind(prompt.timeLeft, at);
    const seconds = prompt.timeLeft && t("prompt.seconds", { count: Math.ceil(durationMs(prompt.timeLeft) / 1000) });
    this.tell(seconds ? `${this.ask(prompt)} ${seconds}` : this.ask(prompt));
  }

  private enter(phase: Phase, at: number): void {
    if (phase.turn === undefined) {
      // In the same round, only the clock has started, or in a match the next seat bets.
      const again = phase.bettor === undefined ? { sittingOut: false } : {};
      const cleared = phase.round === this.round ? again : { sittingOut: false, betCents: 0n };
      this.seat([...this.occupants.value.values()].map((occupant) => ({ ...occupant, ...cleared })));
    }
    this.round = phase.round;
    this.turn.value = phase.turn ?? nobody;
    this.bettor.value = phase.bettor ?? nobody;
    this.wind(phase.timeLeft, at);
  }

  private occupy(occupant: Occupant): void {
    const { position, betCents: bet } = occupant;
    const name = toldApart(occupant, this.occupants.value.values());
    if (position !== this.position.value) {
      if (!this.occupants.value.has(position)) this.tell(t("table.sits_down", { name }));
      else if (bet) this.tell(t("table.bets", { name, bet }));
    }
    this.seat([...this.occupants.value.values(), occupant]);
  }

  private start(round: RoundStarted): void {
    this.result.value = this.clock.value = undefined;
    this.bettor.value = nobody;
    this.game.start(round);
    const mine = round.bets.find(({ position }) => position === this.position.value);
    const bet = mine?.amountCents;
    if (mine) this.lastSides = Object.fromEntries(mine.sideBets.map(({ name, amountCents }) => [name, amountCents]));
    this.lastBet = bet ?? this.lastBet;
    const opening = t("table.round", { round: Number(round.round) });
    this.tell(bet ? `${opening} ${t("table.you_bet", { bet })}` : opening);
  }

  private settle({ result, purse }: Settled): void {
    if (!result) return;
    this.result.value = result;
    this.purse.value = purse ?? this.purse.value;
    this.game.settle?.(result);
    this.tell(
      purse ? `${tellResult(result)} ${t("bet.balance", { balance: purse.balanceCents })}` : tellResult(result),
    );
  }
}
