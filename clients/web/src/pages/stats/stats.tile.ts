import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 4,
  title: "lobby.stats",
  line: "lobby.stats_line",
  href: link("stats"),
  icon: "bars",
} satisfies Tile;
