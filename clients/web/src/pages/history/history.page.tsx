import "./history.css";
import { base64Encode } from "@bufbuild/protobuf/wire";
import { timestampDate } from "@bufbuild/protobuf/wkt";
import type { Round } from "@gen/dealer/v1/table_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadGame } from "@/app/modules";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { Fairness } from "@/fairness/Fairness";
import { Button } from "@/kit/Button";
import { Loaded, Notice, useLoad } from "@/kit/load";
import { replay } from "@/table/replay";
import { netOf } from "@/table/table";
import { titleOf } from "@/table/titles";
import { signed, tone } from "@/words/format";
import { t, when } from "@/words/words";

const pageSize = 25;

function Entry({ round, pageToken }: { round: Round; pageToken: string }): JSX.Element {
  const { rules, result, tableName, finishedAt, wagerId } = round;
  const game = useLoad(async () => replay(await loadGame(rules?.game.case), round).table.game, []).value;
  const net = result ? netOf(result) : 0n;
  return (
    <a
      class="past"
      href={link("replay", { wager: base64Encode(wagerId, "url"), ...(pageToken && { from: pageToken }) })}
    >
      <span>
        <b>{round.match ? `${t("match.title")} ${round.match}` : tableName || titleOf(rules)}</b>
        <small>
          {finishedAt && when(timestampDate(finishedAt))}
          {round.tableChips && ` · ${t("tables.table_chips")}`}
        </small>
      </span>
      <span class="recap">{game && <game.Recap />}</span>
      <b class={tone(net)}>{signed(net)}</b>
    </a>
  );
}

/** A page of rounds and, once it is asked for, the next. */
function Rounds({ pageToken }: { pageToken: string }): JSX.Element {
  const [more, setMore] = useState(false);
  return (
    <Loaded load={useLoad(() => dealer.listRounds({ pageSize, pageToken }), [])}>
      {({ rounds, nextPageToken }) => (
        <>
          {rounds.length === 0 && !pageToken && (
            <Notice icon="clock" text={t("history.none")}>
              <a class="button primary" href={link("play")}>
                {t("lobby.play_now")}
              </a>
            </Notice>
          )}
          {rounds.map((round) => (
            <Entry key={base64Encode(round.wagerId)} round={round} pageToken={pageToken} />
          ))}
          {more && <Rounds pageToken={nextPageToken} />}
          {!more && nextPageToken && (
            <div class="row">
              <Button class="quiet" onClick={() => setMore(true)}>
                {t("app.more")}
              </Button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

export default function History(): JSX.Element {
  return (
    <Page title={t("history.title")} narrow>
      <section>
        <Fairness />
        <div class="panel rows">
          <Rounds pageToken="" />
        </div>
      </section>
    </Page>
  );
}
