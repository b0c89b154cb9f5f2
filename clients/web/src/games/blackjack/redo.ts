import { type Rules, type Step, Step_Kind } from "@gen/blackjack/v1/blackjack_pb";
import type { Draws } from "@/fairness/shuffle";
import type { Redone } from "@/table/follower";
import { drawsCard } from "./layout";
import { packOf } from "./rules";

/** Yields a round's cards, after earlier rounds took `before` of them. */
function* shoe(draws: Draws, rules: Rules, before: number): Generator<number, never> {
  const [pack, decks] = [packOf(rules), rules.decks ?? 0];
  const cards = Array.from({ length: decks || 1 }, () => pack).flat();
  draws.startFrom(cards);
  while (decks === 0) yield cards[draws.below(cards.length)] ?? 0;
  const order = draws.shuffle(cards);
  yield* order.slice(before);
  yield* draws.shuffle(order.slice(0, before));
  for (;;) yield* draws.shuffle(pack);
}

export function redo(draws: Draws, rules: Rules, before: number, steps: Step[]): Redone {
  const cards = shoe(draws, rules, before);
  const redone: Redone = { shown: [], due: [] };
  let hole = 0;
  for (const step of steps) {
    if (step.kind === Step_Kind.HOLE_DEALT) {
      hole = cards.next().value;
    } else if (drawsCard(step) || step.kind === Step_Kind.HOLE_SHOWN) {
      redone.shown.push(step.card);
      redone.due.push(drawsCard(step) ? cards.next().value : hole);
    }
  }
  return redone;
}
