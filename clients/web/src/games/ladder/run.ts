import { create } from "@bufbuild/protobuf";
import { type Rules, type Scored, Stage, type Step, Step_Kind, type View, ViewSchema } from "@gen/ladder/v1/ladder_pb";
import type { Draws } from "@/fairness/shuffle";
import { categoryName } from "@/games/picking/hands";
import { cardNames } from "@/kit/cards";
import { pack } from "@/kit/pack";
import type { Redone } from "@/table/follower";
import { t } from "@/words/words";

export const pointsOf = ({ chips, multiplier }: Scored): number => chips * multiplier;

export const tellScored = (scored: Scored): string =>
  t("ladder.value", {
    category: categoryName(scored.category),
    chips: scored.chips,
    multiplier: scored.multiplier,
    points: pointsOf(scored),
  });

/** Takes out one copy for each time that a card is named. */
function without(cards: number[], named: number[]): number[] {
  return named.reduce((rest, card) => (rest.includes(card) ? rest.toSpliced(rest.indexOf(card), 1) : rest), cards);
}

function changes(run: View, { kind, rung, cards, stacked, scored }: Step, rules: Rules): Partial<View> {
  switch (kind) {
    case Step_Kind.RUNG_STARTED: {
      const deck = rung === 1 ? pack() : run.deck;
      const allowance = { playsLeft: rules.plays, discardsLeft: rules.discards, target: rules.targets[rung - 1] };
      return create(ViewSchema, { stage: Stage.PLAYING, rung, deck, drawPile: deck, ...allowance });
    }
    case Step_Kind.DRAWN:
      return { hand: [...run.hand, ...cards], drawPile: without(run.drawPile, cards.slice(stacked)) };
    case Step_Kind.PLAYED:
      return {
        hand: without(run.hand, cards),
        playsLeft: run.playsLeft - 1,
        score: run.score + (scored ? pointsOf(scored) : 0),
      };
    case Step_Kind.DISCARDED:
      return { hand: without(run.hand, cards), discardsLeft: run.discardsLeft - 1 };
    case Step_Kind.RUNG_CLEARED:
      return { stage: Stage.EDITING };
    case Step_Kind.REMOVED:
      return { deck: without(run.deck, cards) };
    case Step_Kind.COPIED:
      return { deck: [...run.deck, ...cards] };
    case Step_Kind.GAVE_UP:
      // Between rungs, it is the next one that is lost.
      return run.stage === Stage.EDITING ? { rung: run.rung + 1, score: 0, target: rules.targets[run.rung] } : {};
    case Step_Kind.RUN_WON:
      return { stage: Stage.WON };
    case Step_Kind.RUN_LOST:
      return { stage: Stage.LOST };
    default:
      return {};
  }
}

/** Returns the dealer's View after one more step. */
export const after = (run: View, step: Step, rules: Rules): View => ({ ...run, ...changes(run, step, rules) });

export const rungsCleared = ({ stage, rung }: View): number =>
  stage === Stage.EDITING || stage === Stage.WON ? rung : Math.max(rung - 1, 0);

export const tellRung = ({ rung, target }: View, rules: Rules): string =>
  t("ladder.rung", { rung, rungs: rules.targets.length, target });

export const tellScore = ({ score, target }: View): string => t("ladder.score", { score, target });

export const tellLoss = (run: View): string =>
  t("ladder.lost", { short: run.target - run.score, count: rungsCleared(run) });

/** Tells a step that the run has just followed. */
export function tellStep(run: View, step: Step, rules: Rules): string | undefined {
  const cards = cardNames(step.cards);
  const lines: Partial<Record<Step_Kind, () => string>> = {
    [Step_Kind.RUNG_STARTED]: () => tellRung(run, rules),
    [Step_Kind.DRAWN]: () => t("ladder.drawn", { cards }),
    [Step_Kind.PLAYED]: () => `${step.scored ? tellScored(step.scored) : ""} ${tellScore(run)}`,
    [Step_Kind.DISCARDED]: () => t("ladder.discarded", { cards }),
    [Step_Kind.RUNG_CLEARED]: () => t("ladder.cleared", { rung: step.rung }),
    [Step_Kind.REMOVED]: () => t("ladder.removed", { card: cards }),
    [Step_Kind.COPIED]: () => t("ladder.copied", { card: cards }),
    [Step_Kind.PASSED]: () => t("ladder.passed"),
    [Step_Kind.GAVE_UP]: () => t("ladder.gave_up"),
    [Step_Kind.RUN_WON]: () => t("ladder.won"),
    [Step_Kind.RUN_LOST]: () => tellLoss(run),
  };
  return lines[step.kind]?.();
}

/** Each rung is a shuffle of the deck as edited, from ascending order. */
export function redo(draws: Draws, rules: Rules, steps: Step[]): Redone {
  const redone: Redone = { shown: [], due: [] };
  let run = create(ViewSchema);
  let order: number[] = [];
  draws.startFrom(pack());
  for (const step of steps) {
    run = after(run, step, rules);
    if (step.kind === Step_Kind.RUNG_STARTED) order = draws.shuffle(run.deck.toSorted((a, b) => a - b));
    if (step.kind !== Step_Kind.DRAWN) continue;
    redone.shown.push(...step.cards);
    redone.due.push(...order.splice(0, step.cards.length));
  }
  return redone;
}
