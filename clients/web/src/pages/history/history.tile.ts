import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 10,
  title: "history.title",
  line: "menu.history_line",
  href: link("history"),
  icon: "clock",
} satisfies Tile;
