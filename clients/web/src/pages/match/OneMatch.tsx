import { type Match, MatchState } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ShareLink } from "@/app/Invite";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { explain } from "@/dealer/errors";
import { invite, me, refreshPlayer } from "@/dealer/player";
import { Button } from "@/kit/Button";
import { Loaded, useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { titleOf } from "@/table/titles";
import { chips } from "@/words/format";
import { t } from "@/words/words";
import { useLive } from "./live";
import { ownStanding, Standings, stateOf } from "./Standings";

const refreshMs = 1000;

function headline(match: Match): string {
  const { name, state, standings } = match;
  const own = ownStanding(match);
  const players = match.terms?.players ?? 0;
  if (state === MatchState.OPEN) return t("match.filling", { name, entered: standings.length, players });
  if (state === MatchState.CANCELLED) return t("match.called_off", { name });
  if (state === MatchState.DONE && own) {
    const { place, prizeCents: prize } = own;
    return t(prize ? "match.you_won" : "match.you_placed", { name, place, players, prize });
  }
  return own?.out ? t("match.you_are_out", { name }) : t("match.stands", { name, state: stateOf(match) });
}

/** Takes the player to a table that opens for them. One who has walked away from theirs is left to choose. */
function useSummons(match: Match, fromTable: boolean): void {
  const heat = match.state === MatchState.PLAYING ? ownStanding(match)?.heat : undefined;
  const first = useRef(heat);
  useEffect(() => {
    if (heat !== undefined && (heat !== first.current || (fromTable && heat === 0)))
      location.replace(link("play", { match: match.name }));
  }, [heat]);
}

function Details({ match, fromTable, changed }: { match: Match; fromTable: boolean; changed(): void }): JSX.Element {
  const { name, terms, state, standings } = match;
  const own = ownStanding(match);
  const open = state === MatchState.OPEN;
  const [problem, setProblem] = useState("");
  useSummons(match, fromTable);
  useLoad(refreshPlayer, [state, Boolean(own)]);
  const ask = (call: Promise<unknown>): void => {
    setProblem("");
    call.then(changed, (error) => setProblem(explain(error)));
  };
  const buyIn = terms?.buyInCents ?? 0n;
  const prizes = match.prizesCents.map(chips).join(" / ");
  return (
    <section class="match">
      <h2 aria-live="polite">{headline(match)}</h2>
      <p>
        {titleOf(terms?.rules)} ·{" "}
        {t("match.terms", { count: terms?.rounds ?? 0, stack: terms?.stackCents ?? 0n, buy_in: buyIn, prizes })}
      </p>
      <div class="row">
        {open && !own && (
          <Button class="primary" onClick={() => ask(dealer.enterMatch({ name }))}>
            {t("matches.enter")}
          </Button>
        )}
        {open && own && <Button onClick={() => ask(dealer.leaveMatch({ name }))}>{t("matches.withdraw")}</Button>}
        {open && (
          <SheetButton title={t("invite.title")} label={t("invite.label")} icon="invite">
            <ShareLink fragment={link("match", { name, ...(invite.value && { invite: invite.value }) })} />
          </SheetButton>
        )}
        {state === MatchState.PLAYING && own && !own.out && (
          <a class="button primary" href={link("play", { match: name })}>
            {t("matches.to_table")}
          </a>
        )}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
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
