import { type Scored, Stage } from "@gen/ladder/v1/ladder_pb";
import type { JSX } from "preact";
import { DeckPicker } from "@/games/picking/Deck";
import { Hand } from "@/games/picking/Hand";
import { points } from "@/games/picking/hands";
import { HandValues, Scoreboard, Sum } from "@/games/picking/Score";
import { Fan } from "@/kit/Card";
import { parseCards } from "@/kit/cards";
import type { Sitting } from "@/table/sitting";
import { t } from "@/words/words";
import type { Climb } from "./climb";
import { pointsOf, rungsCleared, tellLoss, tellRung } from "./run";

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

export function Hands({ climb: { question, selection } }: Props): JSX.Element {
  const rows = (question?.categories ?? []).map(({ category, baseChips, multiplier }) => ({
    category,
    chips: baseChips,
    mult: multiplier,
    marked: category === selection.preview.value?.scored.category,
  }));
  return <HandValues rows={rows} />;
}

function Value({ scored, clears }: { scored: Scored; clears?: boolean }): JSX.Element {
  const { category, chips, multiplier } = scored;
  return (
    <Sum category={category} chips={points(chips)} mult={points(multiplier)} total={BigInt(pointsOf(scored))}>
      {clears && <span class="clears">{t("ladder.pane.clears")}</span>}
    </Sum>
  );
}

/** The score, and what the picked cards would add to it, or else what the last play did. */
function Middle({ climb, sitting }: Props): JSX.Element {
  const run = climb.run.value;
  const scored = climb.selection.preview.value?.scored;
  const gain = scored ? pointsOf(scored) : 0;
  const last = climb.lastPlay.value;
  return (
    <>
      <Scoreboard score={BigInt(run.score)} target={BigInt(run.target)} gain={BigInt(gain)} left={run} />
      <div class="middle">
        {scored && <Value scored={scored} clears={run.score + gain >= run.target} />}
        {!scored && last?.scored && (
          <div key={run.score} class="played">
            <Fan cards={last.cards} />
            <Value scored={last.scored} />
          </div>
        )}
        {!scored && !last && sitting && <p>{t("ladder.pane.select")}</p>}
      </div>
    </>
  );
}

function Cards({ climb: { selection, pool, rules }, sitting }: Props): JSX.Element {
  const scoring = selection.exact?.scoringCards;
  return (
    <Hand
      cards={pool.value.map((card) => (!scoring || scoring.includes(card.face) ? card : { ...card, look: "idle" }))}
      picked={selection.picked.value}
      size={rules.handSize ?? pool.value.length}
      onPick={sitting && ((place) => selection.toggle(sitting, place))}
      onClear={() => selection.clear()}
    />
  );
}

function Editing({ climb: { run, pool, selection }, sitting }: Props): JSX.Element {
  const title = t("ladder.pane.deck", { n: pool.value.length });
  return (
    <>
      <p class="editing">{`${t("ladder.cleared", { rung: run.value.rung })} ${title}`}</p>
      <DeckPicker
        single
        title={title}
        cards={pool.value}
        picked={selection.picked.value}
        onPick={sitting && ((place) => (selection.picked.value = [place]))}
      />
    </>
  );
}

export function Felt({ climb, sitting }: Props): JSX.Element {
  const run = climb.run.value;
  const question = sitting?.prompt.value?.question;
  const asked = question?.case === "ladder" && question.value.run?.stage === run.stage ? sitting : undefined;
  return (
    <div class="picking ladder">
      <Rungs climb={climb} />
      {run.stage === Stage.UNSPECIFIED && (
        <div class="intro">
          <div class="spread" aria-hidden="true">
            <Fan cards={parseCards("7s 7h 7d")} />
          </div>
          <p>{t("ladder.pane.intro")}</p>
        </div>
      )}
      {(run.stage === Stage.PLAYING || climb.over) && <Middle climb={climb} sitting={asked} />}
      {run.stage === Stage.PLAYING && <Cards climb={climb} sitting={asked} />}
      {run.stage === Stage.PLAYING && climb.question && (
        <div class="beside">
          <Hands climb={climb} />
        </div>
      )}
      {run.stage === Stage.EDITING && <Editing climb={climb} sitting={asked} />}
      {climb.over && (
        <p class="ending">
          <b>{t(run.stage === Stage.WON ? "ladder.pane.won" : "ladder.pane.lost")}</b>
          {run.stage === Stage.LOST && tellLoss(run)}
        </p>
      )}
    </div>
  );
}
