import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import type { Card } from "@gen/summit/v1/content_pb";
import { type Scored, type Step, StepsSchema, type View } from "@gen/summit/v1/summit_pb";
import { stored } from "@/kit/stored";

/** Cards with their score, and the run that they were played in, whose jokers and boss the steps refer to. */
export interface Play {
  cards: Card[];
  scored: Scored;
  run: View;
}

export const playOf = (step: Step | undefined, run: View | undefined): Play | undefined =>
  step?.scored && run && { cards: step.move?.cards ?? [], scored: step.scored, run };

// A snapshot has no steps, so the browser keeps each run's last play for after a reload.

const runsKept = 4;
const saved = stored<{ table: string; moment: string; steps: string }[]>("summit.last_plays", []);

/** Changes with each play, so that one that was made on another device is not mistaken for the saved one. */
const momentOf = ({ hands, bestScore }: View): string => `${hands.map(({ played }) => played)} ${bestScore}`;

export function savePlay(table: string, step: Step, { jokers, boss, hands }: View, after: View): void {
  const play = create(StepsSchema, { steps: [step], run: { jokers, boss, hands } });
  const entry = { table, moment: momentOf(after), steps: base64Encode(toBinary(StepsSchema, play)) };
  saved.value = [entry, ...saved.value.filter((other) => other.table !== table)].slice(0, runsKept);
}

export function savedPlay(table: string, now: View): Play | undefined {
  const entry = saved.value.find((one) => one.table === table && one.moment === momentOf(now));
  const play = entry && fromBinary(StepsSchema, base64Decode(entry.steps));
  return playOf(play?.steps[0], play?.run);
}
