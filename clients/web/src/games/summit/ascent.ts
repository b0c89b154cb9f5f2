import { create } from "@bufbuild/protobuf";
import {
  Action,
  type Outcome,
  Phase,
  type Rules,
  type Step,
  Step_Kind,
  type Steps,
  type View,
  ViewSchema,
} from "@gen/summit/v1/summit_pb";
import { computed, signal } from "@preact/signals";
import { sound } from "@/kit/sound";
import { stored } from "@/kit/stored";
import type { Sitting } from "@/table/sitting";
import type { Table } from "@/table/table";
import { type Bests, fetchBests } from "./bests";
import { Choice } from "./choice";
import { heatOf, isTotal } from "./count";
import { itemsOf } from "./items";
import { type Play, playOf, savedPlay, savePlay } from "./play";
import { after, rungsInStage } from "./record";
import { lessonsFor, payerOf, tellStep } from "./tell";
import type { Phrases } from "./wording";

const taught = stored<string[]>("summit.taught", []);

/** A screen that the player sees before the run goes on: a cleared rung's pay, a boss's entrance, or the win. */
export type Scene = "cash" | "boss" | "won";

/** What each view of a run is given. */
export interface Props {
  ascent: Ascent;
  /** Unset unless the player may move. */
  sitting?: Sitting;
}

/** A run as it is drawn. Its views and scores are the dealer's. */
export class Ascent {
  readonly run = signal(create(ViewSchema));
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** The player's bests from before this run. */
  readonly bests = signal<Bests | undefined>(undefined);
  readonly phrases = signal<Phrases>({});
  /** The play that is being counted up, with its steps so far. */
  readonly counting = signal<Play | undefined>(undefined);
  readonly lastPlay = signal<Play | undefined>(undefined);
  /** The steps that paid for the rung just cleared, and the jokers that it used up. */
  readonly earned = signal<Step[]>([]);
  /** The scenes that the player has yet to see. The first is on show. */
  readonly scenes = signal<Scene[]>([]);
  /** The id of a message that this browser has not shown before. */
  readonly tip = signal<string | undefined>(undefined);

  readonly items = computed(() => itemsOf(this.run.value, this.phrases.value));
  readonly choice = new Choice(this.run, this.items);

  constructor(
    readonly table: Table,
    readonly rules: Rules,
  ) {}

  /** How many rungs win the run. */
  get rungs(): number {
    return rungsInStage * this.rules.targets.length;
  }

  get open(): boolean {
    return this.run.value.phase === Phase.PLAYING || this.run.value.phase === Phase.SHOPPING;
  }

  /** Whether the run is the viewer's own and live, as opposed to one that is watched or replayed. */
  get own(): boolean {
    return Boolean(this.table.purse.peek());
  }

  /** Shows a run afresh, or with none the introduction. */
  load(run = create(ViewSchema), outcome?: Outcome): void {
    const justWon = run.phase === Phase.SHOPPING && run.rungsCleared === this.rungs;
    this.choice.clear();
    this.show(run, justWon ? ["won"] : []);
    this.outcome.value = outcome;
    this.lastPlay.value = savedPlay(this.table.info.id, run);
    this.bests.value = undefined;
    // If the bests cannot be had, the summary leaves them out.
    if (this.own) fetchBests().then((bests) => (this.bests.value = bests), Boolean);
  }

  /** Takes one move's steps. A step of no kind, which the dealer never sends, is a beat of a score's count. */
  follow({ steps, run: live }: Steps): void {
    const [first] = steps;
    const before = this.run.value;
    const play = playOf(first, before);
    if (play && first?.kind === Step_Kind.UNSPECIFIED) {
      this.count(play);
      return;
    }
    const run = live ?? steps.reduce((so, step) => after(so, step, this.rules), before);
    if (first?.move?.action === Action.ARRANGE) this.choice.rearrange(first.move.order);
    else this.choice.clear();
    this.earned.value = steps.filter((step) => payerOf(step) || step.kind === Step_Kind.JOKER_SPENT);
    this.show(run, scenesAfter(steps, run));
    this.lastPlay.value = play ?? this.lastPlay.value;
    if (play && first && this.own) savePlay(this.table.info.id, first, before, run);
    for (const step of steps) {
      const line = tellStep(step, before, run, this.phrases.value);
      // A replay shows only its last line, which should be the move's.
      if (line && (live || step.kind !== Step_Kind.DRAWN)) this.table.tell(line);
    }
    const [scene] = this.scenes.value;
    if (scene) sound(({ cash: "win", boss: "omen", won: "fanfare" } as const)[scene]);
  }

  /** Leaves the scene that is on show. */
  proceed(): void {
    this.scenes.value = this.scenes.value.slice(1);
    sound("chip");
  }

  private show(run: View, scenes: Scene[]): void {
    this.run.value = run;
    this.counting.value = undefined;
    if (!this.own) return;
    this.scenes.value = scenes;
    this.tip.value = lessonsFor(run).find((id) => !taught.value.includes(id));
    if (this.tip.value) taught.value = [...taught.value, this.tip.value];
  }

  private count(play: Play): void {
    const { scored } = play;
    this.choice.clear();
    this.counting.value = play;
    if (isTotal(scored)) sound(heatOf(scored) > 3 ? "fanfare" : "swell", 2 * heatOf(scored));
    else sound(scored.firings.at(-1)?.effect?.timesPct ? "swell" : "turn", Math.min(scored.firings.length, 18));
  }
}

function scenesAfter(steps: Step[], { phase, atBoss }: View): Scene[] {
  const had = (kind: Step_Kind): boolean => steps.some((step) => step.kind === kind);
  if (phase === Phase.OVER) return [];
  if (had(Step_Kind.RUN_WON)) return ["won", "cash"];
  if (had(Step_Kind.RUNG_CLEARED)) return ["cash"];
  return had(Step_Kind.RUNG_STARTED) && atBoss ? ["boss"] : [];
}
