import type { League, LeagueStanding } from "@gen/dealer/v1/league_pb";
import { MatchState } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { Button } from "@/kit/Button";
import { Loaded, Notice, useLoad, usePolled } from "@/kit/load";
import { toldApart } from "@/table/names";
import { BotMark, ratingText } from "@/table/rating";
import { titleOf } from "@/table/titles";
import { t } from "@/words/words";
import { MatchEntry, MemberMatches, More, mostListed } from "./MatchList";
import { RatingCard } from "./Member";

const refreshMs = 5000;
const firstShown = 20;

export const tellTerms = ({ terms }: League): string =>
  `${titleOf(terms?.rules)} · ${t("rated.terms", { players: terms?.players ?? 0, count: terms?.rounds ?? 0 })}`;

function Standings({ league, own }: { league: string; own?: LeagueStanding }): JSX.Element {
  const [pageSize, setPageSize] = useState(firstShown);
  return (
    <Loaded load={useLoad(() => dealer.getLeague({ name: league, pageSize }), [pageSize])}>
      {({ standings, nextPageToken }) => {
        if (standings.length === 0) return <Notice icon="podium" text={t("rated.no_standings")} />;
        const isOwn = ({ memberId }: LeagueStanding): boolean => memberId === own?.memberId;
        const rows = own?.rank && !standings.some(isOwn) ? [...standings, own] : standings;
        return (
          <>
            <table class="match-standings" aria-label={t("match.standings")}>
              <thead>
                <tr>
                  <th>{t("board.rank")}</th>
                  <th>{t("board.player")}</th>
                  <th>{t("rated.played")}</th>
                  <th>{t("matches.rating")}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <tr key={row.memberId} aria-current={isOwn(row) || undefined}>
                    <td>{String(row.rank)}</td>
                    <td>
                      <a href={link("league", { name: league, member: row.memberId })}>
                        <bdi>{toldApart(row, rows)}</bdi>
                        {row.bot && <BotMark />}
                      </a>
                    </td>
                    <td class="even">{Number(row.matches).toLocaleString("en")}</td>
                    <td>
                      <b>{ratingText(row.rating?.value)}</b>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
            {nextPageToken && pageSize < mostListed && <More size={pageSize} onMore={setPageSize} />}
          </>
        );
      }}
    </Loaded>
  );
}

/** Everybody's latest matches, with those that can be watched first. */
function LatestMatches({ league }: { league: string }): JSX.Element {
  return (
    <Loaded load={usePolled(() => dealer.listLeagueMatches({ league, pageSize: 50 }), refreshMs)}>
      {({ matches }) =>
        matches.length === 0 ? (
          <Notice icon="eye" text={t("matches.none")} />
        ) : (
          matches
            .toSorted((a, b) => Number(b.state === MatchState.PLAYING) - Number(a.state === MatchState.PLAYING))
            .map((match) => <MatchEntry key={match.name} match={match} />)
        )
      }
    </Loaded>
  );
}

const tabs = { standings: "match.standings", own: "rated.your_matches", latest: "key.watch" };

/** A league: the player's own rating, the standings and the matches. */
export function OneLeague({ name }: { name: string }): JSX.Element {
  const [tab, setTab] = useState("standings");
  const load = useLoad(
    () => Promise.all([dealer.getLeague({ name, pageSize: 1 }), dealer.getLeagueMember({ league: name })]),
    [],
  );
  const league = load.value?.[0].league;
  return (
    <Page title={t("rated.league", { name })} subtitle={league && tellTerms(league)} narrow>
      <Loaded load={load}>
        {([, member]) => (
          <section class="league">
            <RatingCard title={t("rated.your_rating")} member={member} />
            <a class="button primary" href={link("queue", { league: name })} aria-keyshortcuts="Enter">
              {t("rated.play")}
            </a>
            <div class="segments">
              {Object.entries(tabs).map(([each, label]) => (
                <Button key={each} pressed={each === tab} onClick={() => setTab(each)}>
                  {t(label)}
                </Button>
              ))}
            </div>
            <div class="panel rows">
              {tab === "standings" && <Standings league={name} own={member.standing} />}
              {tab === "own" && <MemberMatches league={name} standing={member.standing} />}
              {tab === "latest" && <LatestMatches league={name} />}
            </div>
            <small>{t("rated.about")}</small>
          </section>
        )}
      </Loaded>
    </Page>
  );
}
