import "./blackjack.css";
import { clone, create } from "@bufbuild/protobuf";
import { type Step, Step_Kind, ViewSchema } from "@gen/blackjack/v1/blackjack_pb";
import { type Steps, StepsSchema } from "@gen/dealer/v1/table_pb";
import { signal } from "@preact/signals";
import type { Game, GameKind } from "@/table/game";
import { nobody, type Table } from "@/table/table";
import { Aids } from "./coach/Aids";
import { Coach } from "./coach/coach";
import { Felt, Recap } from "./Felt";
import { drawsCard, lay } from "./layout";
import { Moves } from "./Moves";
import { redo } from "./redo";
import { describe, rulesOf } from "./rules";
import { tellQuestion, tellStep, tellView } from "./tell";

const stepsOf = ({ game }: Steps): Step[] => (game.case === "blackjack" ? game.value.steps : []);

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
  const shoeSize = 52 * (rules.decks ?? 0);
  const view = signal(create(ViewSchema));
  const coach = table.info.settings?.noAdvice ? undefined : new Coach(table, rules);
  return {
    load(snapshot) {
      view.value = snapshot.view.case === "blackjack" ? snapshot.view.value : create(ViewSchema);
      if (table.turn.value !== nobody) for (const line of tellView(table, view.value)) table.tell(line);
    },
    start({ bets }) {
      const spots = bets.map(({ position, amountCents, sideBets }) => ({
        position,
        hands: [{ stakeCents: amountCents }],
        sideBets: sideBets.map((bet) => ({ name: bet.name, stakeCents: bet.amountCents })),
      }));
      view.value = create(ViewSchema, { spots, cardsLeft: view.value.cardsLeft });
    },
    follow(steps) {
      const next = clone(ViewSchema, view.value);
      for (const step of stepsOf(steps)) {
        lay(next, step, shoeSize);
        const line = tellStep(table, next, step);
        if (line) table.tell(line);
      }
      view.value = next;
    },
    shuffle() {
      view.value = { ...view.value, cardsLeft: shoeSize };
    },
    settle: (result) => coach?.settle(result),
    dealt: () => (shoeSize ? shoeSize - view.value.cardsLeft : 0),
    ask: ({ question }) => (question.case === "blackjack" ? tellQuestion(question.value) : ""),
    Felt: ({ sitting }) => <Felt table={table} sitting={sitting} rules={rules} view={view.value} />,
    Moves: (props) => <Moves {...props} coach={coach} />,
    Aids: ({ sitting }) => (coach ? <Aids sitting={sitting} coach={coach} /> : null),
    Recap: () => <Recap view={view.value} position={table.position.value} />,
  };
}

export default {
  open,
  describe: (rules) => describe(rulesOf(rules)),
  beats: (steps) =>
    stepsOf(steps).map((step, i, all) => ({
      steps: create(StepsSchema, { game: { case: "blackjack", value: { steps: [step] } } }),
      pauseMs: pauseMs(step, all.slice(0, i)),
      dealsCard: drawsCard(step),
    })),
  redo: (draws, rules, before, steps) => redo(draws, rulesOf(rules).decks ?? 0, before, stepsOf(steps)),
} satisfies GameKind;
