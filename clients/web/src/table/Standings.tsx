import "./standings.css";
import { type Match, type MatchStanding, MatchState } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { me } from "@/dealer/player";
import { SheetButton } from "@/kit/Sheet";
import { chips } from "@/words/format";
import { t } from "@/words/words";
import { toldApart } from "./names";

export const stateOf = ({ state }: Match): string => t(`match_state.${MatchState[state]?.toLowerCase()}`);

export const ownStanding = ({ standings }: Match): MatchStanding | undefined =>
  standings.find(({ tag }) => tag === me.value?.player?.tag);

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

/** Tells a seated player how far their table has got. */
export function progressOf(match: Match): string {
  const own = ownStanding(match);
  const rounds = match.terms?.rounds ?? 0;
  if (!own) return "";
  const round = t("match.round", { round: Math.min(own.rounds + 1, rounds), rounds });
  return [stageOf(match, own), round].filter(Boolean).join(" · ");
}

export function Standings({ match }: { match: Match }): JSX.Element {
  const own = ownStanding(match);
  return (
    <table class="match-standings" aria-label={t("match.standings")}>
      <thead>
        <tr>
          <th>{t("board.rank")}</th>
          <th>{t("board.player")}</th>
          <th>{t("match.stack")}</th>
          <th>{t("match.prize")}</th>
        </tr>
      </thead>
      <tbody>
        {match.standings.map((standing, i) => (
          <tr key={i} aria-current={standing === own || undefined}>
            <td>{standing.place}</td>
            <td>
              <bdi>{standing.name ? toldApart(standing, match.standings) : t("match.deleted")}</bdi>
              <small>
                {[stageOf(match, standing), standing.out && t(standing.left ? "match.left" : "match.out")]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </td>
            <td>{chips(standing.stackCents)}</td>
            <td class="gain">{standing.prizeCents > 0n && chips(standing.prizeCents)}</td>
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
