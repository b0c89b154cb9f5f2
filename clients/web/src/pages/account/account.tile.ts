import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 90,
  title: "players.account",
  line: "players.account_line",
  href: link("account"),
  icon: "person",
} satisfies Tile;
