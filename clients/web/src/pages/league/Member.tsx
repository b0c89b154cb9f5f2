import type { GetLeagueMemberResponse } from "@gen/dealer/v1/league_pb";
import type { Pace } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { Loaded, useLoad } from "@/kit/load";
import { tagged } from "@/table/names";
import { BotMark, ratingText } from "@/table/rating";
import { t } from "@/words/words";
import { MemberMatches } from "./MatchList";
import { RatingPlot } from "./RatingPlot";

/** A member's rating, their record, and how the rating has moved. */
export function RatingCard({ title, member }: { title: string; member: GetLeagueMemberResponse }): JSX.Element {
  const { rating, bot, rank = 0n, matches = 0n, wins = 0n } = member.standing ?? {};
  return (
    <div class="panel rating-card">
      <div class="headline">
        <div>
          <small>
            {title}
            {bot && <BotMark />}
          </small>
          <b>{ratingText(rating?.value)}</b> <span>±{ratingText(rating?.deviation)}</span>
        </div>
        {matches > 0n && (
          <dl>
            {Object.entries({ "board.rank": rank, "rated.played": matches, "rated.wins": wins }).map(([id, count]) => (
              <div key={id}>
                <dt>{t(id)}</dt>
                <dd>{Number(count).toLocaleString("en")}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      {member.history.length > 0 ? (
        <RatingPlot history={member.history} fromStart={BigInt(member.history.length) === matches} />
      ) : (
        <small>{t("rated.no_rating")}</small>
      )}
    </div>
  );
}

function tellPace({ answers, timeouts, totalMicros, slowestMicros }: Pace): string {
  const ms = (micros: number): string => (micros / 1000).toLocaleString("en", { maximumFractionDigits: 1 });
  const mean = ms(Number(totalMicros) / (Number(answers) || 1));
  return t("rated.pace", { mean, slowest: ms(Number(slowestMicros)), timeouts: Number(timeouts) });
}

/** One player's page in a league. */
export function MemberPage({ league, memberId }: { league: string; memberId: string }): JSX.Element {
  const load = useLoad(() => dealer.getLeagueMember({ league, memberId }), []);
  const standing = load.value?.standing;
  const inLeague = t("rated.league", { name: league });
  return (
    <Page
      title={standing ? tagged(standing) : inLeague}
      subtitle={standing && inLeague}
      back={link("league", { name: league })}
      narrow
    >
      <Loaded load={load}>
        {(member) => (
          <section class="league">
            <RatingCard title={t("matches.rating")} member={member} />
            {standing?.bot && standing.pace && <small>{tellPace(standing.pace)}</small>}
            <div class="panel rows">
              <MemberMatches league={league} standing={standing} />
            </div>
          </section>
        )}
      </Loaded>
    </Page>
  );
}
