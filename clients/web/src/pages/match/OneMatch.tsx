import { durationMs } from "@bufbuild/protobuf/wkt";
import { type Match, MatchState } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { followEntries } from "@/app/entries";
import { Invitation } from "@/app/Invite";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { useBalance } from "@/dealer/balance";
import { dealer } from "@/dealer/client";
import { me } from "@/dealer/player";
import { useAttempt } from "@/kit/attempt";
import { Button } from "@/kit/Button";
import { Icon } from "@/kit/Icon";
import { Loaded, useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { contending, nameOf, ownStanding, Standings, stateOf } from "@/table/Standings";
import { matchTitle, titleOf } from "@/table/titles";
import { chips } from "@/words/format";
import { list, t } from "@/words/words";
import { useLive } from "./live";
import { Result } from "./Result";

const refreshMs = 1000;

const unitsMs = { days: 86_400_000, hours: 3_600_000, minutes: 60_000 };

/** Tells a length of time in the largest unit that divides it. */
function tellDuration(ms: number): string {
  const [unit, length] = Object.entries(unitsMs).find(([, length]) => ms % length === 0) ?? ["seconds", 1000];
  return t(`duration.${unit}`, { count: Math.ceil(ms / length) });
}

function headline(match: Match): string {
  const { league, state, standings } = match;
  const name = matchTitle(match.name);
  const own = ownStanding(match);
  const players = match.terms?.players ?? 0;
  if (state === MatchState.OPEN) return t("match.filling", { name, entered: standings.length, players });
  if (own?.left) return league ? t("rated.you_resigned") : t("match.you_left", { name, refund: own.refundCents });
  if (state === MatchState.CANCELLED) return t("match.called_off", { name });
  const winners = standings.filter(({ place }) => place === 1).map((winner) => nameOf(match, winner));
  if (state === MatchState.DONE && winners.length > 0) return t("rated.winner", { name: list(winners) });
  return own?.out ? t("match.you_are_out", { name }) : t("match.stands", { name, state: stateOf(match) });
}

/** Takes the player to a table that opens for them. One who has walked away from theirs is left to choose. */
function useSummons(match: Match, fromTable: boolean): void {
  const own = contending(match) ? ownStanding(match) : undefined;
  const heat = own?.heat;
  const first = useRef(fromTable && own?.rounds === 0 ? undefined : heat);
  useEffect(() => {
    if (heat !== undefined && heat !== first.current) location.replace(link("play", { match: match.name }));
  }, [heat]);
}

function tellTerms({ league, terms, prizesCents }: Match): string {
  const [count, stack] = [terms?.rounds ?? 0, terms?.stackCents ?? 0n];
  const prizes = prizesCents.filter(Boolean).map(chips).join(" / ") || "0";
  const play = t(league ? "rated.goal" : "match.terms", { count, stack, buy_in: terms?.buyInCents ?? 0n, prizes });
  const clock = t("match.clock", { clock: tellDuration(terms?.clock ? durationMs(terms.clock) : 0) });
  return `${titleOf(terms?.rules)} · ${play} ${clock}`;
}

/** A link to each of a match's tables that is being played. */
function WatchLinks({ match: { name, standings, terms } }: { match: Match }): JSX.Element {
  const heats = standings.filter(({ out, rounds }) => !out && rounds < (terms?.rounds ?? 0)).map(({ heat }) => heat);
  return (
    <>
      {[...new Set(heats)].sort().map((heat) => (
        <a key={heat} class="button" href={link("watch", { match: name, ...(heat > 0 && { heat: String(heat) }) })}>
          <Icon name="eye" />
          {heat ? t("match.heat", { n: heat }) : t("key.watch")}
        </a>
      ))}
    </>
  );
}

function Details({ match, fromTable, changed }: { match: Match; fromTable: boolean; changed(): void }): JSX.Element {
  const { name, league, terms, state, standings } = match;
  const own = ownStanding(match);
  const open = state === MatchState.OPEN;
  const between = contending(match) && own?.rounds === terms?.rounds;
  const attempt = useAttempt();
  useSummons(match, fromTable);
  useLoad(followEntries, [state, Boolean(own), own?.out]);
  const ask = (call: Promise<unknown>): void => attempt.run(() => call.then(changed));
  const buyIn = terms?.buyInCents ?? 0n;
  const table = standings.length > 0 && (
    <div class="panel">
      <Standings match={match} />
    </div>
  );
  if (state === MatchState.DONE && own) {
    return (
      <section class="match">
        <Result match={match} own={own} fresh={fromTable} />
        {table}
      </section>
    );
  }
  return (
    <section class="match">
      <div class="bill">
        <Icon name="cup" />
        <h2 aria-live="polite">{headline(match)}</h2>
        <small>{tellTerms(match)}</small>
      </div>
      <div class="row">
        {open && !own && (
          <Button
            class="primary"
            disabled={attempt.busy}
            onClick={() => ask(dealer.enterMatch({ name, expectedBuyInCents: buyIn }))}
          >
            {t("matches.enter")}
          </Button>
        )}
        {open && own && <Button onClick={() => ask(dealer.leaveMatch({ name }))}>{t("matches.withdraw")}</Button>}
        {open && (
          <SheetButton title={t("invite.title")} label={t("invite.label")} icon="invite">
            <Invitation page="match" params={{ name }} />
          </SheetButton>
        )}
        {contending(match) && !between && (
          <a class="button primary" href={link("play", { match: name })}>
            {t("matches.to_table")}
          </a>
        )}
        {contending(match) && league && (
          <Button onClick={() => confirm(t("rated.resign_ask")) && ask(dealer.leaveMatch({ name }))}>
            {t("rated.resign")}
          </Button>
        )}
        {!contending(match) && league && (
          <a class="button primary" href={link("queue", { league })}>
            {t("rated.play")}
          </a>
        )}
        {!contending(match) && state === MatchState.PLAYING && <WatchLinks match={match} />}
      </div>
      {contending(match) && match.stalled && !league && (
        <>
          <small>{t("match.stalled")}</small>
          <Button onClick={() => confirm(t("matches.leave_ask")) && ask(dealer.leaveMatch({ name }))}>
            {t("matches.leave")}
          </Button>
        </>
      )}
      {attempt.problem}
      {((open && own) || between) && <small>{t("matches.stay")}</small>}
      {table}
      {open && match.creatorTag === me.value?.player?.tag && (
        <Button class="quiet" onClick={() => confirm(t("matches.cancel_ask")) && ask(dealer.cancelMatch({ name }))}>
          {t("matches.cancel")}
        </Button>
      )}
    </section>
  );
}

/** One match: its standings as they change, and the way in. */
export function OneMatch({ name, fromTable }: { name: string; fromTable: boolean }): JSX.Element {
  const load = useLive(
    () => dealer.getMatch({ name }),
    refreshMs,
    ({ match }) => match?.state === MatchState.DONE,
  );
  const match = load.value?.match;
  const own = match && ownStanding(match);
  const balance = useBalance(match?.state, Boolean(own), own?.left);
  const league = match?.league;
  const leaguePage = league && link("league", { name: league });
  const namesLeague = league === name.toLowerCase();
  useEffect(() => void (namesLeague && leaguePage && location.replace(leaguePage)), [namesLeague]);
  return (
    <Page title={matchTitle(name)} back={leaguePage || link("match")} balance={league ? undefined : balance} narrow>
      <Loaded load={load}>
        {() => match && !namesLeague && <Details match={match} fromTable={fromTable} changed={load.retry} />}
      </Loaded>
    </Page>
  );
}
