import { Action, type Scored, Stage } from "@gen/ladder/v1/ladder_pb";
import type { JSX } from "preact";
import { Fan } from "@/kit/Card";
import { parseCards } from "@/kit/cards";
import { useKeys } from "@/kit/keys";
import type { Sitting } from "@/table/sitting";
import { t } from "@/words/words";
import type { Climb } from "./climb";
import { Hand } from "./Hand";
import { categoryName, pointsOf, rungsCleared, tellLoss, tellRung, tellScore } from "./run";
import { Deck, grid, Hands } from "./Tables";

const arrows: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

interface Props {
  climb: Climb;
  /** Unset unless the player may pick cards. */
  sitting?: Sitting;
}

function Rungs({ climb: { run, rules } }: Props): JSX.Element {
  const cleared = rungsCleared(run.value);
  return (
    <ol class="rungs" aria-label={run.value.rung ? tellRung(run.value, rules) : undefined}>
      {rules.targets.map((target, i) => {
        const pays = (rules.returnsPct[i + 1] ?? 0) / 100;
        const current = i === cleared && run.value.stage === Stage.PLAYING;
        return (
          <li key={i} class={i < cleared ? "cleared" : undefined} aria-current={current ? "step" : undefined}>
            <b>{target.toLocaleString("en")}</b>
            <span>{pays > 0 && t("ladder.pays", { times: pays })}</span>
          </li>
        );
      })}
    </ol>
  );
}

function Score({ climb }: Props): JSX.Element {
  const run = climb.run.value;
  const scored = climb.preview.value?.scored;
  const share = (points: number): number => Math.min(points / run.target, 1);
  return (
    <div class="score">
      <p>
        <b>{run.playsLeft}</b>
        <small>{t("ladder.pane.plays")}</small>
      </p>
      <div role="img" aria-label={tellScore(run)}>
        <b key={run.score}>{run.score.toLocaleString("en")}</b> / {run.target.toLocaleString("en")}
        <span
          class="meter"
          style={{ "--share": share(run.score), "--reach": share(run.score + (scored ? pointsOf(scored) : 0)) }}
        />
      </div>
      <p>
        <b>{run.discardsLeft}</b>
        <small>{t("ladder.pane.discards")}</small>
      </p>
    </div>
  );
}

function Sum({ scored }: { scored: Scored }): JSX.Element {
  return (
    <p class="sum">
      <span>{categoryName(scored.category)}</span> <b class="base">{scored.chips}</b> ×{" "}
      <b class="times">{scored.multiplier}</b> = <b>{pointsOf(scored).toLocaleString("en")}</b>
    </p>
  );
}

/** What the picked cards would score, or else what the last play did. */
function Middle({ climb, sitting }: Props): JSX.Element {
  const { score, target } = climb.run.value;
  const scored = climb.preview.value?.scored;
  const last = climb.lastPlay.value;
  return (
    <div class="middle">
      {scored && <Sum scored={scored} />}
      {scored && score + pointsOf(scored) >= target && <p class="clears">{t("ladder.pane.clears")}</p>}
      {!scored && last?.scored && (
        <div key={score} class="played">
          <Fan cards={last.cards} />
          <Sum scored={last.scored} />
        </div>
      )}
      {!scored && !last && sitting && <p>{t("ladder.pane.select")}</p>}
    </div>
  );
}

function Cards({ climb, sitting }: Props): JSX.Element {
  const picked = climb.picked.value;
  const preview = climb.preview.value;
  const cards = climb.hand.value.map((held) => {
    const isPicked = picked.some(({ id }) => id === held.id);
    const idle = isPicked && preview?.of === picked && !preview.scored.scoringCards.includes(held.card);
    return { ...held, picked: isPicked, idle, toggle: sitting && (() => climb.toggle(sitting, held)) };
  });
  return (
    <Hand
      cards={cards}
      size={climb.rules.handSize}
      onClear={() => climb.clear()}
      onEnter={sitting && (() => climb.move(sitting, Action.PLAY))}
    />
  );
}

function Editing({ climb, sitting }: Props): JSX.Element {
  const { deck, rung } = climb.run.value;
  const picked = climb.picked.value[0]?.card;
  useKeys((key) => {
    const step = arrows[key];
    if (!step || !sitting) return false;
    const cells = grid.flat();
    climb.point(cells.at(picked ? (cells.indexOf(picked) + step) % cells.length : 0) ?? 0);
    return true;
  });
  return (
    <Deck
      title={`${t("ladder.cleared", { rung })} ${t("ladder.pane.deck", { n: deck.length })}`}
      cards={deck}
      picked={picked}
      onPick={sitting && ((card) => climb.point(card))}
    />
  );
}

export function Felt({ climb, sitting }: Props): JSX.Element {
  const run = climb.run.value;
  const question = sitting?.prompt.value?.question;
  const asked = question?.case === "ladder" && question.value.run?.stage === run.stage ? sitting : undefined;
  const over = run.stage === Stage.WON || run.stage === Stage.LOST;
  const inRung = run.stage === Stage.PLAYING || over;
  return (
    <div class="ladder">
      <Rungs climb={climb} />
      {run.stage === Stage.UNSPECIFIED && (
        <div class="intro">
          <div class="spread" aria-hidden="true">
            <Fan cards={parseCards("7s 7h 7d")} />
          </div>
          <p>{t("ladder.pane.intro")}</p>
        </div>
      )}
      {inRung && <Score climb={climb} />}
      {inRung && <Middle climb={climb} sitting={asked} />}
      {run.stage === Stage.PLAYING && <Cards climb={climb} sitting={asked} />}
      {run.stage === Stage.PLAYING && climb.question && (
        <div class="beside">
          <Hands question={climb.question} marked={climb.preview.value?.scored.category} />
        </div>
      )}
      {run.stage === Stage.EDITING && <Editing climb={climb} sitting={asked} />}
      {over && (
        <p class="ending">
          <b>{t(run.stage === Stage.WON ? "ladder.pane.won" : "ladder.pane.lost")}</b>
          {run.stage === Stage.LOST && tellLoss(run)}
        </p>
      )}
    </div>
  );
}
