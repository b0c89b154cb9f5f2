import { type DrillQuestion, DrillTopic } from "@gen/blackjack/v1/drill_pb";
import { actionName } from "@/games/blackjack/tell";
import { rankOf } from "@/kit/cards";
import { t } from "@/words/words";

/** The catalogues name a topic as the contract does, in lower case. */
export const topicName = (topic: DrillTopic): string => DrillTopic[topic].toLowerCase();

const withSign = (count: number, text = String(count)): string => (count >= 0 ? `+${text}` : text);

function blanks(q: DrillQuestion): Record<string, string | number> {
  const numbers = {
    running: withSign(q.running),
    tags: q.tags.map((tag) => withSign(tag)).join(" "),
    decks: q.decksLeft,
    drift: withSign(q.drift),
    true: withSign(q.counted, q.counted.toFixed(1)),
    answer: withSign(q.answer),
    bet: q.answer,
  };
  if (!q.play) return numbers;
  const [kind, n = ""] = q.play.hand.split(" ");
  const rank = rankOf(q.play.upcard);
  return {
    situation: t(`situation.${kind}`, { n, upcard: rank === 1 ? "A" : Math.min(rank, 10) }),
    level: withSign(q.play.count),
    index: withSign(q.play.index),
    above: actionName(q.play.atOrAbove),
    below: actionName(q.play.below),
  };
}

/** Words a question of a drill, as the terminal does. */
export function tellQuestion(drill: DrillTopic, q: DrillQuestion): string {
  if (q.play) return t("drill.index_question", blanks(q));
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

/** Says whether an answer was right, and how it is worked out. */
export function tellMark(q: DrillQuestion, right: boolean): string {
  const drifts = q.topic === DrillTopic.TRUE && q.drift !== 0;
  const working = t(drifts ? "drill.drift_working" : `drill.${topicName(q.topic)}_working`, blanks(q));
  return t(right ? "drill.count_right" : "drill.count_wrong", { working });
}
