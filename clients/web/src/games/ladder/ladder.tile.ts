import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 20,
  title: "ladder.title",
  line: "menu.ladder_line",
  href: link("play", { game: "ladder" }),
  cards: "7s 7h 7d",
} satisfies Tile;
