// The cheapest blackjack that Colyseus can host: a room for each player, messages only, nothing stored and no ledger.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const draw = () => Math.min(10, 1 + Math.floor(Math.random() * 13));
const total = (cards) => {
  const hard = cards.reduce((a, b) => a + b);
  return cards.includes(1) && hard <= 11 ? hard + 10 : hard;
};

class Table extends Room {
  onCreate() {
    this.patchRate = null;
    this.balance = 0;
    this.onMessage("move", (client, move) => client.send("prompt", this.play(move)));
  }

  play(move) {
    if (move === "bet") [this.hand, this.dealer] = [[draw(), draw()], [draw()]];
    if (move === "hit") this.hand.push(draw());
    const mine = total(this.hand);
    if (move !== "stand" && mine < 21) return { cards: this.hand, total: mine, upcard: this.dealer[0] };
    while (mine <= 21 && total(this.dealer) < 17) this.dealer.push(draw());
    const theirs = total(this.dealer);
    this.balance += mine > 21 ? -1 : theirs > 21 ? 1 : Math.sign(mine - theirs);
    return { balance: this.balance };
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("table", Table);
await server.listen(0, "127.0.0.1");
console.log(transport.server.address().port);
