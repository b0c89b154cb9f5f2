import { type PayTable, type Prize, PrizeSchema } from "@gen/blackjack/v1/side_pb";
import { sideName } from "@/table/SideBets";
import { list, t, word } from "@/words/words";

const prizeName = (prize: Prize): string => t(`prize.${word(PrizeSchema, prize)}`);

export const tellPrizes = (prizes: Prize[]): string => list(prizes.map(prizeName)) || t("side.no_prize");

export function tellPayTable({ name, prizes, oddsPct }: PayTable): string {
  const odds = prizes.map((prize, i) => t("side.odds", { prize: prizeName(prize), odds: (oddsPct[i] ?? 0) / 100 }));
  return t("side.pays", { name: sideName(name), prizes: list(odds) });
}
