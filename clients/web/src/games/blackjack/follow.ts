import { clone, create } from "@bufbuild/protobuf";
import { type Step, type View, ViewSchema } from "@gen/blackjack/v1/blackjack_pb";
import type { Steps } from "@gen/dealer/v1/table_pb";
import { type Signal, signal } from "@preact/signals";
import type { Follower } from "@/table/follower";
import { nobody, type Table } from "@/table/table";
import { lay } from "./layout";
import { rulesOf, shoeSizeOf } from "./rules";
import { tellQuestion, tellStep, tellView } from "./tell";

export const stepsOf = ({ game }: Steps): Step[] => (game.case === "blackjack" ? game.value.steps : []);

/** Keeps what lies on a table up to date with its events, and tells each step. */
export function follow(table: Table): Follower & { view: Signal<View> } {
  const rules = rulesOf(table.rules);
  const shoeSize = shoeSizeOf(rules);
  const view = signal(create(ViewSchema));
  return {
    view,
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
        lay(next, step, rules);
        const line = tellStep(table, next, step);
        if (line) table.tell(line);
      }
      view.value = next;
    },
    shuffle() {
      view.value = { ...view.value, cardsLeft: shoeSize };
    },
    dealt: () => (shoeSize ? shoeSize - view.value.cardsLeft : 0),
    ask: ({ question }) => (question.case === "blackjack" ? tellQuestion(question.value, view.value) : ""),
  };
}
