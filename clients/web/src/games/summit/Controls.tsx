import { Action, Phase } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { AnotherRun, Answer, HintAid, Interlude, PlayOrDiscard } from "@/games/picking/Controls";
import { Deck } from "@/games/picking/Deck";
import { HandValues } from "@/games/picking/Score";
import { Button } from "@/kit/Button";
import { SheetButton } from "@/kit/Sheet";
import type { Sitting } from "@/table/sitting";
import { t } from "@/words/words";
import type { Ascent } from "./ascent";
import { mostCards, send } from "./choice";
import { HowToPlay, Marks } from "./Help";
import type { Item } from "./items";
import { takings } from "./Scenes";
import { Breakdown, shown } from "./Steps";

interface Props {
  ascent: Ascent;
  sitting: Sitting;
}

function UseCharm({ ascent: { choice }, sitting, item: { slot } }: Props & { item: Item }): JSX.Element {
  const most = mostCards(sitting, Action.USE, slot);
  const lacksCards = Boolean(most) && choice.cards().length === 0 && (choice.choosing.value || !choice.shopping);
  return (
    <Answer
      favoured={choice.advised.value?.action !== Action.SELL_CHARM}
      letter="u"
      disabled={most === undefined || lacksCards}
      onClick={() => choice.use(sitting, slot)}
    >
      {t("summit.key.use")}
    </Answer>
  );
}

/** No button is turned off for want of coins or room: the dealer's refusal says why. */
function ShopMoves({ ascent, sitting }: Props): JSX.Element {
  const { won, rerollPrice } = ascent.run.value;
  const item = ascent.choice.current.value;
  const favoured = ascent.choice.advised.value?.action ?? Action.BUY;
  const answer = (action: Action, letter: string, label: string, disabled = false): JSX.Element => (
    <Answer
      key={action}
      favoured={action === favoured}
      letter={letter}
      disabled={disabled}
      onClick={() => send(sitting, { action, slot: action === item?.trade ? item.slot : 0 })}
    >
      {label}
    </Answer>
  );
  const owned = item?.trade === Action.SELL || item?.trade === Action.SELL_CHARM;
  const offer = item?.trade === Action.BUY ? item : undefined;
  return (
    <div class="row">
      {owned
        ? answer(item.trade, "x", t("climb.sell", { n: item.price }))
        : answer(Action.BUY, "b", offer ? t("climb.buy", { n: offer.price }) : t("summit.key.buy"), !offer)}
      {item?.trade === Action.SELL_CHARM ? (
        <UseCharm ascent={ascent} sitting={sitting} item={item} />
      ) : (
        answer(Action.REROLL, "r", t("climb.reroll", { n: rerollPrice }))
      )}
      {answer(Action.NEXT, "n", t(won ? "summit.key.climb" : "summit.key.next"))}
    </div>
  );
}

/** Enter always presses the button that stands out: the hint's move, or else the plain one for what is chosen. */
export function Moves({ ascent, sitting }: Props): JSX.Element {
  const { choice } = ascent;
  const [item, advised] = [choice.current.value, choice.advised.value];
  const cancel = <Button onClick={() => choice.clear()}>{t("ladder.key.cancel")}</Button>;
  if (advised?.action === Action.ARRANGE) {
    return (
      <div class="row">
        <Button class="primary" keys="Enter" onClick={() => send(sitting, advised)}>
          {t("climb.arrange")}
        </Button>
        {cancel}
      </div>
    );
  }
  if (item?.trade === Action.SELL_CHARM && (choice.choosing.value || !choice.shopping)) {
    return (
      <div class="row">
        <UseCharm ascent={ascent} sitting={sitting} item={item} />
        {cancel}
      </div>
    );
  }
  if (choice.shopping) return <ShopMoves ascent={ascent} sitting={sitting} />;
  return (
    <PlayOrDiscard
      ready={choice.cards().length > 0}
      mayDiscard={mostCards(sitting, Action.DISCARD) !== undefined}
      discardAdvised={advised?.action === Action.DISCARD}
      onPlay={() => send(sitting, { action: Action.PLAY, cards: choice.cards() })}
      onDiscard={() => send(sitting, { action: Action.DISCARD, cards: choice.cards() })}
    />
  );
}

/** Returns the buttons of a count, a scene or the summary, if one is on show. */
export function interlude(ascent: Ascent, sitting: Sitting): JSX.Element | undefined {
  const showing = ascent.counting.value ? "count" : ascent.scenes.value[0];
  const proceed = (): void => ascent.proceed();
  if (ascent.run.value.phase === Phase.OVER) return <AnotherRun sitting={sitting} onClick={() => ascent.load()} />;
  if (!showing) return undefined;
  return (
    <Interlude key={showing} sitting={sitting}>
      {showing === "count" && (
        <Button class="quiet" keys="Enter Space" onClick={() => sitting.hurry()}>
          {t("climb.skip")}
        </Button>
      )}
      {(showing === "cash" || showing === "boss") && (
        <Button class="primary" keys="Enter Space" onClick={proceed}>
          {showing === "cash" ? t("climb.cash_out", { n: takings(ascent) }) : t("climb.face")}
        </Button>
      )}
      {showing === "won" && (
        <>
          <Button class="primary" keys="e" onClick={() => send(sitting, { action: Action.END })}>
            {t("summit.key.collect")}
          </Button>
          <Button keys="n" onClick={proceed}>
            {t("summit.key.climb")}
          </Button>
        </>
      )}
    </Interlude>
  );
}

function Tables({ ascent }: Pick<Props, "ascent">): JSX.Element {
  const { phase, hands, deck, drawPile } = ascent.run.value;
  const [id, left] = phase === Phase.PLAYING ? ["ladder.pane.undrawn", drawPile] : ["ladder.pane.deck", deck];
  const rows = hands.map(({ hand, level, chips, mult, played }) => ({
    category: hand,
    chips,
    mult,
    notes: [played > 0 ? t("climb.played", { n: played }) : "", t("summit.level", { n: level })],
    marked: level > 1,
  }));
  return (
    <>
      <Deck title={t(id, { n: left.length })} cards={deck.map(shown)} left={left} />
      <Marks phrases={ascent.phrases.value} only={deck.map(({ mark }) => mark)} />
      <HandValues rows={rows} />
    </>
  );
}

export function Aids({ ascent, sitting }: Props): JSX.Element {
  const { won } = ascent.run.value;
  const [prompt, last] = [sitting.prompt.value, ascent.lastPlay.value];
  const asked = prompt?.question.case === "summit" && !ascent.counting.value && ascent.scenes.value.length === 0;
  const end = (): void => {
    if (won || confirm(t("summit.ask.give_up"))) send(sitting, { action: Action.END });
  };
  return (
    <>
      {ascent.open && (
        <>
          <HintAid sitting={sitting} onClick={asked ? () => ascent.choice.hint(sitting, prompt) : undefined} />
          <SheetButton title={t("ladder.tables")} label={t("climb.deck")} icon="cards" keys="v" look="aid">
            <Tables ascent={ascent} />
          </SheetButton>
        </>
      )}
      {(ascent.open || last) && (
        <SheetButton title={t("ladder.pane.last")} icon="clock" keys="l" look="aid">
          {last ? <Breakdown play={last} /> : <p>{t("climb.no_play")}</p>}
        </SheetButton>
      )}
      <HowToPlay phrases={ascent.phrases.value} look="aid" />
      {ascent.open && (
        <Button class="aid" icon={won ? "cup" : "flag"} keys="e" disabled={!asked} onClick={end}>
          {t(won ? "summit.key.collect" : "ladder.key.give_up")}
        </Button>
      )}
    </>
  );
}
