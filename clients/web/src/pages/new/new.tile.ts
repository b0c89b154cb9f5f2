import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 90,
  title: "lobby.rules",
  line: "lobby.rules_line",
  href: link("new", { solo: "1" }),
  cards: "5c 6d",
} satisfies Tile;
