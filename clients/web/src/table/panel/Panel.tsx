import "./panel.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Invite } from "@/app/Invite";
import { Button } from "@/kit/Button";
import { SheetButton } from "@/kit/Sheet";
import { t } from "@/words/words";
import type { Sitting } from "../sitting";
import type { Table } from "../table";
import { Chat, Said } from "./Chat";
import { People } from "./People";
import { talkOf } from "./talk";

/** Where the room's grid has a column for the panel. */
const sideColumn = matchMedia("(width >= 1100px) and (height >= 520px)");
const wide = signal(sideColumn.matches);
sideColumn.addEventListener("change", ({ matches }) => {
  wide.value = matches;
});

interface Props {
  sitting: Sitting;
  table: Table;
}

/** The people and the chat. A wide screen has them in a column, and a narrow one lays the chat over the felt on request. */
export function Panel({ sitting, table }: Props): JSX.Element | null {
  const talk = talkOf(sitting);
  const close = (): void => {
    talk.open.value = false;
  };
  const question = sitting.prompt.value?.question.case;
  const needsCards = question !== undefined && question !== "bet";
  useEffect(() => {
    // Closing it under somebody who is typing would turn their next letters into moves.
    if (needsCards && !document.activeElement?.matches(".chat input")) close();
  }, [needsCards]);

  if (wide.value) {
    return (
      <aside class="company" aria-label={t("company.people")}>
        {table.info.name && (
          <section class="evening">
            <header>
              <h2>{t("company.standings")}</h2>
              <Invite table={table.info.name} look="quiet" />
            </header>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
            <div class="scrolls" tabIndex={0}>
              <People sitting={sitting} table={table} />
            </div>
          </section>
        )}
        <Chat talk={talk} table={table} />
      </aside>
    );
  }
  if (talk.open.value) return <Chat talk={talk} table={table} onClose={close} />;
  const latest = talk.lines.at(-1);
  return latest?.fresh && !latest.read ? (
    <div class="bubble" aria-hidden="true">
      <Said key={latest.id} line={latest} table={table} />
    </div>
  ) : null;
}

/** The buttons that stand in for the column on a narrow screen. */
export function PanelAids({ sitting, table }: Props): JSX.Element | null {
  const talk = talkOf(sitting);
  const unread = talk.open.value || wide.value ? 0 : talk.lines.filter(({ read }) => !read).length;
  const toggle = (): void => {
    talk.open.value = !talk.open.value;
  };
  return (
    <>
      {table.info.name && (
        <SheetButton title={t("company.standings")} label={t("company.people")} icon="person" look="aid narrow-only">
          <People sitting={sitting} table={table}>
            <Invite table={table.info.name} look="primary" />
          </People>
        </SheetButton>
      )}
      <Button
        class="aid narrow-only"
        icon="chat"
        keys={wide.value ? undefined : "/"}
        pressed={talk.open.value}
        onClick={toggle}
      >
        {t("key.chat")}
        {unread > 0 && (
          <b class="unread" data-count={unread > 9 ? "9+" : unread}>
            <span class="unseen">{t("company.unread", { count: unread })}</span>
          </b>
        )}
      </Button>
    </>
  );
}
