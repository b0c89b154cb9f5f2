import { type JsonObject, toJson } from "@bufbuild/protobuf";
import { type Rules, RulesSchema } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { link } from "@/app/route";
import { categoryName, points } from "@/games/picking/hands";
import { useLoad } from "@/kit/load";
import { soloLink } from "@/pages/play/place";
import { t } from "@/words/words";
import type { Ascent, Props } from "./ascent";
import { type Bests, fetchBests } from "./bests";
import { DailyResult } from "./Daily";
import { Peak } from "./Picture";
import { Detail, Rack } from "./Rack";
import { describe, tellHeight } from "./tell";

/** Leads to a practice table that deals a run again. The day only chose the seed. */
function seedLink(rules: Rules, seed: bigint): string {
  const fields = toJson(RulesSchema, { ...rules, daily: false, day: "", content: undefined }) as JsonObject;
  return soloLink("summit", { ...fields, seed: String(seed) }, true);
}

export function Intro({ ascent: { rules } }: Props): JSX.Element {
  const pays = rules.returnsPct.flatMap((percent, cleared) => (percent ? { percent, cleared } : []));
  return (
    <div class="scene intro">
      <Peak />
      <h2>{t(rules.daily ? "summit.daily" : "summit.title")}</h2>
      <small>{describe(rules).join(" · ")}</small>
      <p>{t("summit.intro")}</p>
      <small>{t(rules.daily ? "summit.start.daily" : "summit.pays")}</small>
      {!rules.daily && (
        <ol class="rungs">
          {pays.map(({ percent, cleared }) => (
            <li key={cleared}>
              <b>{cleared}</b> <span>{percent}%</span>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

interface Fact {
  label: string;
  text: string;
  /** How it compares with the player's best. */
  note?: string;
}

/** Lists a run's figures. One is a personal best only if the dealer's bests, fetched `now` that it is over, say so. */
function factsOf(ascent: Ascent, now: Bests = {}): Fact[] {
  const [run, outcome, before] = [ascent.run.value, ascent.outcome.value, ascent.bests.value];
  const compare = (value: bigint, name: string): string | undefined => {
    const best = now[name];
    if (before && best === value && value > (before[name] ?? 0n)) return t("climb.record");
    return best ? t("climb.best_is", { best: points(best) }) : undefined;
  };
  const climbed = run.rungsCleared;
  const facts: Fact[] = [
    { label: t("summit.over.rungs"), text: tellHeight(climbed, ascent.rungs), note: compare(BigInt(climbed), "rungs") },
  ];
  if (run.score < run.target && run.hand.length > 0)
    facts.push({ label: t("summit.over.last"), text: `${points(run.score)} / ${points(run.target)}` });
  if (outcome?.bestScore) {
    const text = `${categoryName(outcome.bestHand)} ${points(outcome.bestScore)}`;
    facts.push({ label: t("summit.over.best"), text, note: compare(outcome.bestScore, "play_score") });
    facts.push({ label: t("summit.over.most"), text: categoryName(outcome.mostPlayed) });
  }
  return facts;
}

export function Ending({ ascent }: Props): JSX.Element {
  const { rules, own } = ascent;
  const [run, outcome, item] = [ascent.run.value, ascent.outcome.value, ascent.choice.current.value];
  const bests = useLoad(async () => (own && outcome ? fetchBests() : undefined), [outcome]).value;
  // The dealer keeps a daily run's seed until its day is over.
  const seed = outcome && (outcome.seed || !rules.daily) ? outcome.seed : undefined;
  return (
    <div class={run.won ? "scene ending won" : "scene ending"}>
      <Peak climbed={run.rungsCleared / ascent.rungs} />
      <h2>{t(run.won ? "summit.over.won" : "summit.over.lost")}</h2>
      {run.jokers.length > 0 && <Rack ascent={ascent} />}
      {item ? (
        <Detail ascent={ascent} item={item} />
      ) : (
        <dl class="facts">
          {factsOf(ascent, bests).map(({ label, text, note }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{text}</dd>
              {note && <dd class="note">{note}</dd>}
            </div>
          ))}
        </dl>
      )}
      {rules.daily && own && outcome && <DailyResult day={rules.day} stages={rules.targets.length} />}
      {seed !== undefined && !(rules.daily && own) && <small class="seed">{`${t("summit.over.seed")} ${seed}`}</small>}
      <div class="row">
        {seed !== undefined && <a href={seedLink(rules, seed)}>{t("climb.replay")}</a>}
        <a href={link("summit", rules.daily ? { show: "board" } : {})}>
          {t(rules.daily ? "climb.board" : "climb.change")}
        </a>
      </div>
    </div>
  );
}
