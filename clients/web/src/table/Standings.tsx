import "./standings.css";
import { type Match, type MatchStanding, MatchState } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { me } from "@/dealer/player";
import { SheetButton } from "@/kit/Sheet";
import { chips } from "@/words/format";
import { t } from "@/words/words";
import { toldApart } from "./names";
import { BotMark, RatingChange, ratingText } from "./rating";

export const stateOf = ({ state }: Match): string => t(`match_state.${MatchState[state]?.toLowerCase()}`);

export const ownStanding = ({ standings }: Match): MatchStanding | undefined =>
  standings.find(({ tag }) => tag === me.value?.player?.tag);

export const nameOf = ({ standings }: Match, standing: MatchStanding): string =>
  standing.name ? toldApart(standing, standings) : t("match.deleted");

function fateOf({ left, idle, out }: MatchStanding, { state }: Match): string {
  if (left) return t("match.left");
  if (idle && state === MatchState.DONE) return t("matches.idle");
  return out ? t("match.out") : "";
}

function stageOf({ standings }: Match, { heat }: MatchStanding): string {
  if (heat) return t("match.heat", { n: heat });
  return standings.some((other) => other.heat) ? t("match.final") : "";
}

/** Reports whether the player has, or is about to have, a seat in a match. */
export const contending = (match: Match): boolean =>
  match.state === MatchState.PLAYING && ownStanding(match)?.out === false;

/** Sums up a match for a list. */
export const tellEntries = ({ standings, terms }: Match): string =>
  `${t("match.players")} ${standings.length}/${terms?.players} · ${t("match.buy_in")} ${chips(terms?.buyInCents ?? 0n)}`;

/** Tells how far a table has got: that of the player with this tag, or else the leader's. */
export function progressOf(match: Match, tag?: string): string {
  const seated = match.standings.find((standing) => standing.tag === tag) ?? match.standings[0];
  const rounds = match.terms?.rounds ?? 0;
  if (!seated) return "";
  const round = t("match.round", { round: Math.min(seated.rounds + 1, rounds), rounds });
  return [stageOf(match, seated), round].filter(Boolean).join(" · ");
}

export function Standings({ match }: { match: Match }): JSX.Element {
  const own = ownStanding(match);
  const paid = match.prizesCents.some(Boolean);
  return (
    <table class="match-standings" aria-label={t("match.standings")}>
      <thead>
        <tr>
          <th>{t("board.rank")}</th>
          <th>{t("board.player")}</th>
          <th>{t("match.stack")}</th>
          {paid && <th>{t("match.prize")}</th>}
          {match.league && <th>{t("matches.rating")}</th>}
        </tr>
      </thead>
      <tbody>
        {match.standings.map((standing, i) => (
          <tr key={i} aria-current={standing === own || undefined}>
            <td>{standing.place}</td>
            <td>
              <bdi>{nameOf(match, standing)}</bdi>
              {standing.bot && <BotMark />}
              <small>{[stageOf(match, standing), fateOf(standing, match)].filter(Boolean).join(" · ")}</small>
            </td>
            <td>{chips(standing.stackCents)}</td>
            {paid && <td class="gain">{standing.prizeCents > 0n && chips(standing.prizeCents)}</td>}
            {match.league && (
              <td>
                {ratingText((standing.ratingAfter ?? standing.ratingBefore)?.value)}{" "}
                <RatingChange standing={standing} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function StandingsAid({ match }: { match: Match }): JSX.Element {
  return (
    <SheetButton title={t("match.standings")} icon="cup" look="aid">
      <Standings match={match} />
      <small>{t("matches.sitting_out")}</small>
    </SheetButton>
  );
}
