import "./tile.css";
import type { Effect } from "@gen/summit/v1/content_pb";
import type { JSX } from "preact";
import { figuresOf, type Look } from "./items";

/** A landscape of an item's own, drawn from its name, so that a host's jokers have one too. */
function Landscape({ id }: { id: string }): JSX.Element {
  let state = [...id].reduce((hash, letter) => (hash * 131 + (letter.codePointAt(0) ?? 0)) % 2147483647, 7);
  const below = (n: number): number => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
  const hue = below(360);
  const ridge = (top: number): string =>
    `M0 60${[0, 1, 2, 3, 4, 5, 6].map((i) => `L${20 * i + (i % 6 ? below(13) - 6 : 0)} ${top + below(10) + (i % 2 ? 0 : 15)}`).join("")}V60z`;
  return (
    <svg viewBox="0 0 120 60" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h120v60H0z" fill={`hsl(${hue} 62% 72%)`} />
      <circle cx={35 + below(50)} cy={13 + below(8)} r={6 + below(5)} fill="#fff6dc" />
      <path d={ridge(12)} fill={`hsl(${hue + 30} 36% 48%)`} />
      <path d={ridge(30)} fill={`hsl(${hue + 50} 40% 25%)`} />
    </svg>
  );
}

export function Figures({ effect }: { effect?: Effect }): JSX.Element {
  return (
    <span class="figures">
      {effect &&
        figuresOf(effect).map(([kind, figure]) => (
          <b key={figure + kind} class={kind}>
            {figure}
          </b>
        ))}
    </span>
  );
}

/** What any item shows. Its place decides how much of that has room. */
export function Face({ look: { id, name, text, kind, tag, effect } }: { look: Look }): JSX.Element {
  return (
    <>
      <span class="scene" aria-hidden="true">
        {kind === "charm" || kind === "level" ? <i>{kind === "charm" ? "✦" : "▲"}</i> : <Landscape id={id} />}
        <Figures effect={effect} />
      </span>
      <b class="name">{name}</b> <span class="does">{text}</span> <span class="tag">{tag}</span>
    </>
  );
}
