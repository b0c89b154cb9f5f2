import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 30,
  title: "menu.counting",
  line: "drills.line",
  href: link("drills"),
  icon: "cards",
} satisfies Tile;
