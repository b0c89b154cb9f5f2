import "./scenes.css";
import { Step_Kind } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { Sparks } from "@/effects/Sparks";
import { categoryName, points } from "@/games/picking/hands";
import { t } from "@/words/words";
import type { Ascent, Props } from "./ascent";
import { Peak, Picture } from "./Picture";
import { Rack } from "./Rack";
import { payerOf } from "./tell";
import { nameOf } from "./wording";

/** The coins that clearing the last rung paid. */
export const takings = ({ earned }: Ascent): number => earned.value.reduce((sum, { coins }) => sum + coins, 0);

export function CashOut({ ascent }: Props): JSX.Element {
  const { score, rungsCleared } = ascent.run.value;
  const [steps, beaten] = [ascent.earned.value, ascent.lastPlay.value?.run];
  const boss = beaten?.atBoss ? beaten.boss : undefined;
  return (
    <div class="scene cash-out">
      {boss ? <Picture of="boss" name={boss.name} /> : <Peak climbed={rungsCleared / ascent.rungs} />}
      <h2>{boss ? t("climb.beaten", { name: nameOf(boss.name) }) : t("ladder.cleared", { rung: rungsCleared })}</h2>
      <p class="tally">
        <b>{points(score)}</b> /&nbsp;{points(beaten?.target ?? 0n)}
      </p>
      <dl class="receipt" style={{ "--lines": steps.length }}>
        {steps.map((step, i) => (
          <div key={i} style={{ "--line": i }}>
            <dt>{payerOf(step) ?? nameOf(step.name)}</dt>
            <dd>{step.kind === Step_Kind.JOKER_SPENT ? t("climb.spent") : `+$${step.coins}`}</dd>
          </div>
        ))}
        <div class="in-all" style={{ "--line": steps.length }}>
          <dt>{t("summit.coins")}</dt>
          <dd>
            ${ascent.run.value.coins - takings(ascent)} → ${ascent.run.value.coins}
          </dd>
        </div>
      </dl>
    </div>
  );
}

export function Entrance({ ascent: { items, run } }: Props): JSX.Element {
  const boss = items.value.find(({ kind }) => kind === "boss");
  return (
    <div class="scene entrance">
      <small>{t("summit.boss_here")}</small>
      <Picture of="boss" name={boss?.id ?? ""} />
      <h2>{boss?.name}</h2>
      <p>{boss?.text}</p>
      <p class="tally">
        {t("ladder.pane.target")} <b>{points(run.value.target)}</b>
      </p>
    </div>
  );
}

export function Victory({ ascent }: Props): JSX.Element {
  const { bestHand, bestScore } = ascent.run.value;
  return (
    <div class="scene victory">
      <Sparks count={48} confetti />
      <Peak />
      <h2>{t("summit.did.won")}</h2>
      <Rack ascent={ascent} />
      <p class="tally">
        {t("summit.over.best")} · {categoryName(bestHand)} <b>{points(bestScore)}</b>
      </p>
    </div>
  );
}
