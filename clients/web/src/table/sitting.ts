import { create } from "@bufbuild/protobuf";
import { type Event, EventSchema, type Prompt, type Snapshot } from "@gen/dealer/v1/event_pb";
import type { Match } from "@gen/dealer/v1/match_pb";
import { Reason } from "@gen/dealer/v1/reason_pb";
import { batch, computed, signal } from "@preact/signals";
import { type Ask, type FeltwireError, type Place, TableStream } from "feltwire";
import { followEntries } from "@/app/entries";
import { link } from "@/app/route";
import { connection } from "@/dealer/client";
import { explain, explainReason } from "@/dealer/errors";
import { Witness } from "@/fairness/witness";
import { sound } from "@/kit/sound";
import { list, t } from "@/words/words";
import type { Follower } from "./follower";
import { Pacer } from "./pacer";
import { isBigWin, type Kind, netOf, nobody, Table, tellResult } from "./table";
import { Wager } from "./wager";
import { forgetRound, missedResult, rememberRound } from "./waiting";

export type { Ask };

/** How long a match's table stays on view once it has ended. */
const lastLookMs = 2500;
/** The dealer answers faster than a finger lifts, so the second half of a double tap would meet the next prompt. */
const doubleTapMs = 350;
/** Where the next prompt can stake chips or end a new hand, a slower second tap is dropped too. */
export const lateTapMs = 700;

/** A player's or a spectator's time at one table: the stream, the open prompt, and the Table that they feed. */
export class Sitting<G extends Follower = Follower> {
  readonly table = signal<Table<G> | undefined>(undefined);
  readonly prompt = signal<Prompt | undefined>(undefined);
  /** The open prompt, once it may be put to the player. One about the next round waits until the last has been shown. */
  readonly asked = computed(() => {
    const prompt = this.prompt.value;
    const betweenRounds = prompt?.question.case === "bet" || prompt?.question.case === "challengeOver";
    return betweenRounds && prompt !== this.shownPrompt.value ? undefined : prompt;
  });
  readonly reconnecting = signal(false);
  readonly match = signal<Match | undefined>(undefined);
  /** Why the sitting is over. */
  readonly ended = signal<{ text: string; reason?: Reason } | undefined>(undefined);
  /** Something to notice, until the player's next command. */
  readonly remark = signal<{ text: string; bad: boolean } | undefined>(undefined);
  readonly witness = new Witness(() => this.say(t("fair.alarm"), true));
  /** Each is called with every event, as it is shown. */
  readonly listeners = new Set<(event: Event) => void>();
  /** Taps on the answers are dropped until then, in performance.now's terms. */
  readonly guardedUntil = signal<number | undefined>(undefined);

  private readonly shownPrompt = signal<Prompt | undefined>(undefined);
  private readonly wager = signal<Wager | undefined>(undefined);
  private readonly stream: TableStream;
  private readonly pacer = new Pacer();
  private readonly href = location.hash;
  private inbox = Promise.resolve();
  private answered = false;
  private leaving = false;

  /** Takes a seat or watches. */
  constructor(
    place: Place,
    private readonly loadGame: (name?: string) => Promise<Kind<G>>,
  ) {
    this.stream = new TableStream(connection, place, {
      events: (events) => {
        const at = Date.now();
        this.inOrder(() => this.receive(events, at));
      },
      lost: (why) => this.inOrder(() => this.interrupt(why, true)),
      ended: (why) => this.inOrder(() => this.interrupt(why, false)),
    });
    // A solo table's game is known already, so its scripts come while the socket opens. sitDown reports any failure.
    const game = typeof place === "object" && "settings" in place && place.settings?.rules?.game?.case;
    if (game) loadGame(game).catch(() => {});
  }

  /** The bet that the player is choosing now. */
  get openWager(): Wager | undefined {
    return this.asked.value?.question.case === "bet" ? this.wager.value : undefined;
  }

  /** The bet that the player is choosing, or has placed while other seats choose theirs. */
  get nextWager(): Wager | undefined {
    const table = this.table.value;
    return table?.staked && this.wager.value?.round === table.round ? this.wager.value : this.openWager;
  }

  /** Whether the player has changed or placed their bet for the round after the last result. */
  get betBegun(): boolean {
    const table = this.table.value;
    return Boolean(this.openWager?.changed || (table?.staked && table.round !== table.result.value?.round));
  }

  /** Drops taps for a moment, as the answers on show are being replaced. */
  guard(ms = doubleTapMs): void {
    this.guardedUntil.value = Math.max(performance.now() + ms, this.guardedUntil.peek() ?? 0);
  }

  /** Answers the open prompt, once. It reports whether it did. */
  answer(kind: Ask): boolean {
    const prompt = this.prompt.value;
    if (!prompt || this.answered) return false;
    this.pacer.flush();
    if (kind.case === "bet") kind.value.seed = this.witness.bet(prompt);
    if (!this.stream.send(kind, prompt.turnId)) return false;
    if (kind.case === "bet") this.remember(prompt.round);
    this.answered = true;
    this.guard(kind.case === "bet" || kind.case === "refill" || kind.case === "again" ? lateTapMs : doubleTapMs);
    this.remark.value = undefined;
    return true;
  }

  /** Sends a command that answers no prompt. */
  send(kind: Ask): boolean {
    return this.stream.send(kind);
  }

  /** Shows at once all that is waiting to be shown. */
  hurry(): void {
    this.pacer.flush();
  }

  say(text: string, bad = false): void {
    this.remark.value = { text, bad };
    this.table.value?.tell(text);
  }

  /** Gives up the seat. At a table with a clock, an open hand then stands. */
  leave(): void {
    if (this.leaving) return;
    this.leaving = true;
    const info = this.table.value?.info;
    if (info?.settings?.turnClock && this.table.value?.position.value !== nobody) forgetRound(info.id);
    this.stream.leave();
  }

  /** Ends the sitting as its page goes. A seat with chips on the table is kept, for the player to come back to. */
  dispose(): void {
    this.pacer.flush();
    if (this.leaving) return;
    if (this.table.value?.staked || this.answered) this.close();
    else this.leave();
  }

  /** Runs a step after those that came before it, since a Snapshot must wait for its game's code. */
  private inOrder(step: () => void | Promise<void>): void {
    this.inbox = this.inbox.then(step).catch((error) => this.end(explain(error)));
  }

  /** Shows why the events have stopped, for now or for good. */
  private interrupt(why: FeltwireError, comingBack: boolean): void {
    if (why.reason === Reason.MATCH_WAITING || why.reason === Reason.MATCH_OVER) {
      this.showStandings();
    } else if (comingBack) {
      this.reconnecting.value = true;
      this.closePrompt();
    } else {
      this.end(explain(why), why.reason);
    }
  }

  private close(): void {
    this.stream.close();
    this.closePrompt();
    this.pacer.flush();
  }

  private end(text: string, reason?: Reason): void {
    this.close();
    if (reason === Reason.TABLE_NOT_FOUND || reason === Reason.TABLE_CLOSED || reason === Reason.REMOVED)
      forgetRound(this.href);
    this.ended.value ??= { text, reason };
  }

  /** Goes to the page of a match that has no table for the player. */
  private showStandings(): void {
    this.stream.close();
    this.closePrompt();
    forgetRound(this.href);
    this.pacer.add(0, () => {
      const page = link("match", { name: this.match.value?.name ?? "", played: "1" });
      setTimeout(() => location.hash === this.href && location.replace(page), this.table.value ? lastLookMs : 0);
    });
  }

  private closePrompt(): void {
    this.answered = false;
    this.prompt.value = undefined;
  }

  private remember(round: bigint): void {
    const table = this.table.value;
    if (!table || table.practice) return;
    const progress = table.game.progress?.();
    rememberRound({ tableId: table.info.id, round: Number(round), label: table.title, progress, href: this.href });
  }

  private async receive(events: Event[], at: number): Promise<void> {
    for (const event of events) {
      if (event.kind.case === "snapshot") await this.sitDown(event, event.kind.value, at);
      else batch(() => this.take(event, at));
    }
  }

  private async sitDown(event: Event, snapshot: Snapshot, at: number): Promise<void> {
    const { table: info } = snapshot;
    if (!info) return;
    const rules = info.settings?.rules;
    const kind = await this.loadGame(rules?.game.case);
    const [missed, placard] = await Promise.all([
      snapshot.position === nobody ? undefined : missedResult(snapshot),
      // The table can be played without its welcome's list of rules.
      this.table.value?.info.id === info.id || !rules ? [] : Promise.resolve(kind.describe(rules)).catch(() => []),
    ]);
    this.pacer.flush();
    batch(() => {
      const before = this.table.value;
      const table = before?.info.id === info.id ? before : new Table(kind, info);
      this.table.value = table;
      if (table !== before) {
        table.tell(t("table.welcome", { title: table.title, rules: list(placard) }));
      }
      this.closePrompt();
      this.prompt.value = snapshot.prompt;
      this.show(table, event, at);
      if (missed) {
        table.apply(create(EventSchema, { kind: { case: "settled", value: { result: missed } } }), at);
        this.say(t("play.missed", { result: tellResult(missed) }));
      } else if (table.staked) {
        this.remember(table.round);
        if (table.turn.value !== nobody) this.say(t("table.resumed"));
      } else if (this.reconnecting.value && before) {
        this.say(t(before === table ? "play.back" : "play.afresh"));
      }
      if (!table.staked && snapshot.position !== nobody) forgetRound(info.id, this.href);
      this.reconnecting.value = false;
    });
  }

  /** Acts at once on what an event means for the prompt, and queues its picture. */
  private take(event: Event, at: number): void {
    const { kind } = event;
    const table = this.table.value;
    const position = table?.position.value;
    const open = this.prompt.value;
    if (kind.case === "match") this.pacer.add(0, () => (this.match.value = kind.value));
    if (kind.case === "matchStarted") void followEntries();
    if (!table) return;
    if (
      kind.case === "prompt" ||
      kind.case === "roundStarted" ||
      kind.case === "settled" ||
      (kind.case === "refusal" && kind.value.turnId === open?.turnId) ||
      (kind.case === "occupant" &&
        kind.value.position === position &&
        (kind.value.betCents || kind.value.sittingOut)) ||
      (kind.case === "phase" && open?.question.case !== "bet" && kind.value.turn !== position)
    ) {
      this.closePrompt();
    }
    if (kind.case === "prompt") this.prompt.value = kind.value;
    // A refusal with no turn is the chat's, and the chat shows it.
    if (kind.case === "refusal" && kind.value.turnId) this.say(explainReason(kind.value), true);
    if (kind.case !== "steps") {
      this.pacer.add(0, () => this.show(table, event, at));
      return;
    }
    for (const { steps, pauseMs, dealsCard } of table.kind.beats(kind.value)) {
      this.pacer.add(pauseMs, () => {
        if (dealsCard) sound("card");
        this.show(table, { ...event, kind: { case: "steps", value: steps } }, at);
      });
    }
  }

  /** Notes that the picture has reached a prompt. A bet that is asked for again stays as the player left it. */
  private present(table: Table, prompt: Prompt): void {
    const { question, round } = prompt;
    const wager = this.wager.value;
    if (question.case === "bet" && (wager?.round !== round || wager.limits.maxCents !== question.value.maxCents))
      this.wager.value = new Wager(table, round, question.value);
    this.shownPrompt.value = prompt;
  }

  private show(table: Table, event: Event, at: number): void {
    const { kind } = event;
    this.witness.observe(table, event);
    table.apply(event, at);
    if (kind.case === "prompt") this.present(table, kind.value);
    if (kind.case === "snapshot" && kind.value.prompt) this.present(table, kind.value.prompt);
    if (kind.case === "settled") {
      forgetRound(table.info.id);
      if (kind.value.result && netOf(kind.value.result) > 0n) sound(isBigWin(kind.value.result) ? "fanfare" : "win");
    }
    if (kind.case === "prompt" && table.game.progress?.()) this.remember(table.round);
    if (kind.case === "prompt" && table.seats > 1) sound("turn");
    for (const listen of this.listeners) listen(event);
  }
}
