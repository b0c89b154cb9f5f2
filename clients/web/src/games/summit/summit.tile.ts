import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 5,
  title: "summit.title",
  line: "menu.summit_line",
  href: link("summit"),
  cards: "Qh Kh Ah",
} satisfies Tile;
