import "./drills.css";
import { DrillTopic } from "@gen/blackjack/v1/drill_pb";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Page } from "@/app/Page";
import { dealer } from "@/dealer/client";
import { Button } from "@/kit/Button";
import { Select, Switch } from "@/kit/fields";
import { Loaded, Loading, useLoad } from "@/kit/load";
import { stored } from "@/kit/stored";
import { term } from "@/words/term";
import { t } from "@/words/words";
import { type Setup, Spell, startSpell } from "./Spell";
import { topicName } from "./tell";

const topics = [DrillTopic.COUNT, DrillTopic.TRUE, DrillTopic.INDEXES, DrillTopic.BETS];

const chosen = stored<Setup>("drill", {
  topic: DrillTopic.COUNT,
  rules: { preset: "classic" },
  counter: { system: "Hi-Lo", bets: "", runningOnly: false },
});

function choose(change: Partial<Setup>): void {
  chosen.value = { ...chosen.value, ...change };
}

function Choices({ systems }: { systems: string[] }): JSX.Element {
  const { rules, counter } = chosen.value;
  const count = (change: Partial<Setup["counter"]>): void => choose({ counter: { ...counter, ...change } });
  const presets = (useLoad(() => dealer.describeRules({}), []).value?.descriptions ?? []).flatMap(({ name, rules }) =>
    name && rules?.game.case === "blackjack" && rules.game.value.decks ? name : [],
  );
  const options = (known: string[], value: string): [string, string][] =>
    [...new Set([...known, value])].map((name) => [name, name]);
  return (
    <div class="panel">
      <Select
        label={t("drills.system")}
        value={counter.system}
        options={options(systems, counter.system)}
        onChange={(system) => count({ system })}
      />
      <Select
        label={t("drills.rules")}
        value={rules.preset}
        options={options(presets, rules.preset).map(([name]) => [name, term("title", name)])}
        onChange={(preset) => choose({ rules: { preset } })}
      />
      <Switch
        label={t("drills.running_only")}
        value={counter.runningOnly}
        onChange={(runningOnly) => count({ runningOnly })}
      />
      <label class="setting">
        <span>
          {t("drills.ramp")}
          <small>{t("drills.ramp_note")}</small>
        </span>
        <input defaultValue={counter.bets} onChange={(event) => count({ bets: event.currentTarget.value })} />
      </label>
    </div>
  );
}

export default function Drills(): JSX.Element {
  const setup = chosen.value;
  const load = useLoad(() => startSpell(setup), [setup]);
  const systems = useRef<string[]>([]); // outlives a refusal, so that another can be chosen
  systems.current = load.value?.systems ?? systems.current;
  const spell = useRef<HTMLDivElement>(null);
  const open = (topic: DrillTopic): void => {
    choose({ topic });
    spell.current?.focus({ preventScroll: true }); // so that Enter answers, and does not press this again
  };
  return (
    <Page title={t("menu.counting")} narrow>
      <section class="drills">
        <div class="segments">
          {topics.map((topic) => (
            <Button key={topic} pressed={topic === setup.topic} onClick={() => open(topic)}>
              {t(`drill.${topicName(topic)}_title`)}
            </Button>
          ))}
        </div>
        <div class="spell" ref={spell} tabIndex={-1}>
          {load.fresh ? <Loaded load={load}>{(first) => <Spell setup={setup} first={first} />}</Loaded> : <Loading />}
        </div>
        <Choices systems={systems.current} />
      </section>
    </Page>
  );
}
