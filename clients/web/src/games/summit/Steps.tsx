import type { Card as MarkedCard } from "@gen/summit/v1/content_pb";
import { type Firing, Firing_Source } from "@gen/summit/v1/summit_pb";
import type { ComponentChildren, JSX } from "preact";
import type { Shown } from "@/games/picking/Hand";
import { points } from "@/games/picking/hands";
import { Sum } from "@/games/picking/Score";
import { Card, Suit } from "@/kit/Card";
import { rankMark, rankOf, suitOf } from "@/kit/cards";
import { t } from "@/words/words";
import { isTotal, rollMs } from "./count";
import { Figures } from "./Face";
import { Picture, Seal } from "./Picture";
import type { Play } from "./play";
import { sourceOf } from "./tell";
import { multiplier, spoken } from "./wording";

/** Draws a card with its mark, and crossed out if the boss mutes it. */
export const shown = ({ face, mark, muted }: MarkedCard, place: number): Shown => ({
  face,
  mark,
  place,
  look: `${mark ? `marked mark-${mark}` : ""} ${muted ? "muted" : ""}`,
  badge: (
    <>
      <Seal mark={mark} />
      {muted && <span class="unseen">{t("summit.muted")}</span>}
    </>
  ),
});

/** A play's totals. While it is `counting`, they are those of its latest step. */
export function Totals(props: { play: Play; counting?: boolean; children?: ComponentChildren }): JSX.Element {
  const { scored, run } = props.play;
  const { chips, multHundredths } = scored.firings.at(-1) ?? scored;
  const level = run.hands.find(({ hand }) => hand === scored.hand)?.level ?? 1;
  return (
    <Sum
      category={scored.hand}
      chips={points(chips)}
      mult={multiplier(multHundredths)}
      total={!props.counting || isTotal(scored) ? scored.score : undefined}
      rollMs={props.counting ? rollMs(scored) : undefined}
    >
      {level > 1 && <span>{t("summit.level", { n: level })}</span>}{" "}
      {scored.barred ? <span class="problem">{t("summit.barred")}</span> : props.children}
    </Sum>
  );
}

/** The cards of a play. While it is `counting`, the one that fires leaps and shows what it adds. */
export function PlayedCards({ play: { cards, scored }, counting }: { play: Play; counting?: boolean }): JSX.Element {
  const latest = counting && !isTotal(scored) ? scored.firings.at(-1) : undefined;
  return (
    <div class="played">
      {cards.map(shown).map(({ face, place, look, badge }) => {
        const fires = latest?.card && !latest.held && latest.place === place;
        const beat = fires ? scored.firings.length : 0;
        return (
          <span key={place} class={`${look} ${fires ? "fires" : ""} ${scored.scoring.includes(place) ? "" : "idle"}`}>
            <Card key={beat} card={face} />
            {badge}
            {fires && latest.source !== Firing_Source.JOKER && (
              <span key={`gain ${beat}`} class="gain-pop" aria-hidden="true">
                <Figures effect={latest.effect} />
              </span>
            )}
          </span>
        );
      })}
    </div>
  );
}

/** Merges the steps that the same source repeats, and those of the cards' own chips, and counts the steps in each. */
function merged(firings: Firing[]): (Firing & { times?: number })[] {
  const groups = new Map<string, Firing[]>();
  for (const firing of firings) {
    const key = `${firing.source} ${firing.source === Firing_Source.MARK ? firing.card?.mark : firing.slot}`;
    groups.set(key, [...(groups.get(key) ?? []), firing]);
  }
  return [...groups.values()].flatMap((group) => {
    const [first] = group;
    if (first?.source !== Firing_Source.CARD) return first ? { ...first, times: group.length } : [];
    const chips = group.reduce((sum, { effect }) => sum + (effect?.chips ?? 0n), 0n);
    return { ...first, effect: first.effect && { ...first.effect, chips } };
  });
}

/** Each step of a score: what fired, for which card, what it added, and the totals so far. Over `most`, they are merged. */
export function Firings({
  play: { scored, run },
  most = Number.POSITIVE_INFINITY,
}: {
  play: Play;
  most?: number;
}): JSX.Element {
  const whole = scored.firings.length <= most;
  const steps: ReturnType<typeof merged> = whole ? scored.firings : merged(scored.firings);
  return (
    <ol class="firings" aria-label={t("climb.steps")}>
      {steps.map((firing, i) => {
        const { card, source, slot, effect, chips, multHundredths, times = 1 } = firing;
        return (
          <li key={i}>
            {source === Firing_Source.JOKER && <Picture of="joker" name={run.jokers[slot]?.joker?.name ?? ""} />}
            {card && whole && (
              <span class={`pip suit-${suitOf(card.face)}`} role="img" aria-label={spoken([card])}>
                {rankMark(rankOf(card.face))}
                <Suit suit={suitOf(card.face)} />
              </span>
            )}
            <span class="source">{sourceOf(firing, scored, run) || (!whole && t("climb.cards"))}</span>
            <Figures effect={effect} />
            {times > 1 && <span class="repeats">{t("climb.repeats", { n: times })}</span>}
            <span class="so-far">
              {points(chips)} × {multiplier(multHundredths)}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** A whole play, for a sheet. */
export function Breakdown({ play }: { play: Play }): JSX.Element {
  return (
    <div class="breakdown">
      <PlayedCards play={play} />
      <Totals play={play} />
      <Firings play={play} />
    </div>
  );
}
