import "@/games/picking/picking.css";
import "./summit.css";
import "./count.css";
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { type Rules as AnyRules, type Steps as AnySteps, StepsSchema as AnyStepsSchema } from "@gen/dealer/v1/table_pb";
import { Phase, type Rules, RulesSchema, Step_Kind, type Steps, StepsSchema } from "@gen/summit/v1/summit_pb";
import { points } from "@/games/picking/hands";
import type { Beat } from "@/table/follower";
import type { Game, GameKind } from "@/table/game";
import type { Table } from "@/table/table";
import { t } from "@/words/words";
import { Ascent } from "./ascent";
import { Aids, interlude, Moves } from "./Controls";
import { countUp, finishMs } from "./count";
import { Felt } from "./Felt";
import { opening, redo } from "./record";
import { describe, tellHeight, tellRung, tellScore, tellStage, tellTwist } from "./tell";
import { spoken } from "./wording";

const rulesOf = ({ game }: AnyRules): Rules => (game.case === "summit" ? game.value : create(RulesSchema));
const stepsOf = ({ game }: AnySteps): Steps => (game.case === "summit" ? game.value : create(StepsSchema));
const wrap = (value: MessageInitShape<typeof StepsSchema>): AnySteps =>
  create(AnyStepsSchema, { game: { case: "summit", value } });

function beats(any: AnySteps): Beat[] {
  const { steps, run } = stepsOf(any);
  if (run) {
    const { move, scored } = steps[0] ?? {};
    // Each beat of a count is a step of no kind, with the score so far.
    const counted = (scored ? countUp(scored) : []).map(({ scored: part, pauseMs }) => ({
      steps: wrap({ steps: [{ move, scored: part }] }),
      pauseMs,
      dealsCard: false,
    }));
    const dealsCard = steps.some(({ kind }) => kind === Step_Kind.DRAWN);
    return [...counted, { steps: any, pauseMs: scored ? finishMs(scored) : 0, dealsCard }];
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
  return {
    load({ view, lastResult }) {
      const last = lastResult?.outcome;
      ascent.load(view.case === "summit" ? view.value : undefined, last?.case === "summit" ? last.value : undefined);
      if (run.value.phase !== Phase.PLAYING) return;
      const hand = t("ladder.hand", { cards: spoken(run.value.hand) });
      table.tell(
        [tellRung(run.value), tellTwist(run.value, ascent.phrases.value), tellScore(run.value), hand].join(" "),
      );
    },
    start: () => ascent.load(opening(rules)),
    follow: (steps) => ascent.follow(stepsOf(steps)),
    settle({ outcome: last }) {
      if (last.case === "summit") outcome.value = last.value;
    },
    ask({ question }) {
      if (question.case !== "summit" || !question.value.run || ascent.counting.value) return "";
      const { phase, target, score, playsLeft, discardsLeft, interestStep } = question.value.run;
      const [scene] = ascent.scenes.value;
      if (scene) return scene === "won" ? t("summit.ask.won") : "";
      if (ascent.choice.choosing.value) return t("summit.ask.cards");
      if (phase === Phase.SHOPPING)
        return t(ascent.tip.value ?? "climb.shop", { target: points(target), n: interestStep });
      return t("ladder.ask.play", {
        need: points(target - score),
        plays: t("ladder.rules.plays", { count: playsLeft }),
        discards: t("ladder.rules.discards", { count: discardsLeft }),
      });
    },
    progress() {
      const which = rules.daily ? [t("summit.daily")] : describe(rules).slice(1);
      return ascent.open ? [...which, tellStage(run.value, rules)].join(" · ") : undefined;
    },
    interlude: (sitting) => interlude(ascent, sitting),
    Felt: ({ sitting }) => <Felt ascent={ascent} sitting={sitting} />,
    Moves: ({ sitting }) => <Moves ascent={ascent} sitting={sitting} />,
    Aids: ({ sitting }) => <Aids ascent={ascent} sitting={sitting} />,
    Recap: () => <small>{tellHeight(run.value.rungsCleared, ascent.rungs)}</small>,
  };
}

export default {
  open,
  beats,
  describe: (rules) => describe(rulesOf(rules)),
  evidence: (any) =>
    wrap({ steps: stepsOf(any).steps.flatMap((step) => (step.kind ? { ...step, scored: undefined, grown: [] } : [])) }),
  redo: (draws, rules, _before, steps) => redo(draws, rulesOf(rules), stepsOf(steps).steps),
} satisfies GameKind;
