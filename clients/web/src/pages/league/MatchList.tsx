import { timestampDate } from "@bufbuild/protobuf/wkt";
import type { LeagueStanding } from "@gen/dealer/v1/league_pb";
import { type Match, MatchState } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { Button } from "@/kit/Button";
import { Icon } from "@/kit/Icon";
import { Loaded, Notice, useLoad } from "@/kit/load";
import { RatingChange } from "@/table/rating";
import { contending, nameOf, ownStanding, progressOf, stateOf } from "@/table/Standings";
import { list, t, when } from "@/words/words";

/** The dealer's largest page. */
export const mostListed = 1000;

/** Asks for a longer list. */
export function More({ size, onMore }: { size: number; onMore(size: number): void }): JSX.Element {
  return (
    <div class="row">
      <Button class="quiet" onClick={() => onMore(Math.min(4 * size, mostListed))}>
        {t("app.more")}
      </Button>
    </div>
  );
}

/** A match in a list. Given a member, it tells how the match went for them. */
export function MatchEntry({ match, memberId }: { match: Match; memberId?: string }): JSX.Element {
  const { name, standings, finishedAt } = match;
  const subject = memberId ? standings.find((standing) => standing.memberId === memberId) : undefined;
  const names = list(standings.filter((other) => other !== subject).map((other) => nameOf(match, other)));
  const live = match.state === MatchState.PLAYING;
  const href = live ? link(contending(match) ? "play" : "watch", { match: name }) : link("match", { name });
  return (
    <div class="past-match">
      <a class="entry" href={href}>
        <span>
          <b>{subject ? t("rated.against", { names }) : names}</b>
          <small>{live ? progressOf(match) : finishedAt ? when(timestampDate(finishedAt)) : stateOf(match)}</small>
        </span>
        {live && <span class="live">{t("rated.live")}</span>}
        {subject && (
          <span class="outcome-of">
            <b class={subject.place === 1 ? "first" : undefined}>{t("rated.place", { place: subject.place })}</b>
            <RatingChange standing={subject} />
          </span>
        )}
      </a>
      {subject && subject === ownStanding(match) && (
        <a
          class="round"
          href={link("replay", { match: name })}
          title={t("key.replay")}
          aria-label={`${t("key.replay")}: ${name}`}
        >
          <Icon name="play" />
        </a>
      )}
    </div>
  );
}

/** The matches that one member has finished. */
export function MemberMatches({ league, standing }: { league: string; standing?: LeagueStanding }): JSX.Element {
  const [pageSize, setPageSize] = useState(10);
  const memberId = standing?.matches ? standing.memberId : "";
  const load = useLoad(async () => memberId && dealer.listLeagueMatches({ league, memberId, pageSize }), [pageSize]);
  return (
    <Loaded load={load}>
      {(page) =>
        !page || page.matches.length === 0 ? (
          <Notice icon="cup" text={t("matches.none")} />
        ) : (
          <>
            {page.matches.map((match) => (
              <MatchEntry key={match.name} match={match} memberId={memberId} />
            ))}
            {page.nextPageToken && pageSize < mostListed && <More size={pageSize} onMore={setPageSize} />}
          </>
        )
      }
    </Loaded>
  );
}
