"""A blackjack bot built from the protos alone. docs/bots.md says how to run it.

Alone, it registers and plays 1,000 practice rounds. Given FELTWIRE_TABLE, it plays there until the table closes.
"""

import os
import queue
import sys

import grpc

from feltwire.blackjack.v1 import blackjack_pb2 as blackjack
from feltwire.dealer.v1.command_pb2 import Command, Join, Leave, PlaceBet
from feltwire.dealer.v1.dealer_pb2 import PlayRequest, RegisterRequest
from feltwire.dealer.v1.dealer_pb2_grpc import DealerServiceStub
from feltwire.dealer.v1.event_pb2 import Prompt
from feltwire.dealer.v1.table_pb2 import Practice, Settings


def decide(hand: blackjack.Question) -> blackjack.Action:
    """Plays examples/simple.csv."""
    for no_thanks in (blackjack.ACTION_DECLINE, blackjack.ACTION_CONTINUE):
        if no_thanks in hand.actions:
            return no_thanks
    rank = hand.upcard // 4
    upcard = 11 if rank == 1 else min(rank, 10)
    if hand.total in (10, 11) and upcard < hand.total and blackjack.ACTION_DOUBLE in hand.actions:
        return blackjack.ACTION_DOUBLE
    enough = 18 if hand.soft else 12 if upcard < 7 else 17
    hits = hand.total < enough and blackjack.ACTION_HIT in hand.actions
    return blackjack.ACTION_HIT if hits else blackjack.ACTION_STAND


def answer(prompt: Prompt) -> Command:
    if prompt.HasField("bet"):
        return Command(turn_id=prompt.turn_id, bet=PlaceBet(amount_cents=prompt.bet.min_cents))
    return Command(turn_id=prompt.turn_id, blackjack=blackjack.Move(action=decide(prompt.blackjack)))


def main() -> None:
    server, table = os.environ.get("FELTWIRE_SERVER", "127.0.0.1:2121"), os.environ.get("FELTWIRE_TABLE")
    dealer = DealerServiceStub(grpc.insecure_channel(server, [("grpc.enable_http_proxy", 0)]))
    token = os.environ.get("FELTWIRE_TOKEN") or dealer.Register(RegisterRequest(name="Python bot")).token

    commands: queue.SimpleQueue[Command | None] = queue.SimpleQueue()
    join = Join(table=table, settings=None if table else Settings(practice=Practice()), prompts_only=True)
    commands.put(Command(join=join))
    requests = (PlayRequest(commands=[command]) for command in iter(commands.get, None))
    rounds = net_cents = 0
    for response in dealer.Play(requests, metadata=[("authorization", f"Bearer {token}")]):
        for event in response.events:
            match event.WhichOneof("kind"):
                case "snapshot" if event.snapshot.HasField("prompt"):
                    commands.put(answer(event.snapshot.prompt))
                case "prompt":
                    commands.put(answer(event.prompt) if table or rounds < 1000 else Command(leave=Leave()))
                case "settled":
                    rounds += 1
                    net_cents += event.settled.result.payout_cents - event.settled.result.staked_cents
                case "refusal":
                    sys.exit(event.refusal.message)
                case "detached":
                    commands.put(None)
    print(f"{rounds} rounds, net {net_cents / 100:.2f} chips")


if __name__ == "__main__":
    main()
