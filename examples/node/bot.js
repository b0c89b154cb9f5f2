// A blackjack bot built from the protos alone. docs/bots.md says how to run it.
// Alone, it registers and plays 1,000 practice rounds. Given FELTWIRE_TABLE, it plays there until the table closes.

/** @import { ProtoGrpcType } from "./types/dealer.js" */
/** @import { Action } from "./types/feltwire/blackjack/v1/Action.js" */
/** @import { Question__Output } from "./types/feltwire/blackjack/v1/Question.js" */
/** @import { Command } from "./types/feltwire/dealer/v1/Command.js" */
/** @import { PlayResponse__Output } from "./types/feltwire/dealer/v1/PlayResponse.js" */
/** @import { Prompt__Output } from "./types/feltwire/dealer/v1/Prompt.js" */
import { join } from "node:path";
import { Metadata, credentials, loadPackageDefinition } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

/** The upcard's value, by the rank in a name such as CARD_ACE_OF_CLUBS. Any other is a ten. */
const values = new Map(Object.entries({ TWO: 2, THREE: 3, FOUR: 4, FIVE: 5, SIX: 6, SEVEN: 7, EIGHT: 8, NINE: 9, ACE: 11 }));

/** Plays examples/simple.csv. @param {Question__Output} hand @returns {Action} */
function decide({ actions, total, soft, upcard: card }) {
  const noThanks = actions.find((action) => action === "ACTION_DECLINE" || action === "ACTION_CONTINUE");
  if (noThanks) return noThanks;
  const upcard = values.get(card.split("_")[1]) ?? 10;
  if ((total === 10 || total === 11) && upcard < total && actions.includes("ACTION_DOUBLE")) return "ACTION_DOUBLE";
  const enough = soft ? 18 : upcard < 7 ? 12 : 17;
  return total < enough && actions.includes("ACTION_HIT") ? "ACTION_HIT" : "ACTION_STAND";
}

/** @param {Prompt__Output} prompt @returns {Command} */
function answer({ turnId, bet, blackjack }) {
  if (blackjack) return { turnId, blackjack: { action: decide(blackjack) } };
  return { turnId, bet: { amountCents: bet?.minCents } };
}

const includeDirs = [join(import.meta.dirname, "../../proto")];
const protos = loadSync("feltwire/dealer/v1/dealer.proto", { includeDirs, longs: String, enums: String, defaults: true });
const { feltwire } = /** @type {ProtoGrpcType} */ (/** @type {unknown} */ (loadPackageDefinition(protos)));
const { FELTWIRE_SERVER: server = "127.0.0.1:2121", FELTWIRE_TOKEN: given, FELTWIRE_TABLE: table } = process.env;
const dealer = new feltwire.dealer.v1.DealerService(server, credentials.createInsecure(), { "grpc.enable_http_proxy": 0 });

/** @returns {Promise<string>} a new player's token */
function register() {
  return new Promise((resolve, reject) => {
    dealer.register({ name: "Node bot" }, (error, reply) => (reply ? resolve(reply.token) : reject(error)));
  });
}

const metadata = new Metadata();
metadata.set("authorization", `Bearer ${given || (await register())}`);
const stream = dealer.play(metadata);
/** @param {Command} command @returns {boolean} */
const send = (command) => stream.write({ commands: [command] });

send({ join: { table, settings: table ? null : { practice: {} }, promptsOnly: true } });
let rounds = 0;
let netCents = 0;
for await (const { events } of /** @type {AsyncIterable<PlayResponse__Output>} */ (stream)) {
  for (const event of events) {
    const prompt = event.prompt ?? event.snapshot?.prompt;
    if (prompt) send(table || rounds < 1000 ? answer(prompt) : { leave: {} });
    if (event.settled?.result) {
      rounds += 1;
      netCents += Number(event.settled.result.payoutCents) - Number(event.settled.result.stakedCents);
    }
    if (event.refusal) throw new Error(event.refusal.message);
    if (event.detached) stream.end();
  }
}
console.log(`${rounds} rounds, net ${(netCents / 100).toFixed(2)} chips`);
