import "@/kit/entries.css";
import "./chat.css";
import { ReactionSchema } from "@gen/dealer/v1/chat_pb";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { me } from "@/dealer/player";
import { Button } from "@/kit/Button";
import { Switch } from "@/kit/fields";
import { SheetButton } from "@/kit/Sheet";
import { t } from "@/words/words";
import { toldApart } from "../names";
import type { Sitting } from "../sitting";
import { nobody } from "../table";
import { type Line, mute, muted, Talk, tellReaction } from "./talk";

const bubblesShown = 2;
const reactions = ReactionSchema.values.map(({ number }) => number).slice(1);

const Said = ({ line }: { line: Line }): JSX.Element => (
  <p class={line.tag === me.value?.player?.tag ? "said own" : "said"}>
    <b>
      <bdi>{line.name}</bdi>
    </b>{" "}
    <bdi>{line.text}</bdi>
  </p>
);

function Speak({ talk }: { talk: Talk }): JSX.Element {
  const [typed, setTyped] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const send = (event: Event): void => {
    event.preventDefault();
    if (typed.trim() && talk.say({ case: "text", value: typed })) setTyped("");
  };
  const react = (value: number): void => {
    if (talk.say({ case: "reaction", value })) form.current?.closest("dialog")?.close(); // back to the hand
  };
  return (
    <>
      <fieldset class="reactions" aria-label={t("talking.reactions")}>
        {reactions.map((reaction) => (
          <Button key={reaction} onClick={() => react(reaction)}>
            {tellReaction(reaction)}
          </Button>
        ))}
      </fieldset>
      <form ref={form} class="row one-line" onSubmit={send}>
        <input
          value={typed}
          maxLength={200}
          aria-label={t("talking.message")}
          placeholder={t("talking.message")}
          autoComplete="off"
          autofocus={matchMedia("(hover: hover)").matches} // on a phone, the keyboard would cover the reactions
          enterKeyHint="send"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button class="primary">{t("key.send")}</Button>
      </form>
      {talk.refusal.value && (
        <p class="problem" role="alert">
          {talk.refusal.value}
        </p>
      )}
    </>
  );
}

/** A table's talk: a sheet to speak in, and bubbles over the felt. Whatever was said is only ever drawn as text. */
export function Chat({ sitting }: { sitting: Sitting }): JSX.Element {
  const [talk] = useState(() => new Talk(sitting));
  useLayoutEffect(() => {
    sitting.listeners.add(talk.listen);
    return () => void sitting.listeners.delete(talk.listen);
  }, []);
  const table = sitting.table.value;
  const seated = [...(table?.occupants.value.values() ?? [])];
  const others = new Map(seated.filter(({ tag }) => tag !== me.value?.player?.tag).map((other) => [other.tag, other]));
  const lines = talk.lines.value.filter(({ tag }) => !muted.value.includes(tag));
  return (
    <>
      <SheetButton title={t("key.chat")} icon="chat" keys="/" look="aid" class="chat">
        {sitting.prompt.value && table?.clock.value && (
          <p class="turn-call" role="alert">
            {t("talking.your_turn")}
          </p>
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="heard" tabIndex={0}>
          <div role="log">
            {lines.length === 0 && <small>{t("talking.quiet")}</small>}
            {lines.map((line) => (
              <Said key={line.id} line={line} />
            ))}
          </div>
        </div>
        {table?.position.value !== nobody && <Speak talk={talk} />}
        {others.size > 0 && (
          <details>
            <summary>{t("key.mute")}</summary>
            {[...others].map(([tag, other]) => (
              <Switch
                key={tag}
                label={t("key.mute_one", { name: toldApart(other, seated) })}
                value={muted.value.includes(tag)}
                onChange={(on) => mute(tag, on)}
              />
            ))}
          </details>
        )}
      </SheetButton>
      <div class="bubbles" aria-hidden="true">
        {lines.slice(-bubblesShown).map((line) => line.fresh && <Said key={line.id} line={line} />)}
      </div>
    </>
  );
}
