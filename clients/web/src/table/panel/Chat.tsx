import "@/kit/entries.css";
import "./chat.css";
import { ReactionSchema } from "@gen/dealer/v1/chat_pb";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "@/kit/Button";
import { Switch } from "@/kit/fields";
import { t } from "@/words/words";
import { seatColour } from "../Nameplate";
import { toldApart } from "../names";
import { nobody, type Table } from "../table";
import { isMe, type Line, mute, muted, type Talk, tellReaction } from "./talk";

const reactions = ReactionSchema.values.map(({ number }) => number).slice(1);

/** One line of talk. Whatever was said is only ever drawn as text. */
export const Said = ({ line, table }: { line: Line; table: Table }): JSX.Element => (
  <p
    class={isMe(line.tag) ? "said own" : "said"}
    style={seatColour(table.company.people.value.get(line.tag)?.position)}
  >
    <b>
      <bdi>{line.name}</bdi>
    </b>{" "}
    <bdi>{line.text}</bdi>
  </p>
);

function Speak({ talk }: { talk: Talk }): JSX.Element {
  const send = (event: Event): void => {
    event.preventDefault();
    talk.sendDraft();
  };
  return (
    <>
      <fieldset class="reactions" aria-label={t("talking.reactions")}>
        {reactions.map((value) => (
          <Button key={value} onClick={() => talk.say({ case: "reaction", value })}>
            {tellReaction(value)}
          </Button>
        ))}
      </fieldset>
      <form class="row one-line" onSubmit={send}>
        <input
          value={talk.draft.value}
          maxLength={200}
          aria-label={t("talking.message")}
          aria-keyshortcuts="/"
          placeholder={t("talking.message")}
          autoComplete="off"
          enterKeyHint="send"
          onClick={(event) => event.currentTarget.focus()} // A shortcut only clicks its control.
          onInput={(event) => {
            talk.draft.value = event.currentTarget.value;
          }}
          onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()} // The table's keys then work again.
        />
        <Button class="primary">{t("key.send")}</Button>
      </form>
    </>
  );
}

interface Props {
  talk: Talk;
  table: Table;
  /** Given where the chat can be closed. */
  onClose?(): void;
}

/** The talk at a table, with a box to speak in. It is never modal, so the game's buttons work while it is open. */
export function Chat({ talk, table, onClose }: Props): JSX.Element {
  const [muting, setMuting] = useState(false);
  const { lines } = talk;
  useEffect(() => talk.markRead(), [lines.at(-1)?.id]);
  const people = [...table.company.people.value.values()];
  const others = people.filter(({ tag }) => !isMe(tag)).sort((a, b) => a.name.localeCompare(b.name));
  return (
    <section class={onClose ? "chat over-felt" : "chat"} aria-label={t("key.chat")}>
      <header>
        <h2>{t("key.chat")}</h2>
        {others.length > 0 && (
          <Button class="quiet" pressed={muting} onClick={() => setMuting(!muting)}>
            {t(muting ? "company.done" : "key.mute")}
          </Button>
        )}
        {onClose && (
          <Button class="round" icon="close" keys="Escape" onClick={onClose}>
            {t("app.close")}
          </Button>
        )}
      </header>
      {muting ? (
        <div class="mutes scrolls">
          {others.map((other) => (
            <Switch
              key={other.tag}
              label={t("key.mute_one", { name: toldApart(other, people) })}
              value={muted.value.includes(other.tag)}
              onChange={(on) => mute(other.tag, on)}
            />
          ))}
        </div>
      ) : (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div class="heard scrolls" tabIndex={0}>
            <div>
              {lines.length === 0 && <small>{t("talking.quiet")}</small>}
              {lines.map((line) => (
                <Said key={line.id} line={line} table={table} />
              ))}
              {talk.refusal.value && (
                <p class="problem" role="alert">
                  {talk.refusal.value}
                </p>
              )}
            </div>
          </div>
          {table.position.value !== nobody && <Speak talk={talk} />}
        </>
      )}
    </section>
  );
}
