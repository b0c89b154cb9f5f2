import {
  Action,
  type Firing,
  Firing_Source,
  Phase,
  type Rules,
  type Scored,
  type Step,
  Step_Kind,
  type View,
} from "@gen/summit/v1/summit_pb";
import { categoryName, points } from "@/games/picking/hands";
import { sentences, tell } from "@/words/phrase";
import { list, t } from "@/words/words";
import { handNamed } from "./record";
import { markName, multiplier, nameOf, type Phrases, present, spoken } from "./wording";

export const describe = ({ targets, deck = "", difficulty = 1 }: Rules): string[] => [
  t("summit.stages", { count: targets.length }),
  t("summit.deck", { deck: nameOf(deck) }),
  t("summit.difficulty", { n: difficulty }),
];

export const tellStage = ({ stage }: View, { targets }: Rules): string =>
  t(stage > targets.length ? "summit.endless" : "summit.stage", { stage, stages: targets.length });

/** Tells how many rungs were cleared, of those that win a run or beyond them. */
export const tellHeight = (n: number, all: number): string =>
  n > all ? t("climb.beyond", { n, more: n - all }) : t("history.rungs", { n, all });

export const tellRung = ({ stage, rung, target }: View): string =>
  t("summit.rung", { stage, rung, target: points(target) });

export const tellScore = ({ score, target }: View): string =>
  t("ladder.score", { score: points(score), target: points(target) });

export function tellTwist({ boss, atBoss }: View, phrases: Phrases): string {
  if (!boss) return "";
  const name = list([t(atBoss ? "summit.boss_here" : "summit.boss_ahead"), nameOf(boss.name)]);
  return t("summit.item", { name, text: tell(phrases[`boss/${boss.name}`]) });
}

export const tellScored = ({ hand, chips, multHundredths, score, barred }: Scored): string =>
  barred
    ? sentences(t("summit.barred"))
    : t("ladder.value", {
        category: categoryName(hand),
        chips: points(chips),
        multiplier: multiplier(multHundredths),
        points: points(score),
      });

/** Names what a step of a score came from, apart from its card. */
export function sourceOf({ source, slot, card }: Firing, { hand }: Scored, run: View): string {
  if (source === Firing_Source.HAND) return categoryName(hand);
  if (source === Firing_Source.MARK) return markName(card?.mark ?? 0);
  if (source === Firing_Source.JOKER) return nameOf(run.jokers[slot]?.joker?.name ?? "");
  return source === Firing_Source.BOSS ? nameOf(run.boss?.name ?? "") : "";
}

/** Names what paid a step's coins, if it is a payment. */
export function payerOf({ kind, name }: Step): string | undefined {
  const payers: Partial<Record<Step_Kind, string>> = {
    [Step_Kind.RUNG_CLEARED]: t("summit.paid.rung_cleared"),
    [Step_Kind.PLAYS_PAID]: t("summit.paid.plays_paid"),
    [Step_Kind.INTEREST_PAID]: t("summit.paid.interest_paid"),
    [Step_Kind.JOKER_PAID]: nameOf(name),
  };
  return payers[kind];
}

function tellMove({ move, scored, cards: made, name: id }: Step, before: View, run: View): string {
  const level = handNamed(id);
  const [name, cards] = [level ? categoryName(level) : nameOf(id), spoken(move?.cards ?? [])];
  switch (move?.action) {
    case Action.PLAY:
      return `${scored ? tellScored(scored) : ""} ${tellScore({ ...run, target: before.target })}`;
    case Action.DISCARD:
      return t("ladder.discarded", { cards });
    case Action.USE:
      return present(t("summit.did.use", { name }), made.length && t("summit.did.made", { cards: spoken(made) })).join(
        " ",
      );
    case Action.BUY:
      return t("summit.did.buy", { name });
    case Action.SELL:
    case Action.SELL_CHARM:
      return t("summit.did.sell", { name });
    case Action.ARRANGE:
      return t("summit.did.arrange", { names: list(run.jokers.map(({ joker }) => nameOf(joker?.name ?? ""))) });
    default:
      return "";
  }
}

/** Tells a step, given the run before and after its move. */
export function tellStep(step: Step, before: View, run: View, phrases: Phrases): string {
  const subject = payerOf(step);
  const paid =
    subject && sentences(t("content.subject", { subject, text: t("content.effect.coins", { count: step.coins }) }));
  const lines: Partial<Record<Step_Kind, () => string>> = {
    [Step_Kind.RUNG_STARTED]: () => `${tellRung(run)} ${tellTwist(run, phrases)}`,
    [Step_Kind.DRAWN]: () => t("ladder.drawn", { cards: spoken(step.cards) }),
    [Step_Kind.MOVED]: () => tellMove(step, before, run),
    [Step_Kind.RUNG_CLEARED]: () => `${t("ladder.cleared", { rung: step.rung })} ${paid}`,
    [Step_Kind.JOKER_SPENT]: () => t("summit.did.spent", { name: nameOf(step.name) }),
    [Step_Kind.RUN_WON]: () => t("summit.did.won"),
    [Step_Kind.RUN_OVER]: () => sentences(t(run.won ? "summit.over.won" : "summit.over.lost")),
  };
  return lines[step.kind]?.() ?? paid ?? "";
}

/** Lists the lessons that are of use just now, the most pressing first. */
export function lessonsFor(run: View): string[] {
  const [playing, shopping] = [run.phase === Phase.PLAYING, run.phase === Phase.SHOPPING];
  if (!playing && !shopping) return [];
  return present(
    playing && run.rung === 1 && "summit.tip.goal",
    playing && run.discardsLeft > 0 && run.discardsMade === 0 && "summit.tip.discard",
    shopping && run.jokers.length === 0 && "summit.tip.shop",
    run.charms.length && "summit.tip.charm",
    run.jokers.length > 1 && "climb.tip_order",
    shopping && run.rung > 2 && "summit.tip.interest",
  );
}
