import { Action, Phase } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { bySuit } from "@/games/ladder/climb";
import { Hand } from "@/games/ladder/Hand";
import { suitOf } from "@/kit/cards";
import { useKeys } from "@/kit/keys";
import type { Sitting } from "@/table/sitting";
import { t } from "@/words/words";
import type { Ascent } from "./ascent";
import { Count } from "./Count";
import { Ending, Intro } from "./Ending";
import { Owned } from "./Owned";
import { Shop, Takings } from "./Shop";
import { bossHeading, tellScore } from "./tell";
import { markName, points, tellBoss } from "./wording";

export interface Props {
  ascent: Ascent;
  /** Unset unless the player may move. */
  sitting?: Sitting;
}

const brief = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** The stage's three targets, and the coins. */
function Trail({ ascent: { run, rules } }: Props): JSX.Element {
  const { stage, rungs, rung: now, coins } = run.value;
  const stages = rules.targets.length;
  return (
    <div class="trail">
      <b>{t(stage > stages ? "summit.endless" : "summit.stage", { stage, stages })}</b>
      <ol>
        {rungs.map(({ rung, target }) => (
          <li key={rung} class={rung < now ? "cleared" : undefined} aria-current={rung === now ? "step" : undefined}>
            {target < 10_000n ? points(target) : brief.format(target)}
          </li>
        ))}
      </ol>
      <b key={coins} class="coins">
        <span class="unseen">{t("summit.coins")} </span>${coins}
      </b>
    </div>
  );
}

function Score({ ascent }: Props): JSX.Element {
  const run = ascent.run.value;
  const share = (score: bigint): number => Math.min(Number(score) / Number(run.target), 1);
  const reach = share(run.score + (ascent.preview.value?.scored.score ?? 0n));
  // History has no table of hands, and does not say what was left.
  const left = (n: number, id: string): JSX.Element => (
    <p>
      {run.hands.length > 0 && (
        <>
          <b>{n}</b>
          <small>{t(id)}</small>
        </>
      )}
    </p>
  );
  return (
    <div class="score" style={{ "--digits": points(run.score).length + points(run.target).length }}>
      {left(run.playsLeft, "ladder.pane.plays")}
      <div role="img" aria-label={tellScore(run)}>
        <b key={run.score}>{points(run.score)}</b> /&nbsp;{points(run.target)}
        <span class="meter" style={{ "--share": share(run.score), "--reach": reach }} />
      </div>
      {left(run.discardsLeft, "ladder.pane.discards")}
    </div>
  );
}

function Cards({ ascent, sitting }: Props): JSX.Element {
  const [{ hand }, picked, preview] = [ascent.run.value, ascent.picked.value, ascent.preview.value];
  const scored = ascent.firing.value ?? (preview?.of === picked ? preview.scored : undefined);
  const inOrder = picked.toSorted((a, b) => a - b);
  const step = ascent.firing.value?.firings.at(-1);
  const counted = step?.card && (step.held ? [...hand.keys()].filter((i) => !picked.includes(i)) : inOrder)[step.place];
  const cards = hand.map(({ face, mark, muted }, place) => ({
    id: `${face}.${mark}.${hand.slice(0, place).filter((other) => other.face === face).length}`,
    card: face,
    picked: picked.includes(place),
    idle: scored && picked.includes(place) && !scored.scoring.includes(inOrder.indexOf(place)),
    label: muted ? t("summit.muted") : markName(mark),
    look: `mark-${mark} ${muted ? "muted" : ""} ${place === counted ? "counted" : ""}`,
    toggle: sitting && (() => ascent.toggle(sitting, place)),
  }));
  return (
    <Hand
      cards={bySuit.value ? cards.sort((a, b) => suitOf(b.card) - suitOf(a.card)) : cards}
      size={Math.max(hand.length, 8)}
      onClear={() => sitting && ascent.clear()}
      onEnter={sitting && (() => ascent.move(sitting, Action.PLAY))}
    />
  );
}

export function Felt({ ascent, sitting }: Props): JSX.Element {
  const run = ascent.run.value;
  const asked = sitting?.prompt.value?.question.case === "summit" && !ascent.firing.value;
  const props = { ascent, sitting: asked ? sitting : undefined };
  const tip = ascent.tip.value;
  useKeys((key) => {
    const stops = [undefined, ...ascent.items.value];
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (!asked) return false;
    if (step) ascent.point(stops.at((stops.indexOf(ascent.current.value) + step) % stops.length));
    else if (key === "Escape") ascent.clear();
    return Boolean(step);
  });
  if (run.phase === Phase.UNSPECIFIED || run.phase === Phase.OVER)
    return <div class="ladder summit">{run.phase === Phase.OVER ? <Ending {...props} /> : <Intro {...props} />}</div>;
  return (
    <div class="ladder summit">
      <Trail {...props} />
      {ascent.shopping ? <Takings {...props} /> : <Score {...props} />}
      {run.boss && (
        <p class={run.atBoss ? "boss here" : "boss"}>
          <b>{bossHeading(run)}</b> {tellBoss(run.boss)}
        </p>
      )}
      <Owned {...props} />
      {ascent.shopping ? <Shop {...props} /> : <Count {...props} />}
      {ascent.shopping && tip && <p class="tip">{t(tip, { n: run.interestStep })}</p>}
      {!ascent.shopping && <Cards {...props} />}
    </div>
  );
}
