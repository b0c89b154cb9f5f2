import { link } from "@/app/route";
import type { Tile } from "@/pages/lobby/tile";

export default {
  order: 10,
  title: "menu.challenge",
  line: "lobby.challenge_line",
  href: link("play", { preset: "high-roller" }),
  chips: 213000n,
} satisfies Tile;
