#!/usr/bin/env python3
"""Check the cards in the file that `feltwire verify --export` writes, with none of Feltwire's code.

Usage: python3 verify.py evidence.json

It follows docs/fairness.md, and needs only the standard library. It prints the counts of shoes as JSON, and exits
with 1 if any fails. It knows no rules of play: replay.py adds those, to work out the payouts too.
"""

import argparse
import hashlib
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

Json = dict[str, Any]
NAMES = ["??"] * 4 + [rank + suit for rank in "A23456789TJQK" for suit in "cdhs"]
PACK = list(range(4, 56))


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


class Stream:
    def __init__(self, shoe: Json, cards: list[int]) -> None:
        seeds = [bytes.fromhex(seed) for seed in shoe["seeds"]]
        self.shake = hashlib.shake_256(
            b"feltwire-shuffle-v1"
            + bytes.fromhex(shoe["secret"])
            + bytes([len(seeds)])
            + b"".join(bytes([len(seed)]) + seed for seed in seeds)
            + len(cards).to_bytes(2, "big")
            + bytes(cards)
        )
        self.output, self.used = b"", 0

    def below(self, n: int) -> int:
        while True:
            if self.used == len(self.output):
                self.output = self.shake.digest(2 * self.used + 1024)
            word = int.from_bytes(self.output[self.used : self.used + 2], "big")
            self.used += 2
            if word < 65536 - 65536 % n:
                return word % n

    def shuffled(self, cards: list[int]) -> list[int]:
        cards = list(cards)
        for i in range(len(cards)):
            j = i + self.below(len(cards) - i)
            cards[i], cards[j] = cards[j], cards[i]
        return cards


def pack_of(rules: Json) -> list[int]:
    """Return one deck of a blackjack shoe. A Spanish one has no 10s."""
    return [card for card in PACK if rules.get("pack") != "spanish" or card // 4 != 10]


def draws(record: Json) -> Iterator[int]:
    """Yield the cards of a blackjack round."""
    pack, decks, before = pack_of(record["rules"]), record["rules"]["decks"], record["cards_before"]
    if isinstance(decks, str):
        stream = Stream(record["shoe"], pack)
        while True:
            yield pack[stream.below(len(pack))]
    stream = Stream(record["shoe"], pack * decks)
    order = stream.shuffled(pack * decks)
    yield from order[before:]
    yield from stream.shuffled(order[:before])
    while True:
        yield from stream.shuffled(pack)


def rungs(record: Json) -> Iterator[list[int]]:
    """Yield the order of the deck at each rung of a Ladder run."""
    stream, deck = Stream(record["shoe"], PACK), list(PACK)
    yield stream.shuffled(deck)
    for verb, *named in map(str.split, record["moves"]):
        if verb in ("remove", "copy"):
            card = deck.pop(deck.index(NAMES.index(named[0])))
            deck += [card, card] if verb == "copy" else []
        if verb in ("remove", "copy", "pass"):
            yield stream.shuffled(sorted(deck))


def summit_rungs(record: Json) -> Iterator[list[str]]:
    """Yield the order of each rung of a Summit run, given the deck that the record says it began with."""
    stream = Stream(record["shoe"], PACK)
    seed = b"".join(stream.below(65536).to_bytes(2, "big") for _ in range(4))
    for rung, deck in enumerate(map(str.split, record["decks"]), 1):
        own = Stream({"secret": seed.ljust(32, b"\0").hex(), "seeds": [bytes([1, rung, 0]).hex()]}, [])
        yield [deck[place] for place in own.shuffled(list(range(len(deck))))]


def orders(record: Json) -> Iterable[Iterable[str]]:
    """Return the cards due, by name, for each of the record's texts of cards."""
    if record["game"] == "summit":
        return summit_rungs(record)
    if record["game"] == "ladder":
        return ([NAMES[card] for card in order] for order in rungs(record))
    return [(NAMES[card] for card in draws(record))]


def check_cards(record: Json) -> None:
    shoe = record["shoe"]
    secret = bytes.fromhex(shoe["secret"])
    require(shoe["algorithm"] == 1, "the shuffle has an unknown version")
    require(len(secret) == 32 and hashlib.sha256(secret).hexdigest() == shoe["commitment"], "the secret is wrong")
    require(record["cards_before"] or len(shoe["seeds"]) <= len(record["bets"]), "there are more seeds than bets")
    for order, drawn in zip(orders(record), record["cards"], strict=True):
        due = " ".join(islice(order, len(drawn.split())))
        require(due == drawn, f"the shuffle gives {due}")


def check_notes(record: Json) -> None:
    """Hold the record to what the client noted. One bet and one result must agree, where there are any."""
    shoe, first = record["shoe"], record["cards_before"] == 0 and not record["rules"].get("daily")
    own = {bet["position"]: bet for bet in record["bets"]}[record["position"]]
    bets = [
        (bet["shoe"], bet["cents"], "seed" in bet) == (shoe["id"], own["cents"], first)
        and bet.get("side_bets") == own.get("side_bets")
        and ("secret" not in shoe or bet["commitment"] == shoe["commitment"])
        and ("secret" not in shoe or not first or bet["seed"] in shoe["seeds"])
        for bet in record["noted"].get("bets", [])
    ]
    require(not bets or any(bets), "the shoe, commitment, seed or bet is not the one noted before betting")
    results = [all(seen[field] == record[field] for field in seen) for seen in record["noted"].get("results", [])]
    require(not results or any(results), "the cards or the payout are not those seen at the table")


def check_order(earlier: Json, later: Json) -> None:
    same = earlier["shoe"]["id"] == later["shoe"]["id"]
    require(same or "secret" in earlier["shoe"], "the secret of the shoe before it is withheld")
    start, end = later["cards_before"], earlier["cards_before"] + len(earlier["cards"][0].split()) if same else 0
    gap = later["round"] - earlier["round"]
    require(gap == 0 or start == end or (gap > 1 and start > end), "it does not start where the last round left off")


def verify(records: list[Json], check_revealed: Callable[[Json], None]) -> dict[str, int]:
    last: dict[str, Json] = {}  # by table
    failed = set()
    for record in sorted(records, key=lambda record: record["round"]):
        try:
            require(record["round"] > 1 or record["cards_before"] == 0, "it does not start at the top of the shoe")
            check_notes(record)
            check_order(last.get(record["table"], record), record)
            if "secret" in record["shoe"]:
                check_revealed(record)
        except (LookupError, TypeError, ValueError) as error:
            print(f"FAILED shoe {record['shoe']['id']!a}, round {record['round']!a}: {error}", file=sys.stderr)
            failed.add(record["shoe"]["id"])
        last[record["table"]] = record
    pending = {record["shoe"]["id"] for record in records if "secret" not in record["shoe"]} - failed
    verified = {record["shoe"]["id"] for record in records} - pending - failed
    return {"verified": len(verified), "pending": len(pending), "failed": len(failed)}


def main(check_revealed: Callable[[Json], None]) -> int:
    parser = argparse.ArgumentParser(description="Check a Feltwire dealer's history against its commitments.")
    parser.add_argument("evidence", type=Path, help="a file from `feltwire verify --export`")
    path = parser.parse_args().evidence
    try:
        counts = verify(json.loads(path.read_bytes()), check_revealed)
    except (OSError, LookupError, TypeError, ValueError) as error:
        parser.error(f"{path} is not a whole file from `feltwire verify --export`: {error!r}")
    print(json.dumps(counts))
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(check_cards))
