import type { Prompt } from "@gen/dealer/v1/event_pb";
import { Action, Phase, type View } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { SortAid } from "@/games/ladder/Controls";
import { categoryName } from "@/games/ladder/run";
import { Deck } from "@/games/ladder/Tables";
import { Button } from "@/kit/Button";
import { SheetButton } from "@/kit/Sheet";
import type { Sitting } from "@/table/sitting";
import { t } from "@/words/words";
import type { Ascent } from "./ascent";
import { markName, sentences, tellMark } from "./wording";

interface Props {
  ascent: Ascent;
  sitting: Sitting;
}

/** No button is turned off for want of coins or room: the dealer's refusal says why. */
export function Moves({ ascent, sitting, prompt: { question } }: Props & { prompt: Prompt }): JSX.Element | null {
  if (question.case !== "summit" || ascent.firing.value) return null;
  const { won, rerollPrice } = ascent.run.value;
  const current = ascent.current.value;
  const none = ascent.picked.value.length === 0;
  const offer = current?.trade === Action.BUY ? current : undefined;
  const favoured = ascent.advised.value ?? (offer ? Action.BUY : Action.PLAY);
  const button = (action: Action, keys: string, label: string, disabled = false): JSX.Element => (
    <Button
      key={action}
      class={action === favoured ? "primary" : undefined}
      keys={keys}
      disabled={disabled}
      onClick={() =>
        ascent.shopping
          ? ascent.send(sitting, { action, slot: action === Action.BUY ? offer?.slot : 0 })
          : ascent.move(sitting, action)
      }
    >
      {label}
    </Button>
  );
  if (ascent.choosing.value && current) {
    return (
      <div class="row">
        <Button class="primary" keys="Enter u" disabled={none} onClick={() => ascent.use(sitting, current.slot)}>
          {t("summit.key.use")}
        </Button>
        <Button onClick={() => ascent.clear()}>{t("summit.key.cancel")}</Button>
      </div>
    );
  }
  if (ascent.shopping) {
    return (
      <div class="row">
        {button(Action.BUY, "Enter b", t("summit.key.buy"), !offer || offer.gone)}
        {button(Action.REROLL, "r", t("climb.reroll", { n: rerollPrice }))}
        {button(Action.NEXT, "n", t(won ? "summit.key.climb" : "summit.key.next"))}
      </div>
    );
  }
  const mayDiscard = question.value.options.some(({ action }) => action === Action.DISCARD);
  return (
    <div class="row">
      {button(Action.PLAY, "Enter p", t("ladder.key.play"), none)}
      {button(Action.DISCARD, "d", t("ladder.key.discard"), none || !mayDiscard)}
    </div>
  );
}

function Tables({ run: { phase, hands, marks, deck, drawPile } }: { run: View }): JSX.Element {
  const [id, pile] = phase === Phase.PLAYING ? ["ladder.pane.undrawn", drawPile] : ["ladder.pane.deck", deck];
  return (
    <>
      <table class="hand-values">
        <caption>{t("ladder.pane.hands")}</caption>
        <tbody>
          {hands.toReversed().map(({ hand, level, chips, mult, played }) => (
            <tr key={hand} aria-current={level > 1 || undefined}>
              <th scope="row">{categoryName(hand)}</th>
              <td>{played > 0 && t("climb.played", { n: played })}</td>
              <td>{t("summit.level", { n: level })}</td>
              <td>
                {chips} × {mult}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Deck title={t(id, { n: pile.length })} cards={pile.map(({ face }) => face)} />
      {marks
        .filter(({ mark }) => deck.some((card) => card.mark === mark))
        .map(({ mark }) => (
          <small key={mark}>
            {sentences(t("content.subject", { subject: markName(mark), text: tellMark(mark, marks) }))}
          </small>
        ))}
    </>
  );
}

export function Aids({ ascent, sitting }: Props): JSX.Element | null {
  const run = ascent.run.value;
  const prompt = sitting.prompt.value;
  const idle = prompt?.question.case !== "summit" || Boolean(ascent.firing.value);
  const end = (): void => {
    if (run.won || confirm(t("summit.ask.give_up"))) ascent.send(sitting, { action: Action.END });
  };
  if (run.phase !== Phase.PLAYING && run.phase !== Phase.SHOPPING) return null;
  return (
    <>
      {!ascent.table.info.settings?.noAdvice && (
        <Button class="aid" icon="hint" keys="?" disabled={idle} onClick={() => prompt && ascent.hint(sitting, prompt)}>
          {t("ladder.key.hint")}
        </Button>
      )}
      <SortAid disabled={ascent.shopping} />
      <SheetButton title={t("ladder.tables")} label={t("summit.key.tables")} icon="cards" keys="v" look="aid">
        <Tables run={run} />
      </SheetButton>
      <Button class="aid" icon="end" keys="e" disabled={idle} onClick={end}>
        {t(run.won ? "summit.key.collect" : "summit.key.give_up")}
      </Button>
    </>
  );
}
