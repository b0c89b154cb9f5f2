import "@/pages/league/wording";
import "@/pages/match/match.css";
import "./queue.css";
import { type Match, type MatchStanding, MatchState } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Invitation } from "@/app/Invite";
import { loadGame, loadPage, type PageProps } from "@/app/modules";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { Loaded, useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { goOnTo } from "@/kit/scripts";
import { sound } from "@/kit/sound";
import { toldApart } from "@/table/names";
import { BotMark, ratingText } from "@/table/rating";
import { ownStanding } from "@/table/Standings";
import { t } from "@/words/words";
import { search } from "./search";

/** How long the opponents are shown before the table. The first bettor's clock is already running. */
const introductionMs = 1600;
/** A shorter clock cannot spare that time. */
const unhurriedSeconds = 10n;
/** After this long, the house has no opponents to offer. */
const lonelyMs = 12_000;

function Contender({ match, standing }: { match: Match; standing?: MatchStanding }): JSX.Element {
  if (!standing) return <li class="sought" aria-hidden="true" />;
  const own = standing === ownStanding(match);
  return (
    <li aria-current={own || undefined}>
      <bdi>{own ? t("hand.you") : toldApart(standing, match.standings)}</bdi>
      {standing.bot && <BotMark />}
      {standing.ratingBefore && <b>{ratingText(standing.ratingBefore.value)}</b>}
    </li>
  );
}

function Lineup({ match }: { match: Match }): JSX.Element {
  const { name, league, terms, standings } = match;
  const found = match.state !== MatchState.OPEN;
  const [lonely, setLonely] = useState(false);
  useEffect(() => {
    if (found) sound("swell");
    const hurried = standings.some(({ rounds }) => rounds > 0) || (terms?.clock?.seconds ?? 0n) < unhurriedSeconds;
    const timer = found
      ? setTimeout(() => goOnTo(link("play", { match: name })), hurried ? 0 : introductionMs)
      : setTimeout(() => setLonely(true), lonelyMs);
    return () => clearTimeout(timer);
  }, [found]);
  const own = ownStanding(match);
  const order = [own, ...standings.filter((other) => other !== own)];
  return (
    <section class="match queue">
      <div class="bill">
        <h2 aria-live="polite">{t(found ? "rated.found" : "rated.finding")}</h2>
        <ul class="lineup">
          {Array.from({ length: terms?.players ?? 0 }, (_, i) => (
            <Contender key={order[i]?.tag ?? i} match={match} standing={order[i]} />
          ))}
        </ul>
        <p>{t("rated.goal", { count: terms?.rounds ?? 0, stack: terms?.stackCents ?? 0n })}</p>
      </div>
      {!found && lonely && <small role="status">{t("rated.lonely")}</small>}
      {!found && (
        <div class="row">
          <a class="button" href={link("")}>
            {t("rated.cancel")}
          </a>
          {lonely && (
            <SheetButton title={t("invite.title")} label={t("invite.label")} icon="invite">
              <Invitation page="queue" params={{ league }} />
            </SheetButton>
          )}
        </div>
      )}
    </section>
  );
}

/** Finds opponents in a league, and goes on to the table. */
export default function Queue({ params }: PageProps): JSX.Element {
  const league = params.get("league") ?? "";
  const [state, setState] = useState<{ value?: Match; error?: unknown }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    setState({});
    return search(league, params.has("rematch"), {
      heard: (value) => setState({ value }),
      failed: (error) => setState({ error }),
    });
  }, [tries]);
  // The table's code is fetched during the wait.
  useLoad(() => Promise.all([loadPage("play"), loadGame("blackjack")]), []);
  return (
    <Page title={t("rated.title")} subtitle={league} narrow>
      <Loaded load={{ ...state, fresh: true, retry: () => setTries(tries + 1) }}>
        {(match) => <Lineup match={match} />}
      </Loaded>
    </Page>
  );
}
