import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 20,
  title: "screen.summary",
  line: "lobby.skill_line",
  href: link("skill"),
  icon: "plot",
} satisfies Tile;
