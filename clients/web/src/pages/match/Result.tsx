import "./result.css";
import type { Match, MatchStanding } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { Sparks } from "@/effects/Sparks";
import { useAttempt } from "@/kit/attempt";
import { Button } from "@/kit/Button";
import { Icon } from "@/kit/Icon";
import { useLoad } from "@/kit/load";
import { sound } from "@/kit/sound";
import { reducedMotion } from "@/table/pacer";
import { RatingChange, ratingChangeOf, ratingText } from "@/table/rating";
import { t } from "@/words/words";
import { rematch } from "./rematch";

const [countAfterMs, countMs] = [600, 1100];

/** Returns a number that runs from one value to another, and slows as it arrives. */
function useCount(from: number, to: number): number {
  const [value, setValue] = useState(reducedMotion.matches ? to : from);
  useEffect(() => {
    if (value === to) return;
    const start = performance.now() + countAfterMs;
    let frame = requestAnimationFrame(function step(now) {
      const left = 1 - Math.min(Math.max(now - start, 0) / countMs, 1);
      setValue(to - (to - from) * left ** 3);
      if (left > 0) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return value;
}

interface Props {
  match: Match;
  own: MatchStanding;
  /** Whether the player has just come from the table, and is not looking an old match up. */
  fresh: boolean;
}

function NewRating({ match: { league }, own, fresh }: Props): JSX.Element {
  const after = own.ratingAfter?.value ?? 0;
  const shown = useCount(fresh ? (own.ratingBefore?.value ?? after) : after, after);
  const rank = useLoad(async () => (fresh ? dealer.getLeagueMember({ league }) : undefined), []).value?.standing?.rank;
  return (
    <a class="new-rating" href={link("league", { name: league })}>
      <small>{t("matches.rating")}</small>
      <b>{ratingText(shown)}</b>
      <RatingChange standing={own} />
      {rank ? <small>{t("rated.rank", { rank: Number(rank) })}</small> : null}
    </a>
  );
}

/** Says in a line how the match was won or lost. */
function tellMargin(match: Match, own: MatchStanding): string {
  const { league, standings } = match;
  if (own.left && league) return t("rated.you_resigned");
  if (own.left) return t("match.you_left", { name: match.name, refund: own.refundCents });
  if (own.idle) return t("rated.you_were_idle");
  const rival = standings.find((other) => other !== own);
  if (rival?.left || rival?.idle) return t("rated.by_forfeit");
  if (!rival || rival.heat !== own.heat) return ""; // Stacks from different tables are not compared.
  const name = rival.name || t("match.deleted");
  if (rival.place === own.place) return t("rated.tied", { name });
  const margin = own.stackCents - rival.stackCents;
  if (margin === 0n) return "";
  return margin > 0n ? t("rated.ahead", { name, margin }) : t("rated.behind", { name, margin: -margin });
}

/** The end of a match for one who played in it. */
export function Result(props: Props): JSX.Element {
  const { match, own, fresh } = props;
  const { league, standings } = match;
  const attempt = useAttempt();
  const won = own.place === 1 && !own.idle && !own.left;
  const gainedNothing = own.ratingAfter && ratingChangeOf(own) === 0;
  useEffect(() => void (won && fresh && sound("fanfare")), []);
  return (
    <div class="finish">
      <div class={won ? "bill won" : "bill"}>
        {won && fresh && <Sparks count={60} confetti />}
        <span class={`medal place-${own.place}`} aria-hidden="true">
          {won ? <Icon name="cup" /> : own.place}
        </span>
        <div role="status">
          <h2>{won ? t("rated.won") : t("rated.placed", { place: own.place, players: standings.length })}</h2>
          <p>{tellMargin(match, own)}</p>
        </div>
        {own.prizeCents > 0n && <p class="prize">{t("rated.prize", { prize: own.prizeCents })}</p>}
        {own.ratingAfter && <NewRating {...props} />}
      </div>
      <div class="row">
        <Button class="primary" keys="a" disabled={attempt.busy} onClick={() => attempt.run(() => rematch(match))}>
          {t("rated.rematch")}
        </Button>
        {league && (
          <a class="button" href={link("queue", { league })}>
            {t("rated.new_match")}
          </a>
        )}
        <a class="button" href={link("replay", { match: match.name })}>
          {t("key.replay")}
        </a>
      </div>
      {won && gainedNothing && <small>{t("rated.capped")}</small>}
      {attempt.problem}
    </div>
  );
}
