import type { IconName } from "@/kit/Icon";

/** A way in from the lobby. Any NAME.tile.ts in a game's or a page's folder exports one. */
export interface Tile {
  order: number;
  /** Message ids. */
  title: string;
  line: string;
  href: string;
  /** A game is pictured by cards, such as "As Kd", or by a stack of so many cents. Any other page has an icon. */
  cards?: string;
  chips?: bigint;
  icon?: IconName;
}

export const tiles = Object.values(
  import.meta.glob<Tile>("../../*/*/*.tile.ts", { eager: true, import: "default" }),
).sort((a, b) => a.order - b.order);
