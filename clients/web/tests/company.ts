import { Action } from "@gen/blackjack/v1/blackjack_pb";
import type { Visitor } from "./rig";
import { cards, type Friend, type Server } from "./server";

const names = ["Mina", "Kenji", "Rosa", "Theo", "하늘", "Maximiliana Featherstonehaugh"];
const bets = [25, 100, 10, 60, 5, 500];

/** Seats a visitor fourth of seven, and plays up to their turn: they hold 8 8 against a 6. It returns the other six. */
export async function seatSeven(
  server: Server,
  visitor: Visitor,
  table: string,
  last = names.at(-1),
): Promise<Friend[]> {
  const friends = await Promise.all(names.with(-1, last ?? "").map((name) => server.friend(name)));
  const deal = "Kd As 9c 8s Qh 5d 7c 6h 4c Kh 3h 8d Js 6s Ah Td";
  await friends[0]?.open(table, {
    bettingWindow: { seconds: 90n },
    practice: { balanceCents: 100_000n, cards: cards(`${deal} 9h 7s 3c Kc 9d Ts 9s`) },
  });
  for (const friend of friends.slice(0, 3)) await friend.sit(table);
  await visitor.go(`play?table=${table}`);
  await visitor.button("key.deal").waitFor();
  for (const friend of friends.slice(3)) await friend.sit(table);
  await Promise.all(friends.map((friend, i) => friend.bet(table, bets[i] ?? 1)));
  await visitor.bet(50);
  await friends[0]?.move(table, Action.HIT);
  await friends[2]?.move(table, Action.HIT);
  await friends[2]?.move(table, Action.STAND);
  await visitor.button("action.split").waitFor();
  return friends;
}
