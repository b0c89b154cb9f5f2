import { clone, create } from "@bufbuild/protobuf";
import { type Step, Step_Kind, type View, ViewSchema } from "@gen/blackjack/v1/blackjack_pb";
import type { Steps } from "@gen/dealer/v1/table_pb";
import { type Signal, signal } from "@preact/signals";
import type { Follower } from "@/table/follower";
import { nobody, type Table } from "@/table/table";
import { t } from "@/words/words";
import { lay } from "./layout";
import { rulesOf, shoeSizeOf } from "./rules";
import { tellQuestion, tellStep, tellView } from "./tell";

export const stepsOf = ({ game }: Steps): Step[] => (game.case === "blackjack" ? game.value.steps : []);

/** What lies on the table. */
export interface Cloth {
  view: Signal<View>;
  /** Whether the shoe has been shuffled since the last round began. */
  shuffled: Signal<boolean>;
  /** Whether the round's insurance has been decided. A lost one looks in the view like one that is still open. */
  insuranceSettled: Signal<boolean>;
  /** Reports whether the view is of a finished round, and bets are being taken for the next. */
  isPast(): boolean;
}

/** Keeps what lies on a table up to date with its events, and tells each step. */
export function follow(table: Table): Follower & Cloth {
  const rules = rulesOf(table.rules);
  const shoeSize = shoeSizeOf(rules);
  const view = signal(create(ViewSchema));
  const shuffled = signal(false);
  const insuranceSettled = signal(false);
  const viewedRound = signal(0n);
  return {
    view,
    shuffled,
    insuranceSettled,
    isPast: () => table.round > viewedRound.value,
    load(snapshot) {
      view.value = snapshot.view.case === "blackjack" ? snapshot.view.value : create(ViewSchema);
      viewedRound.value = table.turn.value === nobody ? 0n : table.round;
      shuffled.value = view.value.cardsLeft === shoeSize;
      insuranceSettled.value = view.value.spots.some((spot) => spot.insurancePayoutCents > 0n);
      if (table.turn.value !== nobody) for (const line of tellView(table, view.value)) table.tell(line);
    },
    start({ round, bets }) {
      viewedRound.value = round;
      shuffled.value = insuranceSettled.value = false;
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
        if (step.kind === Step_Kind.INSURANCE_SETTLED) insuranceSettled.value = true;
        if (step.kind === Step_Kind.DISCARDS_SHUFFLED || step.kind === Step_Kind.PACK_OPENED) shuffled.value = true;
        const line = tellStep(table, next, step);
        if (line) table.tell(line);
      }
      view.value = next;
    },
    shuffle() {
      view.value = { ...view.value, cardsLeft: shoeSize };
      shuffled.value = true;
      if (shoeSize) table.tell(t("felt.shuffles"));
    },
    dealt: () => (shoeSize ? shoeSize - view.value.cardsLeft : 0),
    ask: ({ question }) => (question.case === "blackjack" ? tellQuestion(question.value, view.value) : ""),
  };
}
