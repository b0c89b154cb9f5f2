import { type Chat, ReactionSchema } from "@gen/dealer/v1/chat_pb";
import type { Event, Refusal } from "@gen/dealer/v1/event_pb";
import { Reason } from "@gen/dealer/v1/reason_pb";
import { signal } from "@preact/signals";
import { explainReason } from "@/dealer/errors";
import { me } from "@/dealer/player";
import { stored } from "@/kit/stored";
import { known, t, word } from "@/words/words";
import { toldApart } from "../names";
import type { Sitting } from "../sitting";

const linesKept = 100;
const bubbleMs = 6000;

export interface Line {
  id: number;
  name: string;
  tag: string;
  text: string;
  /** Whether it is still shown as a bubble. */
  fresh: boolean;
  /** Whether it has been on show in the chat. */
  read: boolean;
}

/** The tags of the players whom this browser does not hear, at any table. */
export const muted = stored<string[]>("muted", []);

export function mute(tag: string, on: boolean): void {
  muted.value = [...muted.value.filter((other) => other !== tag), ...(on ? [tag] : [])];
}

export const isMe = (tag: string): boolean => tag === me.value?.player?.tag;

/** Words a reaction, or returns "" for one that is newer than this page. */
export function tellReaction(reaction: number): string {
  const id = `reaction.${word(ReactionSchema, reaction)}`;
  return known(id) ? t(id) : "";
}

/** What has been said in one sitting, and what the player is about to say. */
export class Talk {
  /** What is in the box. It outlasts the box, which a phone closes for the player's turn. */
  readonly draft = signal("");
  /** Why the player's last words were refused. */
  readonly refusal = signal("");
  /** Whether a narrow screen shows the chat. */
  readonly open = signal(false);
  private readonly all = signal<Line[]>([]);
  /** The texts that the dealer has neither passed on nor refused, oldest first. A reaction is "". */
  private unanswered: string[] = [];

  constructor(private readonly sitting: Sitting) {
    sitting.listeners.add(this.listen);
  }

  get lines(): Line[] {
    return this.all.value.filter(({ tag }) => !muted.value.includes(tag));
  }

  sendDraft(): void {
    const value = this.draft.value.trim();
    if (value && this.say({ case: "text", value })) this.draft.value = "";
  }

  /** Reports whether it was sent. */
  say(what: { case: "text"; value: string } | { case: "reaction"; value: number }): boolean {
    const sent = this.sitting.send({ case: "say", value: { what } });
    this.refusal.value = sent ? "" : t("app.offline");
    if (sent) this.unanswered.push(what.case === "text" ? what.value : "");
    return sent;
  }

  markRead(): void {
    if (this.all.value.some(({ read }) => !read))
      this.all.value = this.all.value.map((line) => ({ ...line, read: true }));
  }

  private readonly listen = ({ kind }: Event): void => {
    if (kind.case === "chat") this.hear(kind.value);
    if (kind.case === "refusal" && !kind.value.turnId) this.takeBack(kind.value);
    if (kind.case === "snapshot") this.unanswered = [];
  };

  /** Puts a refused message back in the box. A refusal overtakes the echoes of earlier messages, so it is the latest. */
  private takeBack(refusal: Refusal): void {
    this.draft.value = [this.unanswered.pop(), this.draft.value].filter(Boolean).join(" ");
    this.refusal.value = refusal.reason === Reason.LIMIT_REACHED ? t("talking.too_fast") : explainReason(refusal);
  }

  private hear(chat: Chat): void {
    const what = chat.said?.what;
    const text = what?.case === "reaction" ? tellReaction(what.value) : what?.value;
    const table = this.sitting.table.value;
    const own = isMe(chat.tag);
    if (own) this.unanswered.shift();
    if (!text || !table || muted.value.includes(chat.tag)) return;
    const name = toldApart(chat, table.company.people.value.values());
    const id = (this.all.value.at(-1)?.id ?? 0) + 1;
    this.all.value = [
      ...this.all.value.slice(1 - linesKept),
      { id, name, tag: chat.tag, text, fresh: true, read: own },
    ];
    table.tell(t("chat.says", { name, said: text }));
    setTimeout(() => {
      this.all.value = this.all.value.map((line) => (line.id === id ? { ...line, fresh: false } : line));
    }, bubbleMs);
  }
}

const talks = new WeakMap<Sitting, Talk>();

/** Returns a sitting's talk, which starts to listen when it is first asked for. */
export function talkOf(sitting: Sitting): Talk {
  const talk = talks.get(sitting) ?? new Talk(sitting);
  talks.set(sitting, talk);
  return talk;
}
