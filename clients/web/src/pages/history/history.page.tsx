import "./history.css";
import { base64Encode } from "@bufbuild/protobuf/wire";
import { type Timestamp, timestampDate } from "@bufbuild/protobuf/wkt";
import { ChangeKindSchema } from "@gen/dealer/v1/app_pb";
import type { Round } from "@gen/dealer/v1/table_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadGame } from "@/app/modules";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { Fairness } from "@/fairness/Fairness";
import { Button } from "@/kit/Button";
import { Loaded, Notice, useLoad } from "@/kit/load";
import { replay } from "@/table/replay";
import { matchTitle, titleOf } from "@/table/titles";
import { signed, tone } from "@/words/format";
import { term } from "@/words/term";
import { t, when, word } from "@/words/words";
import { type Line, readHistory } from "./lines";

const firstShown = 25;

function Heading({ title, at, note }: { title: string; at?: Timestamp; note?: string }): JSX.Element {
  return (
    <span class="about">
      <b>{title}</b>
      <small>{[at && when(timestampDate(at)), note].filter(Boolean).join(" · ")}</small>
    </span>
  );
}

/** Chips that are not the player's own have no colour and no balance, and say whose they are. */
function Amount({ line: { amountCents, balanceCents, chipsOf } }: { line: Line }): JSX.Element {
  return (
    <span class={chipsOf ? "gained not-own" : "gained"}>
      <b class={chipsOf ? undefined : tone(amountCents)}>{signed(amountCents)}</b>
      {chipsOf && <small>{t(`chips_of.${chipsOf}`)}</small>}
      {balanceCents !== undefined && <small>{t("history.balance", { balance: balanceCents })}</small>}
    </span>
  );
}

function RoundRow({ line, round }: { line: Line; round: Round }): JSX.Element {
  const { rules, result, match, tableName, finishedAt, wagerId } = round;
  const game = useLoad(async () => replay(await loadGame(rules?.game.case), round).table.game, []).value;
  const from = line.pageToken;
  return (
    <a class="history-line past" href={link("replay", { wager: base64Encode(wagerId, "url"), ...(from && { from }) })}>
      <Heading
        title={match ? `${t("match.title")} ${matchTitle(match)}` : tableName || titleOf(rules)}
        at={finishedAt}
        note={result?.stakedCents ? t("history.stake", { amount: result.stakedCents }) : ""}
      />
      <span class="recap">{game && <game.Recap />}</span>
      <Amount line={line} />
    </a>
  );
}

function ChangeRow({ line }: { line: Line }): JSX.Element {
  const { change } = line;
  const title = change ? term("change", word(ChangeKindSchema, change.kind)) : t("change.earlier");
  return (
    <div class="history-line">
      <Heading title={title} at={change?.changedAt} note={change?.match} />
      <Amount line={line} />
    </div>
  );
}

export default function History(): JSX.Element {
  const [shown, setShown] = useState(firstShown);
  const load = useLoad(() => readHistory(shown), [shown]);
  return (
    <Page title={t("history.title")} balance={load.value?.balanceCents} narrow>
      <section>
        <Fairness />
        <div class="panel rows">
          <Loaded load={load}>
            {({ lines, hasMore }) => (
              <>
                {lines.map((line, i) =>
                  line.round ? (
                    <RoundRow key={base64Encode(line.round.wagerId)} line={line} round={line.round} />
                  ) : (
                    <ChangeRow key={i} line={line} />
                  ),
                )}
                {hasMore && (
                  <div class="row">
                    <Button class="quiet" disabled={!load.fresh} onClick={() => setShown(2 * shown)}>
                      {t("app.more")}
                    </Button>
                  </div>
                )}
                {!hasMore && !lines.some(({ round }) => round) && (
                  <Notice icon="clock" text={t("history.none")}>
                    <a class="button primary" href={link("play")}>
                      {t("lobby.play_now")}
                    </a>
                  </Notice>
                )}
              </>
            )}
          </Loaded>
        </div>
      </section>
    </Page>
  );
}
