import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 4.5,
  title: "matches.leagues",
  line: "matches.leagues_line",
  href: link("league"),
  icon: "flag",
} satisfies Tile;
