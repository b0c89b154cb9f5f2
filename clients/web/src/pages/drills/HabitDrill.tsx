import type { Rules } from "@gen/blackjack/v1/blackjack_pb";
import { DrillTopic } from "@gen/blackjack/v1/drill_pb";
import type { JSX } from "preact";
import { Loaded, useLoad } from "@/kit/load";
import { startSpell } from "./ask";
import { Spell } from "./Spell";

/** The strategy drill, dwelling on one hand such as "hard 16 v 10" until the player has it right. */
export function HabitDrill({ habit, rules }: { habit: string; rules: Rules }): JSX.Element {
  const setup = { topic: DrillTopic.STRATEGY, rules, habit };
  const load = useLoad(() => startSpell(setup), [habit]);
  return <Loaded load={load}>{(first) => <Spell setup={setup} first={first} />}</Loaded>;
}
