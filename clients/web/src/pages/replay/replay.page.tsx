import "@/table/table.css";
import "./replay.css";
import { base64Encode } from "@bufbuild/protobuf/wire";
import { timestampDate } from "@bufbuild/protobuf/wkt";
import type { Round } from "@gen/dealer/v1/table_pb";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { loadGame, type PageProps } from "@/app/modules";
import { Bar, Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { PlayerError } from "@/dealer/errors";
import { Button } from "@/kit/Button";
import { Loaded, useLoad } from "@/kit/load";
import type { GameKind } from "@/table/game";
import { replay } from "@/table/replay";
import { titleOf } from "@/table/titles";
import { t, when } from "@/words/words";

const stepMs = 700;

/** Finds a round by its wager, from the page of history that listed it. Later rounds may have pushed it down. */
async function find(params: URLSearchParams): Promise<{ round: Round; kind: GameKind }> {
  let pageToken = params.get("from") ?? "";
  for (const pageSize of [25, 1000]) {
    const page = await dealer.listRounds({ pageSize, pageToken });
    const round = page.rounds.find(({ wagerId }) => base64Encode(wagerId, "url") === params.get("wager"));
    if (round) return { round, kind: await loadGame(round.rules?.game.case) };
    pageToken = page.nextPageToken;
  }
  throw new PlayerError(t("history.not_found"));
}

/** Plays a round from its start, until it ends or the player takes over. */
function Replay({ round, kind }: { round: Round; kind: GameKind }): JSX.Element {
  const [n, setStep] = useState(0);
  const [paused, setPaused] = useState(false);
  const { table, beats } = useMemo(() => replay(kind, round, n), [n]);
  const ended = n >= beats;
  const playing = !paused && !ended;
  useEffect(() => {
    const timer = playing ? setTimeout(() => setStep(n + 1), stepMs) : undefined;
    return () => clearTimeout(timer);
  }, [n, playing]);
  const go = (to: number): void => {
    setPaused(true);
    setStep(Math.max(0, Math.min(to, beats)));
  };
  const playOrPause = (): void => {
    setPaused(playing);
    if (ended) setStep(0);
  };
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
              <Button class="round" keys="ArrowLeft" icon="back" onClick={() => go(n - 1)}>
                {t("history.previous")}
              </Button>
              <Button class="primary" keys="Space" icon={playing ? "pause" : "play"} onClick={playOrPause}>
                {t(playing ? "history.pause" : ended ? "history.from_start" : "history.play")}
              </Button>
              <Button class="round" keys="ArrowRight" icon="next" onClick={() => go(n + 1)}>
                {t("history.next")}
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
