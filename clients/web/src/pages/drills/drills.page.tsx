import "./drills.css";
import { DrillTopic } from "@gen/blackjack/v1/drill_pb";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Page } from "@/app/Page";
import { dealer } from "@/dealer/client";
import { explain, reasonOf } from "@/dealer/errors";
import { Button } from "@/kit/Button";
import { Select, Switch } from "@/kit/fields";
import { Loading, Notice, useLoad } from "@/kit/load";
import { stored } from "@/kit/stored";
import { term } from "@/words/term";
import { t } from "@/words/words";
import { startSpell } from "./ask";
import { Spell } from "./Spell";
import { topicName } from "./tell";

const topics = [DrillTopic.STRATEGY, DrillTopic.COUNT, DrillTopic.TRUE, DrillTopic.INDEXES, DrillTopic.BETS];

interface Choice {
  topic: DrillTopic;
  rules: { preset: string };
  counter: { system: string; bets: string; runningOnly: boolean };
}

/** The last choice made in any tab. A tab reads it only as it opens, so that another cannot change its drill. */
const remembered = stored<Choice>("drill", {
  topic: DrillTopic.COUNT,
  rules: { preset: "classic" },
  counter: { system: "Hi-Lo", bets: "", runningOnly: false },
});

interface Choosing {
  choice: Choice;
  choose(change: Partial<Choice>): void;
}

function changeCounter({ choice, choose }: Choosing, change: Partial<Choice["counter"]>): void {
  choose({ counter: { ...choice.counter, ...change } });
}

const options = (known: string[], value: string): [string, string][] =>
  [...new Set([...known, value])].map((name) => [name, name]);

function Choices({ systems, ...choosing }: Choosing & { systems: string[] }): JSX.Element {
  const { topic, rules, counter } = choosing.choice;
  const presets = (useLoad(() => dealer.describeRules({}), []).value?.descriptions ?? []).flatMap(({ name, rules }) =>
    name && rules?.game.case === "blackjack" && rules.game.value.decks ? name : [],
  );
  return (
    <div class="panel">
      <Select
        label={t("drills.rules")}
        value={rules.preset}
        options={options(presets, rules.preset).map(([name]) => [name, term("title", name)])}
        onChange={(preset) => choosing.choose({ rules: { preset } })}
      />
      {topic !== DrillTopic.STRATEGY && (
        <>
          <Select
            label={t("drills.system")}
            value={counter.system}
            options={options(systems, counter.system)}
            onChange={(system) => changeCounter(choosing, { system })}
          />
          <Switch
            label={t("drills.running_only")}
            value={counter.runningOnly}
            onChange={(runningOnly) => changeCounter(choosing, { runningOnly })}
          />
          <label class="setting">
            <span>
              {t("drills.ramp")}
              <small>{t("drills.ramp_note")}</small>
            </span>
            <input
              defaultValue={counter.bets}
              key={counter.bets === ""}
              onChange={(event) => changeCounter(choosing, { bets: event.currentTarget.value.trim() })}
            />
          </label>
        </>
      )}
    </div>
  );
}

/** Says why a drill did not start, with a button that mends the cause. */
function Failure({ error, retry, ...choosing }: Choosing & { error: unknown; retry(): void }): JSX.Element {
  const { topic, counter } = choosing.choice;
  const refused = reasonOf(error) === "bad_request" && topic !== DrillTopic.STRATEGY;
  let [text, label, mend] = [explain(error), t("app.retry"), retry];
  if (refused && topic === DrillTopic.TRUE && counter.runningOnly) {
    [text, label] = [t("drills.no_true_count"), t("drills.use_true_count")];
    mend = () => changeCounter(choosing, { runningOnly: false });
  } else if (refused && counter.bets) {
    [text, label] = [t("drills.bad_ramp"), t("drills.usual_ramp")];
    mend = () => changeCounter(choosing, { bets: "" });
  }
  return (
    <Notice icon="warning" text={text} alert>
      <Button onClick={mend}>{label}</Button>
    </Notice>
  );
}

export default function Drills(): JSX.Element {
  const [choice, setChoice] = useState(remembered.peek());
  const choose = (change: Partial<Choice>): void => {
    remembered.value = { ...choice, ...change };
    setChoice(remembered.value);
  };
  const counts = choice.topic !== DrillTopic.STRATEGY;
  const setup = { ...choice, counter: counts ? choice.counter : undefined };
  const load = useLoad(() => startSpell(setup), [choice]);
  const systems = useRef<string[]>([]); // These outlive a refusal, so that another can be chosen.
  systems.current = load.value?.systems ?? systems.current;
  const stage = useRef<HTMLDivElement>(null);
  const open = (topic: DrillTopic): void => {
    choose({ topic });
    stage.current?.focus({ preventScroll: true }); // Enter must answer, and not press this tab again.
  };
  return (
    <Page title={t(counts ? "menu.counting" : "menu.strategy")} narrow>
      <section class="drills">
        <div class="segments">
          {topics.map((topic) => (
            <Button key={topic} pressed={topic === choice.topic} onClick={() => open(topic)}>
              {t(`drills.tab.${topicName(topic)}`)}
            </Button>
          ))}
        </div>
        <div class="asking" ref={stage} tabIndex={-1}>
          {!load.fresh && <Loading />}
          {load.fresh && load.value && <Spell setup={setup} first={load.value} />}
          {load.fresh && !load.value && (
            <Failure error={load.error} retry={load.retry} choice={choice} choose={choose} />
          )}
        </div>
        <Choices systems={systems.current} choice={choice} choose={choose} />
      </section>
    </Page>
  );
}
