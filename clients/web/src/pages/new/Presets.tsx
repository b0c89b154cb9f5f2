import type { RulesDescription } from "@gen/dealer/v1/coach_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "@/kit/Button";
import { titleOf } from "@/table/titles";
import { percent } from "@/words/format";
import { known, t } from "@/words/words";

function lineOf({ name, rules }: RulesDescription): string {
  const game = rules?.game;
  if (game?.case === "blackjack" && game.value.goalCents) {
    return t("rules.challenge", { bankroll: game.value.bankrollCents ?? 0n, goal: game.value.goalCents });
  }
  const id = [`preset.${name}`, `menu.${game?.case}_line`].find(known);
  return id ? t(id) : "";
}

interface Props {
  presets: RulesDescription[];
  chosen: RulesDescription;
  /** Whether a phone shows only the first few, until asked. */
  brief: boolean;
  onChoose(preset: RulesDescription): void;
}

export function Presets({ presets, chosen, brief, onChoose }: Props): JSX.Element {
  const [folded, setFolded] = useState(brief);
  return (
    <fieldset class="presets" aria-label={t("play.rules")}>
      <div class="heads">
        <h2>{t("play.rules")}</h2>
        <small>{t("menu.edge")}</small>
      </div>
      <div class={folded ? "panel rows folded" : "panel rows"}>
        {presets.map((preset, i) => (
          <label key={i}>
            <input type="radio" name="preset" checked={preset === chosen} onChange={() => onChoose(preset)} />
            <span>
              <b>{titleOf(preset.rules)}</b>
              <small>{lineOf(preset)}</small>
            </span>
            {preset.houseEdge !== undefined && <span class="edge">{percent(preset.houseEdge, 3)}</span>}
          </label>
        ))}
        {folded && (
          <Button class="quiet" onClick={() => setFolded(false)}>
            {t("app.more")}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
