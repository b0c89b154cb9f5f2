// bots.js PORT BOTS SECONDS plays on loopback at full speed, and counts the commands once every bot has joined.
import { Client } from "@colyseus/sdk";

const [port, bots, seconds] = process.argv.slice(2).map(Number);
const client = new Client(`ws://127.0.0.1:${port}`);
const rooms = [];
while (rooms.length < bots)
  rooms.push(...(await Promise.all(Array.from({ length: 50 }, () => client.create("table")))));

function choose({ total, upcard }) {
  if (!total) return "bet";
  return total < 12 || (total < 17 && (upcard > 6 || upcard === 1)) ? "hit" : "stand";
}

let commands = 0;
for (const room of rooms) {
  room.onMessage("prompt", (prompt) => {
    commands++;
    room.send("move", choose(prompt));
  });
  room.send("move", "bet");
}
setTimeout(() => {
  console.log(JSON.stringify({ commands, seconds }));
  process.exit(0);
}, seconds * 1000);
