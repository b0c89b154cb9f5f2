import { type DrillQuestion, DrillTopic } from "@gen/blackjack/v1/drill_pb";
import type { DrillRequest, DrillResponse } from "@gen/dealer/v1/drill_pb";
import { handAgainst, tellSituation, upcards } from "@/games/blackjack/coach/situation";
import { actionName } from "@/games/blackjack/tell";
import { percent } from "@/words/format";
import { t } from "@/words/words";

/** The catalogues name a topic as the contract does, in lower case. */
export const topicName = (topic: DrillTopic): string => DrillTopic[topic].toLowerCase();

const withSign = (count: number, text = String(count)): string => (count >= 0 ? `+${text}` : text);

const tellCell = (hand: string, column: string): string =>
  tellSituation(handAgainst(hand, column), upcards.indexOf(column));

function blanks(q: DrillQuestion): Record<string, string | number> {
  if (q.play)
    return {
      situation: tellCell(q.play.hand, q.play.column),
      level: withSign(q.play.count),
      index: withSign(q.play.index),
      above: actionName(q.play.atOrAbove),
      below: actionName(q.play.below),
    };
  return {
    running: withSign(q.running),
    tags: q.tags.map((tag) => withSign(tag)).join(" "),
    decks: q.decksLeft,
    drift: withSign(q.drift),
    true: withSign(q.counted, q.counted.toFixed(1)),
    answer: withSign(q.answer),
    bet: q.answer,
  };
}

/** Gives every step that a question needs. One that asks for a bet needs the true count first. */
export function tellLesson(q: DrillQuestion, { system, legend, driftPerDeck, decks }: DrillResponse): string {
  const divides = q.decksLeft > 0;
  const ids = new Set([
    ...(divides && driftPerDeck !== 0 ? ["drill.drift_lesson"] : []),
    ...(divides ? ["drill.true_lesson"] : []),
    `drill.${topicName(q.topic)}_lesson`,
  ]);
  const values = {
    system,
    legend: legend.replace("7h 7d", "7♥ 7♦"),
    rounding: t("rounding.floor"),
    drift: withSign(driftPerDeck),
    decks,
  };
  return [...ids].map((id) => t(id, values)).join(" ");
}

/** Words a question of a drill, as the terminal does. */
export function tellQuestion(drill: DrillTopic, q: DrillQuestion): string {
  if (q.play) {
    const asked = t(q.topic === DrillTopic.STRATEGY ? "drill.strategy_question" : "drill.index_question", blanks(q));
    return [...q.play.barred.map((action) => t("drill.barred", { action: actionName(action) })), asked].join(" ");
  }
  if (q.topic === DrillTopic.COUNT)
    return t(q.newShoe ? "drill.new_shoe_question" : "drill.running_question", blanks(q));
  return [
    drill === DrillTopic.COUNT ? [] : "drill.running_is",
    q.decksLeft > 0 ? "drill.decks_left" : [],
    `drill.${topicName(q.topic)}_question`,
  ]
    .flat()
    .map((id) => t(id, blanks(q)))
    .join(" ");
}

function workingIds({ topic, drift, decksLeft }: DrillQuestion): string[] {
  if (topic === DrillTopic.TRUE && drift !== 0) return ["drill.drift_working"];
  if (topic !== DrillTopic.BETS || decksLeft === 0) return [`drill.${topicName(topic)}_working`];
  return ["drill.bets_working", drift === 0 ? "drill.divided" : "drill.drift_divided"];
}

/** Says whether an answer was right, and how it is worked out. */
export function tellMark(q: DrillQuestion, given: DrillRequest["answer"], marked: DrillResponse): string {
  if (q.topic === DrillTopic.STRATEGY && given.case === "action") {
    const said = { ...blanks(q), played: actionName(given.value) };
    if (marked.right) return t("drill.strategy_right", said);
    const slip = t("coach.slip", { ...said, best: actionName(marked.best) });
    const cost = percent(Math.max(marked.lostBets, 0.0001), marked.lostBets < 0.001 ? 2 : 1);
    return t("drill.strategy_wrong", { slip, percent: cost });
  }
  const working = workingIds(q).map((id) => t(id, blanks(q)));
  return t(marked.right ? "drill.count_right" : "drill.count_wrong", { working: working.join(" ") });
}

/** Says how many right answers the hand that a spell dwells on still needs. */
export function tellHabit({ habit, habitOwed }: DrillResponse): string {
  const [hand = "", column = ""] = habit.split(" v ");
  return t("drill.habit_owed", { situation: tellCell(hand, column), count: habitOwed });
}
