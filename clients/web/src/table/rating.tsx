import type { MatchStanding } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { signed, tone } from "@/words/format";
import { t } from "@/words/words";

export const ratingText = (value = 0): string => String(Math.round(value)).replace("-", "−");

/** What a finished match did to a rating. It is the difference of the rounded ratings, so the figures shown add up. */
export const ratingChangeOf = ({ ratingBefore, ratingAfter }: MatchStanding): number =>
  Math.round(ratingAfter?.value ?? 0) - Math.round(ratingBefore?.value ?? 0);

export function RatingChange({ standing }: { standing: MatchStanding }): JSX.Element | null {
  if (!standing.ratingAfter) return null;
  const hundredths = 100n * BigInt(ratingChangeOf(standing));
  return <span class={`rating-change ${tone(hundredths)}`}>{hundredths ? signed(hundredths) : "±0"}</span>;
}

export const BotMark = (): JSX.Element => <span class="bot-mark">{t("matches.bot")}</span>;
