import { Action } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Sparks } from "@/effects/Sparks";
import { useArrows } from "@/games/picking/arrows";
import { Hand } from "@/games/picking/Hand";
import { placesOf, points } from "@/games/picking/hands";
import { Scoreboard } from "@/games/picking/Score";
import { SheetButton } from "@/kit/Sheet";
import { t } from "@/words/words";
import type { Props } from "./ascent";
import { heatOf, isTotal } from "./count";
import type { Play } from "./play";
import { Detail, Rack } from "./Rack";
import { Breakdown, Firings, PlayedCards, shown, Totals } from "./Steps";

const sparksPerHeat = 9;
/** A preview with more steps than this merges them, and leaves the whole list to a sheet. */
const stepsShown = 7;

/** A play as it is counted up. It grows, glows and at last bursts with the size of its score. */
function Count({ play }: { play: Play }): JSX.Element {
  const heat = heatOf(play.scored);
  const done = isTotal(play.scored);
  return (
    <div class={done ? "stage count done" : "stage count"} data-heat={heat} style={{ "--heat": heat }}>
      <PlayedCards play={play} counting />
      <Totals play={play} counting />
      {done && <Sparks count={sparksPerHeat * heat} />}
    </div>
  );
}

/** What the picked cards would score, and how that differs from the last order of the jokers. */
function Preview({ ascent: { choice }, play }: Props & { play: Play }): JSX.Element {
  const { score, target } = play.run;
  const earlier = choice.earlier.value;
  return (
    <Totals play={play}>
      {earlier !== undefined && choice.selection.exact ? (
        <span class="earlier">{t("climb.earlier_score", { score: points(earlier) })}</span>
      ) : (
        score + play.scored.score >= target && <span class="clears">{t("ladder.pane.clears")}</span>
      )}
    </Totals>
  );
}

/** The middle of the felt. It has the text of what is pointed at, so that nothing ever lies over the cards. */
function Stage({ ascent, sitting }: Props): JSX.Element {
  const { choice, items, tip } = ascent;
  const run = ascent.run.value;
  const item = choice.current.value ?? items.value.find(({ kind }) => kind === "boss" && run.atBoss);
  const scored = choice.selection.preview.value?.scored;
  const preview = scored && { cards: choice.cards(), scored, run };
  const picking = choice.selection.picked.value.length > 0;
  const last = run.score > 0n || run.playsMade > 0 ? ascent.lastPlay.value : undefined;
  const discarding = choice.advised.value?.action === Action.DISCARD;
  return (
    <div class={item ? "stage with-detail" : "stage"}>
      {item && <Detail ascent={ascent} sitting={sitting} item={item} />}
      {preview && (
        <div class="steps">
          <Firings play={preview} most={stepsShown} />
          <SheetButton title={t("climb.steps")} icon="info" keys="i" look="round">
            <Breakdown play={preview} />
          </SheetButton>
        </div>
      )}
      {preview && <Preview ascent={ascent} play={preview} />}
      {discarding && <p class="tip">{t("climb.advice.discard")}</p>}
      {!picking && last && !tip.value && <PlayedCards play={last} />}
      {!picking && last && !tip.value && <Totals play={last} />}
      {!picking && ascent.own && (tip.value || !last) && (
        <p class="tip">{t(tip.value ?? "ladder.pane.select", { n: run.interestStep })}</p>
      )}
    </div>
  );
}

function Cards({ ascent: { run, counting, choice }, sitting }: Props): JSX.Element {
  const { hand } = run.value;
  const picked = choice.selection.picked.value;
  const scoring = choice.selection.exact?.scoring.map((i) => picked.toSorted((a, b) => a - b)[i]);
  const played = placesOf(counting.value?.cards ?? [], hand);
  const step = counting.value && !isTotal(counting.value.scored) ? counting.value.scored.firings.at(-1) : undefined;
  const cards = hand
    .map(shown)
    .filter(({ place }) => !played.includes(place))
    .map((card, i) => {
      const state = step?.held && step.place === i ? "fires" : scoring && !scoring.includes(card.place) ? "idle" : "";
      return { ...card, look: `${card.look} ${state}` };
    });
  return (
    <Hand
      cards={cards}
      picked={picked}
      size={Math.max(hand.length, 8)}
      onPick={sitting && ((place) => choice.toggle(sitting, place))}
      onClear={() => choice.clear()}
    />
  );
}

/** A rung in play. */
export function Rung({ ascent, sitting }: Props): JSX.Element {
  const { choice } = ascent;
  const run = ascent.run.value;
  const counting = ascent.counting.value;
  useArrows(".item", "down", true);
  // Cards stay picked while the jokers are moved, and the new prompt scores them in the new order.
  useEffect(() => sitting && choice.refresh(sitting), [sitting?.prompt.value]);
  const gain = (counting?.scored ?? choice.selection.preview.value?.scored)?.score;
  // History has no table of hands, and does not say what was left.
  const left = run.hands.length > 0 ? run : undefined;
  return (
    <>
      <Scoreboard score={run.score} target={run.target} gain={gain} left={left} />
      <Rack ascent={ascent} sitting={sitting} />
      {counting ? <Count play={counting} /> : <Stage ascent={ascent} sitting={sitting} />}
      <Cards ascent={ascent} sitting={sitting} />
    </>
  );
}
