import { learn } from "@/words/words";

await learn({
  en: () => import("catalogue/league-en"),
  ko: () => import("catalogue/league-ko"),
  ja: () => import("catalogue/league-ja"),
});
