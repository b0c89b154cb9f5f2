import type { Prompt } from "@gen/dealer/v1/event_pb";
import { Action, ActionSchema, Stage } from "@gen/ladder/v1/ladder_pb";
import type { JSX } from "preact";
import { Button } from "@/kit/Button";
import { SheetButton } from "@/kit/Sheet";
import type { Sitting } from "@/table/sitting";
import { t, word } from "@/words/words";
import { bySuit, type Climb } from "./climb";
import { Deck, Hands } from "./Tables";

/** The terminal's keys, in the order of the buttons. */
const keys = new Map([
  [Action.PLAY, "Enter p"],
  [Action.DISCARD, "d"],
  [Action.COPY, "c"],
  [Action.REMOVE, "r"],
  [Action.PASS, "n"],
]);

interface Props {
  climb: Climb;
  sitting: Sitting;
}

export function Moves({ climb, sitting, prompt: { question } }: Props & { prompt: Prompt }): JSX.Element {
  const offered = [...keys.keys()].filter(
    (action) => question.case === "ladder" && question.value.actions.includes(action),
  );
  const advised = climb.advised.value;
  const favoured = advised?.of === climb.picked.value ? advised.action : offered[0];
  return (
    <div class="row">
      {offered.map((action) => (
        <Button
          key={action}
          class={action === favoured ? "primary" : undefined}
          keys={keys.get(action)}
          disabled={action !== Action.PASS && climb.picked.value.length === 0}
          onClick={() => climb.move(sitting, action)}
        >
          {t(`ladder.key.${word(ActionSchema, action)}`)}
        </Button>
      ))}
    </div>
  );
}

export function SortAid({ disabled }: { disabled: boolean }): JSX.Element {
  return (
    <Button class="aid" icon="sort" keys="s" disabled={disabled} onClick={() => (bySuit.value = !bySuit.value)}>
      {t(bySuit.value ? "ladder.key.by_rank" : "ladder.key.by_suit")}
    </Button>
  );
}

export function Aids({ climb, sitting }: Props): JSX.Element {
  const prompt = sitting.prompt.value;
  const { stage, drawPile, deck } = climb.run.value;
  const playing = stage === Stage.PLAYING;
  return (
    <>
      {!climb.table.info.settings?.noAdvice && (
        <Button
          class="aid"
          icon="hint"
          keys="?"
          disabled={prompt?.question.case !== "ladder"}
          onClick={() => prompt && climb.hint(sitting, prompt)}
        >
          {t("ladder.key.hint")}
        </Button>
      )}
      <SortAid disabled={!playing} />
      {climb.question && (
        <SheetButton title={t("ladder.tables")} icon="cards" keys="v" look="aid">
          <Hands question={climb.question} />
          <Deck
            title={
              playing ? t("ladder.pane.undrawn", { n: drawPile.length }) : t("ladder.pane.deck", { n: deck.length })
            }
            cards={playing ? drawPile : deck}
          />
        </SheetButton>
      )}
    </>
  );
}
