import "@/games/picking/picking.css";
import "./ladder.css";
import { create } from "@bufbuild/protobuf";
import { type Rules as AnyRules, type Steps, StepsSchema } from "@gen/dealer/v1/table_pb";
import {
  ChipTableSchema,
  type Rules,
  RulesSchema,
  Stage,
  type Step,
  Step_Kind,
  ViewSchema,
} from "@gen/ladder/v1/ladder_pb";
import { AnotherRun } from "@/games/picking/Controls";
import { cardNames } from "@/kit/cards";
import type { Game, GameKind } from "@/table/game";
import type { Table } from "@/table/table";
import { t, word } from "@/words/words";
import { Aids, Moves } from "./Controls";
import { Climb } from "./climb";
import { Felt } from "./Felt";
import { after, redo, rungsCleared, tellRung, tellScore, tellStep } from "./run";

const rulesOf = ({ game }: AnyRules): Rules => (game.case === "ladder" ? game.value : create(RulesSchema));
const stepsOf = ({ game }: Steps): Step[] => (game.case === "ladder" ? game.value.steps : []);

/** The play that clears a rung stays in sight for this long, before the deck takes its place. */
const savourMs = 900;

function open(table: Table): Game {
  const climb = new Climb(table, rulesOf(table.rules));
  const { run, lastPlay, rules } = climb;
  return {
    load({ view }) {
      run.value = view.case === "ladder" ? view.value : create(ViewSchema);
      lastPlay.value = undefined;
      climb.selection.clear();
      if (run.value.stage !== Stage.PLAYING) return;
      table.tell(
        `${tellRung(run.value, rules)} ${tellScore(run.value)} ${t("ladder.hand", { cards: cardNames(run.value.hand) })}`,
      );
    },
    start: () => climb.reset(),
    follow(steps) {
      climb.selection.clear();
      for (const step of stepsOf(steps)) {
        run.value = after(run.value, step, rules);
        if (step.kind === Step_Kind.PLAYED || step.kind === Step_Kind.RUNG_STARTED)
          lastPlay.value = step.scored && step;
        const line = tellStep(run.value, step, rules);
        if (line) table.tell(line);
      }
    },
    ask({ question }) {
      if (question.case !== "ladder" || !question.value.run) return "";
      climb.question = question.value;
      const { stage, target, score, playsLeft, discardsLeft } = question.value.run;
      if (stage === Stage.EDITING) return t("ladder.ask.edit");
      return t("ladder.ask.play", {
        need: target - score,
        plays: t("ladder.rules.plays", { count: playsLeft }),
        discards: t("ladder.rules.discards", { count: discardsLeft }),
      });
    },
    progress() {
      const { stage, rung } = run.value;
      const open = stage === Stage.PLAYING || stage === Stage.EDITING;
      return open ? t("ladder.pane.rung", { rung, rungs: rules.targets.length }) : undefined;
    },
    interlude: (sitting) => (climb.over ? <AnotherRun sitting={sitting} onClick={() => climb.reset()} /> : undefined),
    Felt: ({ sitting }) => <Felt climb={climb} sitting={sitting} />,
    Moves: (props) => <Moves climb={climb} {...props} />,
    Aids: ({ sitting }) => <Aids climb={climb} sitting={sitting} />,
    Recap: () => <small>{t("history.rungs", { n: rungsCleared(run.value), all: rules.targets.length })}</small>,
  };
}

export default {
  open,
  describe(any) {
    const { targets, plays = 0, discards = 0, chips = 0 } = rulesOf(any);
    return [
      t("ladder.rules.rungs", { count: targets.length }),
      t("ladder.rules.plays", { count: plays }),
      t("ladder.rules.discards", { count: discards }),
      t(`ladder.chips.${word(ChipTableSchema, chips)}`),
    ];
  },
  beats: (steps) =>
    stepsOf(steps).map((step, i, all) => ({
      steps: create(StepsSchema, { game: { case: "ladder", value: { steps: [step] } } }),
      pauseMs: step.kind === Step_Kind.RUNG_CLEARED && all[i + 1]?.kind !== Step_Kind.RUN_WON ? savourMs : 0,
      dealsCard: step.kind === Step_Kind.DRAWN,
    })),
  redo: (draws, rules, _before, steps) => redo(draws, rulesOf(rules), stepsOf(steps)),
} satisfies GameKind;
