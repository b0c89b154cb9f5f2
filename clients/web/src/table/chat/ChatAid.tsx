import type { JSX } from "preact";
import { useLoad } from "@/kit/load";
import type { Sitting } from "../sitting";

/** Fetches chat, which a table of one's own has no use for. */
export function ChatAid({ sitting }: { sitting: Sitting }): JSX.Element | null {
  const chat = useLoad(() => import("./Chat"), []).value;
  return chat ? <chat.Chat sitting={sitting} /> : null;
}
