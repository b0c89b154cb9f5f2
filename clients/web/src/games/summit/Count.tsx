import type { Scored } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { categoryName } from "@/games/ladder/run";
import { Fan, Suit } from "@/kit/Card";
import { rankMark, rankOf, suitOf } from "@/kit/cards";
import { t } from "@/words/words";
import type { Props } from "./Felt";
import { Figures } from "./Tile";
import { sourceOf } from "./tell";
import { multiplier, points, spoken } from "./wording";

/** A play's totals. One that is still being counted has no score. */
function Sum({ scored }: { scored: Scored }): JSX.Element {
  const { chips, multHundredths } = scored.firings.at(-1) ?? scored;
  return (
    <p class="sum">
      <span>{categoryName(scored.hand)}</span> <b class="base">{points(chips)}</b> ×{" "}
      <b class="times">{multiplier(multHundredths)}</b>
      {(scored.score > 0n || scored.barred) && <b class="total"> = {points(scored.score)}</b>}
    </p>
  );
}

function Firings({ ascent, scored }: Props & { scored: Scored }): JSX.Element {
  const element = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => element.current?.scrollTo(0, element.current.scrollHeight), [scored]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol ref={element} class="firings" tabIndex={0} aria-label={t("climb.steps")}>
      {scored.firings.map((firing, i) => {
        const source = sourceOf(firing, scored, ascent.run.value);
        const { card } = firing;
        return (
          <li key={i}>
            {card && (!source || firing.held) && (
              <span class={`pip suit-${suitOf(card.face)}`} role="img" aria-label={spoken([card])}>
                {rankMark(rankOf(card.face))}
                <Suit suit={suitOf(card.face)} />
              </span>
            )}
            {source}
            <Figures effect={firing.effect} />
          </li>
        );
      })}
    </ol>
  );
}

/** A score step by step: the play being counted, or the cards picked. With neither, the last play. */
export function Count({ ascent, sitting }: Props): JSX.Element {
  const { score, target, interestStep } = ascent.run.value;
  const scored = ascent.firing.value ?? ascent.preview.value?.scored;
  const [last, tip] = [ascent.lastPlay.value, ascent.tip.value];
  if (scored) {
    return (
      <div class="count">
        <Firings ascent={ascent} scored={scored} />
        <Sum scored={scored} />
        {scored.barred && <p class="verdict problem">{t("summit.barred")}</p>}
        {score + scored.score >= target && <p class="verdict">{t("ladder.pane.clears")}</p>}
      </div>
    );
  }
  return (
    <div class="count">
      {last?.scored && !tip && <Fan cards={last.move?.cards.map(({ face }) => face) ?? []} />}
      {last?.scored ? <Sum scored={last.scored} /> : sitting && <p>{t("ladder.pane.select")}</p>}
      {tip && <p class="tip">{t(tip, { n: interestStep })}</p>}
    </div>
  );
}
