import "./card.css";
import type { ComponentChildren, JSX } from "preact";
import { cardNames, rankMark, rankOf, suitOf } from "./cards";

// Clubs, diamonds, hearts and spades, each 20 square.
const suitShapes = [
  "M10 0a4.6 4.6 0 00-3.7 7.3 4.7 4.7 0 102.9 6.6C9 16.5 8.2 18.7 6.5 20h7c-1.7-1.3-2.5-3.5-2.7-6.1a4.7 4.7 0 102.9-6.6A4.6 4.6 0 0010 0z",
  "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z",
  "M10 20C7.5 15 .5 11 .5 5.7.5 0 8.3-1 10 4.6 11.7-1 19.5 0 19.5 5.7 19.5 11 12.5 15 10 20z",
  "M10 0C7.5 4.5 1 8 1 12.3c0 4.3 5.5 5.5 8 2.2-.3 2.5-1 4.2-2.5 5.5h7c-1.5-1.3-2.2-3-2.5-5.5 2.5 3.3 8 2.1 8-2.2C19 8 12.5 4.5 10 0z",
];

// For 2 to 10: the heights of the pips in the two outer columns, and in the middle one.
const pipRows: [number[], number[]][] = [
  [[], [40, 100]],
  [[], [40, 70, 100]],
  [[42, 98], []],
  [[42, 98], [70]],
  [[40, 70, 100], []],
  [[38, 70, 102], [54]],
  [
    [38, 70, 102],
    [54, 86],
  ],
  [[32, 56, 84, 108], [70]],
  [
    [32, 58, 82, 108],
    [45, 95],
  ],
];

// A jack's cap, a queen's coronet and a king's crown.
const headwear = [
  "M40 39c-2-9 13-13 19-6l6-6c1 5-1 9-5 12z",
  "M42 38l-2-9 6 4 4-8 4 8 6-4-2 9z",
  "M41 38l-1-13 5 5 5-7 5 7 5-5-1 13z",
];

const halfTurn = "rotate(180 50 70)";

function Pip({ suit, x, y, size }: { suit: number; x: number; y: number; size: number }): JSX.Element {
  const scale = size / 20;
  return <path d={suitShapes[suit]} transform={`translate(${x} ${y}) scale(${scale}) translate(-10 -10)`} />;
}

export function Suit({ suit }: { suit: number }): JSX.Element {
  return (
    <svg class={`suit suit-${suit}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={suitShapes[suit]} />
    </svg>
  );
}

const Frame = (): JSX.Element => <rect class="frame" x="31" y="18" width="38" height="104" rx="3" />;

function Court({ rank }: { rank: number }): JSX.Element {
  const half = (
    <>
      <path d="M31.5 70c0-13 8-16 18.5-17 10.5 1 18.5 4 18.5 17z" />
      <path class="gilt" d="M41 54l9 13 9-13-9 3z" />
      <path class="hair" d={rank === 12 ? "M42 37h16l5 19H37z" : "M41 37h18l1 13H40z"} />
      <path class="skin" d="M43.5 38h13v9a6.5 7.5 0 01-13 0z" />
      {rank === 13 && <path class="hair" d="M43 48l7 2 7-2-2 8-5 4-5-4z" />}
      <path class="hair" d="M46 43h2v2h-2zM52 43h2v2h-2z" />
      <path class={rank === 11 ? undefined : "gilt"} d={headwear[rank - 11]} />
    </>
  );
  return (
    <>
      <Frame />
      {half}
      <g transform={halfTurn}>{half}</g>
      <path class="gilt" d="M31 68.5h38v3H31z" />
    </>
  );
}

function Picture({ rank, suit }: { rank: number; suit: number }): JSX.Element {
  if (rank > 10) return <Court rank={rank} />;
  const [outer, middle] = pipRows[rank - 2] ?? [[], [70]];
  const size = rank === 1 ? 46 : rank < 4 ? 22 : 15;
  const places = [...outer.flatMap((y) => [41, 59].map((x) => ({ x, y }))), ...middle.map((y) => ({ x: 50, y }))];
  return (
    <>
      {rank > 1 && <Frame />}
      {places.map(({ x, y }) => (
        <g key={`${x} ${y}`} transform={y > 70 ? `rotate(180 ${x} ${y})` : undefined}>
          <Pip suit={suit} x={x} y={y} size={size} />
        </g>
      ))}
    </>
  );
}

function Face({ rank, suit }: { rank: number; suit: number }): JSX.Element {
  const corner = (
    <>
      <text x="16.5" y="29" textLength={rank === 10 ? 26 : undefined} lengthAdjust="spacingAndGlyphs">
        {rankMark(rank)}
      </text>
      <Pip suit={suit} x={16.5} y={45} size={18} />
    </>
  );
  return (
    <svg viewBox="0 0 100 140" aria-hidden="true">
      <g class="corner">{corner}</g>
      <g class="picture">
        <Picture rank={rank} suit={suit} />
        <g transform={halfTurn}>{corner}</g>
      </g>
      <g class="plain">
        <Pip suit={suit} x={66} y={108} size={44} />
      </g>
    </svg>
  );
}

/** A playing card, as wide as --card. Too small for pips, it shows a larger corner instead. */
export function Card({ card, class: kind = "" }: { card: number; class?: string }): JSX.Element {
  return (
    <span class={`card ${card ? `suit-${suitOf(card)}` : "back"} ${kind}`} role="img" aria-label={cardNames([card])}>
      {card > 0 && <Face rank={rankOf(card)} suit={suitOf(card)} />}
    </span>
  );
}

/** Cards that overlap. A card keeps its element as others join it, so only a new one is dealt in. A child is a badge. */
export function Fan({ cards, children }: { cards: number[]; children?: ComponentChildren }): JSX.Element {
  return (
    <span class="fan" style={{ "--count": cards.length }}>
      {cards.map((card, i) => (
        <Card key={i} card={card} />
      ))}
      {children}
    </span>
  );
}
