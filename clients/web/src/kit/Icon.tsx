import type { JSX } from "preact";

const strokes = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  end: "M6 5l7 7-7 7M18 5v14",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  person: "M8 8a4 4 0 108 0 4 4 0 10-8 0M4.5 21c.5-8 14.5-8 15 0",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  bars: "M6 20v-7M12 20V5M18 20V9",
  podium: "M3 20v-8h6M9 20V6h6v14M15 15h6v5H3",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H9",
  repeat: "M19.5 12a7.5 7.5 0 11-2.5-5.6L19.5 9M19.5 4v5h-5",
  twice: "M3 10l7 8M10 10l-7 8M14 9c0-4.5 7-4.5 7 0 0 3-7 5-7 9h7.5",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0",
  hint: "M10 21h4M9.5 17.5h5c0-3 3.5-4 3.5-8.5A6 6 0 006 9c0 4.5 3.5 5.5 3.5 8.5z",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  plot: "M4 4v16h16M8 15l3.5-5 3.5 3 5-7",
  shield: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6z",
  fair: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6zM8.7 12l2.3 2.3 4.3-4.6",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  invite: "M5.5 8a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M2.5 20c.5-7 12.5-7 13 0M19 7v6M16 10h6",
  eye: "M2 12c4.5-9 15.5-9 20 0-4.5 9-15.5 9-20 0zM9.3 12a2.7 2.7 0 105.4 0 2.7 2.7 0 10-5.4 0",
  clock: "M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 10-17 0M12 7.5V12l3 2",
  sort: "M8 19V5L4 9M16 5v14l4-4",
  cards: "M9 3h11v15H9zM5 7v14h11",
  cup: "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3.5 1 5 3.5 5.5M17 6h3c0 3.5-1 5-3.5 5.5M12 14v6M8 20h8",
  help: "M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 10-17 0M9.5 9.7a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.5v.1",
  flag: "M6 21V4h12l-3 4 3 4H6",
  info: "M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 10-17 0M12 11v5M12 8v.1",
};

export type IconName = keyof typeof strokes;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}
