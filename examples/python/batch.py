"""bot.py's play, many seats at a time, for `feltwire arena`. docs/bots.md says how to run it."""

import os
import queue

import grpc
from bot import answer

from feltwire.dealer.v1.command_pb2 import Command, Join
from feltwire.dealer.v1.dealer_pb2 import PlayRequest
from feltwire.dealer.v1.dealer_pb2_grpc import DealerServiceStub

SEATS = 512


def main() -> None:
    dealer = DealerServiceStub(grpc.insecure_channel(os.environ["FELTWIRE_BATCH"], [("grpc.enable_http_proxy", 0)]))
    metadata = [("authorization", f"Bearer {os.environ['FELTWIRE_TOKEN']}")]
    requests: queue.SimpleQueue[PlayRequest | None] = queue.SimpleQueue()
    requests.put(PlayRequest(commands=[Command(seat=seat, join=Join()) for seat in range(SEATS)]))
    for response in dealer.Play(iter(requests.get, None), metadata=metadata):
        commands = []
        for event in response.events:
            prompt = event.snapshot.prompt if event.HasField("snapshot") else event.prompt
            if prompt.turn_id:
                command = answer(prompt)
                command.seat = event.seat
                commands.append(command)
        requests.put(PlayRequest(commands=commands))
    requests.put(None)


if __name__ == "__main__":
    main()
