import "@/games/ladder/ladder.css";
import "./summit.css";
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { type Rules as AnyRules, type Steps as AnySteps, StepsSchema as AnyStepsSchema } from "@gen/dealer/v1/table_pb";
import {
  Phase,
  type Rules,
  RulesSchema,
  type Step,
  Step_Kind,
  type Steps,
  StepsSchema,
  ViewSchema,
} from "@gen/summit/v1/summit_pb";
import type { Beat } from "@/table/follower";
import type { Game, GameKind } from "@/table/game";
import type { Table } from "@/table/table";
import { t } from "@/words/words";
import { Ascent } from "./ascent";
import { Aids, Moves } from "./Controls";
import { describe } from "./Ending";
import { Felt } from "./Felt";
import { opening, redo, rungsInStage } from "./record";
import { tellRung, tellScore, tellTwist } from "./tell";
import { points, spoken } from "./wording";

const rulesOf = ({ game }: AnyRules): Rules => (game.case === "summit" ? game.value : create(RulesSchema));
const stepsOf = ({ game }: AnySteps): Steps => (game.case === "summit" ? game.value : create(StepsSchema));
const wrap = (value: MessageInitShape<typeof StepsSchema>): AnySteps =>
  create(AnyStepsSchema, { game: { case: "summit", value } });

/** However many steps a score has, its count takes no more beats than this, and no longer. Its total then stays a while. */
const [maxBeats, countMs, beatMs, savourMs] = [30, 2400, 240, 750];

/** Counts a play's score up, in steps of no kind that carry the firings so far. */
function count({ move, scored }: Step): Beat[] {
  const all = scored?.firings ?? [];
  const length = Math.min(all.length, maxBeats);
  return Array.from({ length }, (_, i) => {
    const firings = all.slice(0, Math.ceil(((i + 1) * all.length) / length));
    const part = i + 1 < length ? { hand: scored?.hand, scoring: scored?.scoring, firings } : scored;
    return {
      steps: wrap({ steps: [{ move, scored: part }] }),
      pauseMs: i && Math.min(beatMs, countMs / length),
      dealsCard: false,
    };
  });
}

function beats(any: AnySteps): Beat[] {
  const { steps, run } = stepsOf(any);
  if (run) {
    const counted = steps.flatMap(count);
    const dealsCard = steps.some(({ kind }) => kind === Step_Kind.DRAWN);
    return [...counted, { steps: any, pauseMs: counted.length && savourMs, dealsCard }];
  }
  // History stops after each move's cards, and again before the shop or the end.
  const stops = [Step_Kind.MOVED, Step_Kind.RUNG_CLEARED, Step_Kind.RUN_OVER];
  const starts = steps.flatMap(({ kind }, i) => (i === 0 || stops.includes(kind) ? i : []));
  return starts.map((start, i) => ({
    steps: wrap({ steps: steps.slice(start, starts[i + 1]) }),
    pauseMs: 0,
    dealsCard: false,
  }));
}

function open(table: Table): Game {
  const ascent = new Ascent(table, rulesOf(table.rules));
  const { run, rules, outcome } = ascent;
  const rungs = rungsInStage * rules.targets.length;
  return {
    load({ view, lastResult }) {
      ascent.show(view.case === "summit" ? view.value : create(ViewSchema));
      ascent.recallBests();
      ascent.lastPlay.value = undefined;
      ascent.earned.value = [];
      outcome.value = lastResult?.outcome.case === "summit" ? lastResult.outcome.value : undefined;
      if (run.value.phase !== Phase.PLAYING) return;
      const hand = t("ladder.hand", { cards: spoken(run.value.hand) });
      table.tell([tellRung(run.value), tellTwist(run.value), tellScore(run.value), hand].join(" "));
    },
    start() {
      ascent.show(opening(rules));
      ascent.recallBests();
      outcome.value = undefined;
    },
    follow: (steps) => ascent.follow(stepsOf(steps)),
    settle({ outcome: last }) {
      if (last.case === "summit") outcome.value = last.value;
    },
    ask({ question }) {
      if (question.case !== "summit" || !question.value.run || ascent.firing.value) return "";
      const { phase, target, score, playsLeft, discardsLeft, rungsCleared } = question.value.run;
      if (ascent.choosing.value) return t("summit.ask.cards");
      if (phase === Phase.SHOPPING)
        return rungsCleared === rungs ? t("summit.ask.won") : t("climb.shop", { target: points(target) });
      return t("ladder.ask.play", {
        need: points(target - score),
        plays: t("ladder.rules.plays", { count: playsLeft }),
        discards: t("ladder.rules.discards", { count: discardsLeft }),
      });
    },
    Felt: ({ sitting }) => <Felt ascent={ascent} sitting={sitting} />,
    Moves: (props) => <Moves ascent={ascent} {...props} />,
    Aids: ({ sitting }) => <Aids ascent={ascent} sitting={sitting} />,
    Recap: () => <small>{t("history.rungs", { n: run.value.rungsCleared, all: rungs })}</small>,
  };
}

export default {
  open,
  beats,
  describe: (rules) => describe(rulesOf(rules)),
  evidence: (any) =>
    wrap({ steps: stepsOf(any).steps.flatMap((step) => (step.kind ? { ...step, scored: undefined } : [])) }),
  redo: (draws, rules, _before, steps) => redo(draws, rulesOf(rules), stepsOf(steps).steps),
} satisfies GameKind;
