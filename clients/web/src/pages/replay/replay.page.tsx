import "@/table/table.css";
import { base64Encode } from "@bufbuild/protobuf/wire";
import { timestampDate } from "@bufbuild/protobuf/wkt";
import type { Round } from "@gen/dealer/v1/table_pb";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { loadGame, type PageProps } from "@/app/modules";
import { Bar, Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { Button } from "@/kit/Button";
import { Loaded, useLoad } from "@/kit/load";
import type { GameKind } from "@/table/game";
import { replay } from "@/table/replay";
import { titleOf } from "@/table/titles";
import { t, when } from "@/words/words";

/** Finds a round by its wager, from the page of history that listed it. Later rounds may have pushed it down. */
async function find(params: URLSearchParams): Promise<{ round: Round; kind: GameKind }> {
  let pageToken = params.get("from") ?? "";
  for (const pageSize of [25, 1000]) {
    const page = await dealer.listRounds({ pageSize, pageToken });
    const round = page.rounds.find(({ wagerId }) => base64Encode(wagerId, "url") === params.get("wager"));
    if (round) return { round, kind: await loadGame(round.rules?.game.case) };
    pageToken = page.nextPageToken;
  }
  throw new Error(t("history.not_found"));
}

function Replay({ round, kind }: { round: Round; kind: GameKind }): JSX.Element {
  const [step, setStep] = useState(Number.POSITIVE_INFINITY);
  const { table, beats } = useMemo(() => replay(kind, round, step), [step]);
  const n = Math.min(step, beats);
  const go = (to: number): void => setStep(Math.max(0, Math.min(to, beats)));
  return (
    <div class="room replay">
      <Bar
        title={round.tableName || round.match || titleOf(round.rules)}
        subtitle={round.finishedAt && when(timestampDate(round.finishedAt))}
        back={link("history")}
      />
      <main>
        <div class="felt">
          <table.game.Felt />
        </div>
        <div class="dock">
          <div class="status" role="status">
            <p>{table.lines.value.at(-1)?.text}</p>
          </div>
          <div class="answers">
            <input
              type="range"
              max={beats}
              value={n}
              aria-label={t("history.replay")}
              aria-valuetext={t("history.step", { n, all: beats })}
              onInput={(event) => go(event.currentTarget.valueAsNumber)}
            />
            <div class="row">
              <Button keys="ArrowLeft" icon="back" onClick={() => go(n - 1)}>
                {t("key.back")}
              </Button>
              <Button class="primary" keys="ArrowRight" icon="next" onClick={() => go(n < beats ? n + 1 : 0)}>
                {t(n < beats ? "key.next" : "history.from_start")}
              </Button>
            </div>
          </div>
        </div>
      </main>
    </div>
  );
}

export default function ReplayPage({ params }: PageProps): JSX.Element {
  const load = useLoad(() => find(params), []);
  if (load.value) return <Replay {...load.value} />;
  return (
    <Page title={t("history.replay")} back={link("history")}>
      <Loaded load={load}>{() => null}</Loaded>
    </Page>
  );
}
