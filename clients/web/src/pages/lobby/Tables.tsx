import { type Match, MatchState } from "@gen/dealer/v1/match_pb";
import type { Table } from "@gen/dealer/v1/table_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { Button } from "@/kit/Button";
import { Icon } from "@/kit/Icon";
import { type Load, Loaded, usePolled } from "@/kit/load";
import { ownStanding, tellEntries } from "@/table/Standings";
import { titleOf } from "@/table/titles";
import { t } from "@/words/words";

const refreshMs = 5000;
const firstShown = 6;
/** The dealer's largest page. */
const mostListed = 1000;
const firstMatchesListed = 20;

function Listing({ table: { name, settings, seatsTaken: taken, stopped, tableChips } }: { table: Table }): JSX.Element {
  const seats = settings?.seats ?? 1;
  const title = settings?.title || name;
  return (
    <li class="listing">
      <div>
        <b>{title}</b>
        <small>
          <span class="seat-dots" role="img" aria-label={t("lobby.seats", { taken, seats })}>
            {Array.from({ length: seats }, (_, i) => (
              <i key={i} class={i < taken ? "taken" : undefined} />
            ))}
          </span>
          {titleOf(settings?.rules)}
          {settings?.practice && ` · ${t("tables.practice")}`}
          {tableChips && ` · ${t("tables.table_chips")}`}
          {taken >= seats && ` · ${t("lobby.full")}`}
        </small>
      </div>
      {stopped ? (
        <small class="problem">{t("tables.stopped")}</small>
      ) : (
        <>
          <a
            class="round"
            href={link("watch", { table: name })}
            title={t("key.watch")}
            aria-label={`${t("key.watch")}: ${title}`}
          >
            <Icon name="eye" />
          </a>
          {/* A full table may have a seat whose player is away. */}
          <a class="button" href={link("play", { table: name })} aria-label={`${t("key.join")}: ${title}`}>
            {t("key.join")}
          </a>
        </>
      )}
    </li>
  );
}

function OpenMatch({ match }: { match: Match }): JSX.Element {
  const label = t(ownStanding(match) ? "match.standings" : "key.join");
  return (
    <li class="listing">
      <div>
        <b>{match.name}</b>
        <small>
          {t("match.title")} · {tellEntries(match)}
        </small>
      </div>
      <a class="button" href={link("match", { name: match.name })} aria-label={`${label}: ${match.name}`}>
        {label}
      </a>
    </li>
  );
}

interface Going {
  tables: Table[];
  matches: Match[];
}

/** Fetches every match that is not over. The dealer lists those first, so one that is over shows that none is missing. */
async function listMatches(limit = firstMatchesListed): Promise<Match[]> {
  const { matches } = await dealer.listMatches({ limit });
  const last = matches[limit - 1]?.state;
  const mayBeMore = (last === MatchState.OPEN || last === MatchState.PLAYING) && limit < mostListed;
  return mayBeMore ? listMatches(Math.min(5 * limit, mostListed)) : matches;
}

async function listGoing(): Promise<Going> {
  const [{ tables }, matches] = await Promise.all([dealer.listTables({ pageSize: mostListed }), listMatches()]);
  return { tables, matches };
}

/** Fetches the shared tables and the matches, and keeps them fresh. */
export const useGoing = (): Load<Going> => usePolled(listGoing, refreshMs);

/** What can be joined: matches that take entries, then tables with players, then the rest. */
export function Tables({ load }: { load: Load<Going> }): JSX.Element {
  const [shown, setShown] = useState(firstShown);
  const open = load.value?.matches.filter(({ state }) => state === MatchState.OPEN) ?? [];
  return (
    <div class="panel">
      <Loaded load={load}>
        {({ tables }) =>
          tables.length + open.length === 0 ? (
            <small class="no-tables">{t("lobby.no_tables")}</small>
          ) : (
            <ul class="rows">
              {open.slice(0, shown).map((match) => (
                <OpenMatch key={match.name} match={match} />
              ))}
              {tables
                .toSorted((a, b) => Math.sign(b.seatsTaken) - Math.sign(a.seatsTaken))
                .slice(0, shown)
                .map((table) => (
                  <Listing key={table.id} table={table} />
                ))}
              {Math.max(tables.length, open.length) > shown && (
                <li class="row">
                  <Button class="quiet" onClick={() => setShown(4 * shown)}>
                    {t("app.more")}
                  </Button>
                </li>
              )}
            </ul>
          )
        }
      </Loaded>
    </div>
  );
}
