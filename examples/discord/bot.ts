// A Discord bot with /blackjack, /daily and /top. It speaks English, and all its Discord servers share one economy.
// It stores nothing: the dealer keeps every hand and balance, and each button carries the turn that it answers.
//
// To run it:
// 1. Make an application in Discord's developer portal, and add it to a server with the applications.commands scope.
// 2. Start Feltwire and make an app's token, as docs/integration.md shows. Then, from the checkout:
//      export FELTWIRE_APP_TOKEN=... DISCORD_APPLICATION_ID=... DISCORD_PUBLIC_KEY=... DISCORD_TOKEN=...
//      make js-package
//      cd examples/discord && npm install && npm run build && npm start
//    The bot registers its commands, and listens on 127.0.0.1:8080. PORT changes that port, and FELTWIRE_URL changes
//    the dealer's address.
// 3. Put it behind HTTPS, and give that address as the application's Interactions Endpoint URL.
//
// It has not met the real Discord. `tools/check-web sdk discord` tests it against a stand-in, which follows Discord's
// documented signatures, three-second deadline, message limits and rate limits.
import type { AddressInfo } from "node:net";
import { Action, type ActResponse, bet, type Command, connect, FeltwireError, move, refusalOf } from "feltwire";
import { call, type Interaction, interactions, type Reply } from "./discord.js";

const dailyCents = 250_00n;
const betOption = { type: 4, name: "bet", description: "How many chips to bet", min_value: 1 };
const commands = [
  { name: "blackjack", description: "Play a hand of blackjack", options: [betOption] },
  { name: "daily", description: "Claim today's chips" },
  { name: "top", description: "See who has the most chips" },
];

function setting(name: string): string {
  const value = process.env[name]?.trim();
  if (value) return value;
  console.error(`${name} is not set; see the top of examples/discord/bot.ts`);
  process.exit(2);
}

const dealer = connect({
  url: process.env.FELTWIRE_URL ?? "http://127.0.0.1:2120",
  token: setting("FELTWIRE_APP_TOKEN"),
});
const act = (playerId: string, command?: Command): Promise<ActResponse> =>
  dealer.act({ join: { playerId }, command, language: "en" });
const chips = (cents: bigint): string => `${(Number(cents) / 100).toLocaleString("en")} chips`;

/** Shows a turn with a button for each answer. A button's id holds its owner, the turn, the bet and the action. */
function show(turn: ActResponse, userId: string, betCents: bigint): Reply {
  const { prompt } = turn;
  const button = (label: string, cents: bigint, action = Action.UNSPECIFIED) => ({
    label,
    id: [userId, prompt?.turnId, cents, action].join(":"),
  });
  const reply = { text: `${turn.text}\n${turn.promptText}`.trim(), private: Boolean(refusalOf(turn)) };
  if (prompt?.question.case === "blackjack") {
    const { actions, betCents } = prompt.question.value;
    return { ...reply, buttons: actions.map((action, i) => button(turn.actionLabels[i] ?? "", betCents, action)) };
  }
  if (prompt?.question.case !== "bet") return reply;
  const { minCents, maxCents } = prompt.question.value;
  if (maxCents < minCents) return { ...reply, text: `${turn.text}\nYou are out of chips. /daily gives you more.` };
  const next = betCents < maxCents ? betCents : maxCents;
  return { ...reply, buttons: [button(`Bet ${chips(next)}`, next)] };
}

/** Deals a hand, or returns to the one that is open. */
async function blackjack(playerId: string, userId: string, betCents: bigint): Promise<Reply> {
  const turn = await act(playerId);
  if (turn.prompt?.question.case !== "bet") return show(turn, userId, betCents);
  return show(await act(playerId, bet(turn.prompt.turnId, betCents)), userId, betCents);
}

/** Answers a button. A second press quotes a turn that has passed, so the dealer refuses it and no chips move. */
async function press(playerId: string, userId: string, buttonId: string): Promise<Reply> {
  const [owner, turnId = "", cents = "", action] = buttonId.split(":");
  if (owner !== userId) return { text: "This is not your hand. Use /blackjack to play your own.", private: true };
  const command = Number(action) ? move(BigInt(turnId), Number(action)) : bet(BigInt(turnId), BigInt(cents));
  const turn = await act(playerId, command);
  // The reply replaces the message, so after a card is drawn it must show the whole hand, as a look does.
  const drew = Number(action) && turn.prompt?.question.case === "blackjack" && !refusalOf(turn);
  return show(drew ? await act(playerId) : turn, userId, BigInt(cents));
}

async function daily(playerId: string): Promise<Reply> {
  const key = `daily:${new Date().toISOString().slice(0, 10)}`;
  const { repeated, balanceCents } = await dealer.grant({ playerId, amountCents: dailyCents, key });
  const news = repeated
    ? "Today's chips are already yours. More come at midnight UTC."
    : `You get ${chips(dailyCents)}.`;
  return { text: `${news} You have ${chips(balanceCents)}.`, private: repeated };
}

async function top(): Promise<Reply> {
  const { players } = await dealer.listPlayers({ pageSize: 10 });
  return { text: players.map(({ name, balanceCents }, i) => `${i + 1}. ${name}: ${chips(balanceCents)}`).join("\n") };
}

async function handle({ data, member, user = member?.user }: Interaction): Promise<Reply> {
  const userId = user?.id ?? "";
  const { player } = await dealer.ensurePlayer({ userId, name: user?.global_name ?? user?.username });
  const playerId = player?.id ?? "";
  if (data.custom_id) return press(playerId, userId, data.custom_id);
  if (data.name === "blackjack") return blackjack(playerId, userId, 100n * BigInt(data.options?.[0]?.value ?? 10));
  return data.name === "daily" ? daily(playerId) : top();
}

function apologize(error: unknown): Reply {
  console.error(error);
  const away = error instanceof FeltwireError && error.offline;
  return {
    text: away ? "The dealer is away. Your chips and your hand are safe." : "That did not work.",
    private: true,
  };
}

const server = interactions(setting("DISCORD_PUBLIC_KEY"), (interaction) => handle(interaction).catch(apologize));
await dealer.listPlayers({ pageSize: 1 }); // A wrong address or token stops the bot now, and not at a user's command.
await call("PUT", `/applications/${setting("DISCORD_APPLICATION_ID")}/commands`, commands, {
  authorization: `Bot ${setting("DISCORD_TOKEN")}`,
});
server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1", () => {
  console.log(`listening on 127.0.0.1:${(server.address() as AddressInfo).port}`);
});
