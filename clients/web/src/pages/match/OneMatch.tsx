import { durationMs } from "@bufbuild/protobuf/wkt";
import { type Match, MatchState } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ShareLink } from "@/app/Invite";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { invite, me, refreshPlayer } from "@/dealer/player";
import { useAttempt } from "@/kit/attempt";
import { Button } from "@/kit/Button";
import { Icon } from "@/kit/Icon";
import { Loaded, useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { contending, ownStanding, Standings, stateOf } from "@/table/Standings";
import { titleOf } from "@/table/titles";
import { chips } from "@/words/format";
import { t } from "@/words/words";
import { useLive } from "./live";

const refreshMs = 1000;

const unitsMs = { days: 86_400_000, hours: 3_600_000, minutes: 60_000 };

/** Tells a length of time in the largest unit that divides it. */
function tellDuration(ms: number): string {
  const [unit, length] = Object.entries(unitsMs).find(([, length]) => ms % length === 0) ?? ["seconds", 1000];
  return t(`duration.${unit}`, { count: Math.ceil(ms / length) });
}

function headline(match: Match): string {
  const { name, state, standings } = match;
  const own = ownStanding(match);
  const players = match.terms?.players ?? 0;
  if (state === MatchState.OPEN) return t("match.filling", { name, entered: standings.length, players });
  if (own?.left) return t("match.you_left", { name, refund: own.refundCents });
  if (state === MatchState.CANCELLED) return t("match.called_off", { name });
  if (state === MatchState.DONE && own) {
    const { place, prizeCents: prize } = own;
    const placed = t(place === 1 ? "match.you_won" : "match.you_placed", { name, place, players });
    return prize ? t("match.with_prize", { placed, prize }) : placed;
  }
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

function Details({ match, fromTable, changed }: { match: Match; fromTable: boolean; changed(): void }): JSX.Element {
  const { name, terms, state, standings } = match;
  const own = ownStanding(match);
  const open = state === MatchState.OPEN;
  const between = contending(match) && own?.rounds === terms?.rounds;
  const attempt = useAttempt();
  useSummons(match, fromTable);
  useLoad(refreshPlayer, [state, Boolean(own), own?.left]);
  const ask = (call: Promise<unknown>): void => attempt.run(() => call.then(changed));
  const buyIn = terms?.buyInCents ?? 0n;
  const prizes = match.prizesCents.filter(Boolean).map(chips).join(" / ") || "0";
  return (
    <section class="match">
      <div class="bill">
        <Icon name="cup" />
        <h2 aria-live="polite">{headline(match)}</h2>
        <small>
          {titleOf(terms?.rules)} ·{" "}
          {t("match.terms", { count: terms?.rounds ?? 0, stack: terms?.stackCents ?? 0n, buy_in: buyIn, prizes })}{" "}
          {t("match.clock", { clock: tellDuration(terms?.clock ? durationMs(terms.clock) : 0) })}
        </small>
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
            <ShareLink fragment={link("match", { name, ...(invite.value && { invite: invite.value }) })} />
          </SheetButton>
        )}
        {contending(match) && !between && (
          <a class="button primary" href={link("play", { match: name })}>
            {t("matches.to_table")}
          </a>
        )}
      </div>
      {contending(match) && match.stalled && (
        <>
          <small>{t("match.stalled")}</small>
          <Button onClick={() => confirm(t("matches.leave_ask")) && ask(dealer.leaveMatch({ name }))}>
            {t("matches.leave")}
          </Button>
        </>
      )}
      {attempt.problem}
      {((open && own) || between) && <small>{t("matches.stay")}</small>}
      {standings.length > 0 && (
        <div class="panel">
          <Standings match={match} />
        </div>
      )}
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
  const load = useLive(() => dealer.getMatch({ name }), refreshMs);
  return (
    <Page title={name} back={link("match")} balance={me.value?.balanceCents} narrow>
      <Loaded load={load}>
        {({ match }) => match && <Details match={match} fromTable={fromTable} changed={load.retry} />}
      </Loaded>
    </Page>
  );
}
