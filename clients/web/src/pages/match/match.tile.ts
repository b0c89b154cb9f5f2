import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 5,
  title: "matches.title",
  line: "matches.line",
  href: link("match"),
  icon: "cup",
} satisfies Tile;
