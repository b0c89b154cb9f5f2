import type { Prompt } from "@gen/dealer/v1/event_pb";
import { Action, ActionSchema, Stage } from "@gen/ladder/v1/ladder_pb";
import type { JSX } from "preact";
import { Answer, HintAid, PlayOrDiscard } from "@/games/picking/Controls";
import { Deck } from "@/games/picking/Deck";
import { Button } from "@/kit/Button";
import { SheetButton } from "@/kit/Sheet";
import type { Sitting } from "@/table/sitting";
import { t, word } from "@/words/words";
import { type Climb, shown } from "./climb";
import { Hands } from "./Felt";

/** The answers between rungs, with the terminal's keys. */
const edits = [
  [Action.COPY, "c"],
  [Action.REMOVE, "r"],
  [Action.PASS, "n"],
] as const;

interface Props {
  climb: Climb;
  sitting: Sitting;
}

export function Moves({ climb, sitting, prompt: { question } }: Props & { prompt: Prompt }): JSX.Element | null {
  if (question.case !== "ladder") return null;
  const ready = climb.selection.picked.value.length > 0;
  if (question.value.actions.includes(Action.PLAY)) {
    return (
      <PlayOrDiscard
        ready={ready}
        mayDiscard={question.value.actions.includes(Action.DISCARD)}
        discardAdvised={climb.advised === Action.DISCARD}
        onPlay={() => climb.move(sitting, Action.PLAY)}
        onDiscard={() => climb.move(sitting, Action.DISCARD)}
      />
    );
  }
  return (
    <div class="row">
      {edits.map(([action, letter]) => (
        <Answer
          key={action}
          favoured={action === (climb.advised ?? Action.COPY)}
          letter={letter}
          disabled={action !== Action.PASS && !ready}
          onClick={() => climb.move(sitting, action)}
        >
          {t(`ladder.key.${word(ActionSchema, action)}`)}
        </Answer>
      ))}
    </div>
  );
}

export function Aids({ climb, sitting }: Props): JSX.Element | null {
  const prompt = sitting.prompt.value;
  const asked = prompt?.question.case === "ladder";
  const { stage, drawPile, deck } = climb.run.value;
  const playing = stage === Stage.PLAYING;
  const giveUp = (): void => {
    if (confirm(t("ladder.ask.give_up"))) climb.move(sitting, Action.END);
  };
  if (!playing && stage !== Stage.EDITING) return null;
  return (
    <>
      <HintAid sitting={sitting} onClick={asked ? () => climb.hint(sitting, prompt) : undefined} />
      <SheetButton title={t("ladder.tables")} icon="cards" keys="v" look="aid">
        <Hands climb={climb} />
        <Deck
          title={playing ? t("ladder.pane.undrawn", { n: drawPile.length }) : t("ladder.pane.deck", { n: deck.length })}
          cards={shown(deck)}
          left={shown(playing ? drawPile : deck)}
        />
      </SheetButton>
      <Button class="aid" icon="flag" keys="e" disabled={!asked} onClick={giveUp}>
        {t("play.give_up")}
      </Button>
    </>
  );
}
