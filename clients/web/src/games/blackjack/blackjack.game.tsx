import "./blackjack.css";
import { create } from "@bufbuild/protobuf";
import { type Step, Step_Kind } from "@gen/blackjack/v1/blackjack_pb";
import { StepsSchema } from "@gen/dealer/v1/table_pb";
import type { Game, GameKind } from "@/table/game";
import type { Table } from "@/table/table";
import { tell } from "@/words/phrase";
import { Aids } from "./coach/Aids";
import { Coach } from "./coach/coach";
import { Felt } from "./Felt";
import { follow, stepsOf } from "./follow";
import { drawsCard } from "./layout";
import { Moves } from "./Moves";
import { placardOf } from "./placard";
import { Recap } from "./Recap";
import { redo } from "./redo";
import { rulesOf } from "./rules";
import { noteRound } from "./run";

/** The deal is brisk, a card that was asked for comes at once, and the dealer's own turn has some suspense. */
function pauseMs(step: Step, earlier: Step[]): number {
  const last = earlier.at(-1)?.kind;
  if (step.kind === Step_Kind.HOLE_SHOWN) return 300;
  if (step.kind === Step_Kind.HAND_SETTLED) return last === step.kind ? 0 : 250;
  if (!drawsCard(step) || last === undefined || last === Step_Kind.ACTED) return 0;
  return step.kind === Step_Kind.DEALER_CARD && earlier[0]?.kind !== Step_Kind.CARD ? 380 : 110;
}

function open(table: Table): Game {
  const rules = rulesOf(table.rules);
  const cloth = follow(table);
  const coach = table.info.settings?.noAdvice ? undefined : new Coach(table, rules);
  return {
    ...cloth,
    settle(result) {
      noteRound(table, result);
      coach?.settle(result);
    },
    Felt: ({ sitting }) => <Felt table={table} sitting={sitting} rules={rules} cloth={cloth} />,
    Moves: (props) => <Moves {...props} coach={coach} />,
    Aids: ({ sitting }) => (coach ? <Aids sitting={sitting} coach={coach} /> : null),
    Recap: () => <Recap view={cloth.view.value} position={table.position.value} />,
  };
}

export default {
  open,
  describe: async (rules) => (await placardOf(rules)).map(tell),
  beats: (steps) =>
    stepsOf(steps).map((step, i, all) => ({
      steps: create(StepsSchema, { game: { case: "blackjack", value: { steps: [step] } } }),
      pauseMs: pauseMs(step, all.slice(0, i)),
      dealsCard: drawsCard(step),
    })),
  redo: (draws, rules, before, steps) => redo(draws, rulesOf(rules), before, stepsOf(steps)),
} satisfies GameKind;
