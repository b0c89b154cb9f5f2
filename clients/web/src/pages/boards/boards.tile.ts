import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 6,
  title: "lobby.boards",
  line: "lobby.boards_line",
  href: link("boards"),
  icon: "podium",
} satisfies Tile;
