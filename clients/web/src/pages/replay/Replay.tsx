import "@/table/table.css";
import "./replay.css";
import { timestampDate } from "@bufbuild/protobuf/wkt";
import type { Match } from "@gen/dealer/v1/match_pb";
import type { Round } from "@gen/dealer/v1/table_pb";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Bar } from "@/app/Page";
import { Button } from "@/kit/Button";
import type { GameKind } from "@/table/game";
import { replay } from "@/table/replay";
import { ownStanding } from "@/table/Standings";
import { matchTitle, titleOf } from "@/table/titles";
import { language, t, when } from "@/words/words";

const stepMs = 700;
const betweenRoundsMs = 2500;

/** One round, or the player's rounds of a match, oldest first. */
export interface Recording {
  rounds: [Round, ...Round[]];
  kind: GameKind;
  match?: Match;
}

/** Plays a recording from its start, until it ends or the player takes over. */
export function Replay({ rounds, kind, match, back }: Recording & { back: string }): JSX.Element {
  const [{ index, n }, setPlace] = useState({ index: 0, n: 0 });
  const [paused, setPaused] = useState(false);
  const round = rounds[index] ?? rounds[0];
  const last = rounds.length - 1;
  // A match knows who sat where only at each player's last table.
  const atLastTable = match && round.tableId === rounds[last]?.tableId;
  const seated = atLastTable ? match.standings.filter(({ heat }) => heat === ownStanding(match)?.heat) : [];
  const { table, beats } = useMemo(() => replay(kind, round, n, seated), [index, n, language.value]);
  const ended = n >= beats && index === last;
  const playing = !paused && !ended;
  const following = n >= beats && !ended ? { index: index + 1, n: 0 } : { index, n: Math.min(n + 1, beats) };
  useEffect(() => {
    const timer = playing ? setTimeout(() => setPlace(following), n < beats ? stepMs : betweenRoundsMs) : undefined;
    return () => clearTimeout(timer);
  }, [index, n, playing]);
  const go = (place: { index: number; n: number }): void => {
    setPaused(true);
    setPlace(place);
  };
  const playOrPause = (): void => {
    setPaused(playing);
    if (ended) setPlace({ index: 0, n: 0 });
  };
  const skip = (by: number, look: string, label: string): JSX.Element | undefined =>
    match && (
      <Button
        class={look}
        icon="end"
        disabled={!rounds[index + by]}
        onClick={() => setPlace({ index: index + by, n: 0 })}
      >
        {t(label)}
      </Button>
    );
  const subtitle = match
    ? t("match.round", { round: Number(round.result?.round), rounds: match.terms?.rounds ?? 0 })
    : round.finishedAt && when(timestampDate(round.finishedAt));
  return (
    <div class="room replay">
      <Bar title={round.tableName || matchTitle(round.match) || titleOf(round.rules)} subtitle={subtitle} back={back} />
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
              onInput={(event) => go({ index, n: event.currentTarget.valueAsNumber })}
            />
            <div class="row">
              {skip(-1, "round mirrored", "rated.previous_round")}
              <Button class="round" keys="ArrowLeft" icon="back" onClick={() => go({ index, n: Math.max(n - 1, 0) })}>
                {t("history.previous")}
              </Button>
              <Button class="primary" keys="Space" icon={playing ? "pause" : "play"} onClick={playOrPause}>
                {t(playing ? "history.pause" : ended ? "history.from_start" : "history.play")}
              </Button>
              <Button class="round" keys="ArrowRight" icon="next" onClick={() => go(following)}>
                {t("history.next")}
              </Button>
              {skip(1, "round", "rated.next_round")}
            </div>
          </div>
        </div>
      </main>
    </div>
  );
}
