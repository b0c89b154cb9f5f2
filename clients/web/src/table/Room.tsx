import "./table.css";
import { Reason } from "@gen/dealer/v1/reason_pb";
import type { Place } from "feltwire";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadGame } from "@/app/modules";
import { Bar, Page } from "@/app/Page";
import { leaveWarning, link } from "@/app/route";
import { explain, reasonMayPass } from "@/dealer/errors";
import { Fairness } from "@/fairness/Fairness";
import { Button } from "@/kit/Button";
import { Loading, Notice, useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { tryAgain } from "@/kit/scripts";
import { language, t } from "@/words/words";
import { Dock } from "./Dock";
import { tellEdge, useEdges } from "./edges";
import type { Game } from "./game";
import { Log } from "./Log";
import { progressOf, StandingsAid } from "./Standings";
import { Sitting } from "./sitting";
import { nobody, type Table } from "./table";
import { matchTitle, titleOf } from "./titles";

function Edge({ table }: { table: Table }): JSX.Element | null {
  const edge = useEdges(table)?.houseEdge;
  return edge === undefined ? null : <li>{tellEdge(edge, 3)}</li>;
}

function Placard({ table }: { table: Table }): JSX.Element {
  const { value, error } = useLoad(async () => table.kind.describe(table.rules), [table, language.value]);
  return (
    <>
      {error !== undefined && <li class="problem">{explain(error)}</li>}
      {value?.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </>
  );
}

function Rules({ table }: { table: Table }): JSX.Element {
  return (
    <SheetButton title={t("play.rules")} icon="info" look="round">
      <ul class="rows rules">
        <Edge table={table} />
        <Placard table={table} />
      </ul>
      {table.practice && <small>{t("table.practice")}</small>}
      {table.tableChips && <small>{t("table.table_chips")}</small>}
    </SheetButton>
  );
}

/** A click must not move the focus to a button, or Enter would press that again and not deal. */
function keepFocus(event: MouseEvent): void {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  if (button.closest(".dock")) document.querySelector<HTMLElement>(".chat input")?.blur(); // The player is playing again.
}

function Seated({ sitting, table }: { sitting: Sitting; table: Table<Game> }): JSX.Element {
  const { Felt, Aids } = table.game;
  const { name } = table.info;
  const playing = table.position.value !== nobody;
  const match = sitting.match.value;
  const shared = Boolean(name || match); // A table of one's own has no use for the panel's code.
  const panel = useLoad(async () => (shared ? import("./panel/Panel") : undefined), [shared]).value;
  // A practice table of one's own ends with its connection.
  const warning = playing && table.practice && !name && table.game.progress?.() ? t("play.leave_ask") : "";
  useLayoutEffect(() => {
    leaveWarning.value = warning;
    return () => {
      leaveWarning.value = "";
    };
  }, [warning]);
  const notes = [
    table.company.paused.value && t("company.paused"),
    match && progressOf(match, [...table.occupants.value.values()][0]?.tag),
    name && titleOf(table.rules),
    table.practice && t("tables.practice"),
    table.tableChips && t("tables.table_chips"),
    !playing && t("screen.watching"),
  ];
  return (
    <div class="room" onMouseDownCapture={keepFocus}>
      <Bar
        title={table.title}
        subtitle={notes.filter(Boolean).join(" · ")}
        balance={table.purse.value?.balanceCents}
        back={match && link("match", { name: match.name })}
        onBack={() => warning || sitting.leave()}
      >
        <Rules table={table} />
      </Bar>
      <main>
        <div class={sitting.reconnecting.value ? "felt stale" : "felt"}>
          <Felt sitting={sitting} />
        </div>
        <Log table={table} />
        <Dock sitting={sitting} table={table} />
        <div class="aids">
          {playing && <Aids sitting={sitting} />}
          {playing && !table.practice && <Fairness live={sitting.witness.shoe.value} look="aid" />}
          {match && <StandingsAid match={match} />}
          {panel && <panel.PanelAids sitting={sitting} table={table} />}
        </div>
        {panel && <panel.Panel sitting={sitting} table={table} />}
      </main>
    </div>
  );
}

/** What the button that joins again says, where "Try again" would mislead. */
const waysBack: Partial<Record<Reason, string>> = {
  [Reason.TAKEN_OVER]: "play.here",
  [Reason.TIMED_OUT]: "company.sit_again",
  [Reason.KICKED]: "company.sit_again",
  [Reason.REMOVED]: "company.sit_again",
};

/** The page of a table: to sit at or to watch. `name` is the table's or the match's, if it has one. */
export function Room({ place, name }: { place: Place; name: string }): JSX.Element {
  const [sitting, setSitting] = useState(() => new Sitting(place, loadGame));
  useLayoutEffect(() => () => sitting.dispose(), [sitting]);
  const table = sitting.table.value;
  const ended = sitting.ended.value;
  if (table && !ended) return <Seated key={table.info.id} sitting={sitting} table={table} />;

  return (
    <Page title={table?.info.settings?.title || matchTitle(name) || (table?.title ?? "Feltwire")}>
      {!ended && (sitting.reconnecting.value ? <Notice icon="warning" text={t("app.offline")} alert /> : <Loading />)}
      {ended && (
        <Notice icon="info" text={ended.text} alert>
          {reasonMayPass(ended.reason) && (
            <Button class="primary" onClick={() => tryAgain(() => setSitting(new Sitting(place, loadGame)))}>
              {t(waysBack[ended.reason ?? Reason.UNSPECIFIED] ?? "app.retry")}
            </Button>
          )}
          {(ended.reason === Reason.TABLE_FULL || ended.reason === Reason.REMOVED) && (
            <a class="button" href={link("watch", { table: name })}>
              {t("key.watch")}
            </a>
          )}
          <a class="button" href={link("")}>
            {t("app.lobby")}
          </a>
        </Notice>
      )}
    </Page>
  );
}
