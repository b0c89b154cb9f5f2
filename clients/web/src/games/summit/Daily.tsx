import type { GetBoardResponse, Standing } from "@gen/dealer/v1/records_pb";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { dealer } from "@/dealer/client";
import { Button } from "@/kit/Button";
import { useLoad } from "@/kit/load";
import { t } from "@/words/words";
import { rungsInStage } from "./record";

const dayMs = 86_400_000;

/** Fetches the daily run's board of a day, or else of today. */
export async function fetchDailyBoard(limit: number, day?: string): Promise<GetBoardResponse> {
  const request = { rules: { game: { case: "summit", value: { daily: true } } }, limit } as const;
  const today = await dealer.getBoard(request);
  const ago = day ? (Date.parse(today.period) - Date.parse(day)) / dayMs : 0;
  return ago > 0 ? dealer.getBoard({ ...request, ago }) : today;
}

/** Writes a result that gives away no card: a peak for each stage, the rungs climbed, and the rank. */
function resultOf({ score, rank }: Standing, day: string, stages: number): string[] {
  const cleared = Math.floor(score / rungsInStage);
  const peaks = Array.from({ length: stages }, (_, i) => (i < cleared ? "▲" : "△"));
  return [
    `Feltwire ${t("summit.title")} ${day}`,
    peaks.join(""),
    t("climb.result", { score: score.toFixed(2), rank: Number(rank) }),
  ];
}

/** The player's line on a day's board, which is that of their first try, with a result to copy for friends. */
export function DailyResult({ day, stages }: { day: string; stages: number }): JSX.Element | null {
  const own = useLoad(() => fetchDailyBoard(1, day), [day]).value?.own;
  const text = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    if (text.current) getSelection()?.selectAllChildren(text.current);
    setCopied(document.execCommand("copy")); // navigator.clipboard is missing on plain HTTP, where a home game runs.
    getSelection()?.empty();
  };
  if (!own) return null;
  return (
    <div class="daily-result">
      <p ref={text}>{resultOf(own, day, stages).join("\n")}</p>
      <Button keys="c" onClick={copy}>
        <span aria-live="polite">{t(copied ? "invite.copied" : "climb.copy")}</span>
      </Button>
    </div>
  );
}
