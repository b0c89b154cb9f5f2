#!/usr/bin/env python3
"""Do all that verify.py does, then play each round again to check its moves and its payout.

Usage: python3 replay.py evidence.json

It is a second implementation of docs/rules.md and docs/ladder.md, which shares nothing with the dealer's.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from verify import NAMES, Json, check_cards, draws, main, require, rungs

# Blackjack


def value(card: int) -> int:
    return min(card // 4, 10)


@dataclass
class Hand:
    cards: list[int]
    stake: int = 0
    split: bool = False
    doubled: bool = False
    surrendered: bool = False


@dataclass
class Seat:
    hands: list[Hand]
    insurance: int = 0


class Blackjack:
    """Plays a round again from its shoe and its moves."""

    def __init__(self, record: Json, moves: Iterator[str]) -> None:
        self.rules, self.moves = record["rules"], moves
        self.naturals = self.rules["naturals"] and not self.rules["aces_low"]
        self.shoe = draws(record["shoe"], self.rules["decks"], record["cards_before"])
        self.seats = {b["position"]: Seat([Hand([], b["cents"])]) for b in record["bets"]}
        self.dealer = Hand([])
        self.drawn = 0

    def draw(self) -> int:
        self.drawn += 1
        return next(self.shoe)

    def give(self, hand: Hand, card: int = 0) -> None:
        hand.cards.append(card or self.draw())

    def soft(self, hand: Hand) -> bool:
        values = [value(card) for card in hand.cards]
        return 1 in values and sum(values) <= 11 and not self.rules["aces_low"]

    def total(self, hand: Hand) -> int:
        return sum(map(value, hand.cards)) + 10 * self.soft(hand)

    def natural(self, hand: Hand) -> bool:
        return bool(self.naturals and not hand.split and len(hand.cards) == 2 and self.total(hand) == 21)

    def ask(self, *legal: str) -> str:
        move = next(self.moves, "nothing")
        require(move in legal, f"the record has {move!r} where only {legal} are legal")
        return move

    def play(self) -> None:
        rules, seats = self.rules, list(self.seats.values())
        dealt = [seat.hands[0] for seat in seats]
        for hand in [*dealt, self.dealer, *dealt]:
            self.give(hand)
        hole = self.draw() if rules["hole_card"] == "peek" else 0
        upcard = value(self.dealer.cards[0])
        early = rules["surrender"] == "early" and upcard in (1, 10)
        for hand in dealt:
            if early and not self.natural(hand):
                hand.surrendered = self.ask("surrender", "continue") == "surrender"
        for seat, hand in zip(seats, dealt, strict=True):
            if upcard == 1 and rules["insurance"] and self.naturals and not hand.surrendered:
                seat.insurance = hand.stake // 2 if self.ask("insure", "decline") == "insure" else 0
        if not (hole and self.natural(Hand([*self.dealer.cards, hole]))):
            for seat in seats:
                for index, _ in enumerate(seat.hands):  # a split makes the list longer
                    self.play_hand(seat.hands, index, early)

        plays = any(
            not (hand.surrendered or self.natural(hand) or (self.total(hand) > 21 and rules["both_bust"] == "lose"))
            for seat in seats
            for hand in seat.hands
        )
        insured = any(seat.insurance for seat in seats)
        if hole or plays or insured or (upcard in (1, 10) and any(map(self.natural, dealt))):
            self.give(self.dealer, hole)
        while plays and self.dealer_draws():
            self.give(self.dealer)

    def dealer_draws(self) -> bool:
        total = self.total(self.dealer)
        if 0 < self.rules["dealer_max_draws"] <= len(self.dealer.cards) - 2:
            return False
        return total < 17 or bool(total == 17 and self.soft(self.dealer) and self.rules["dealer_hits_soft_17"])

    def play_hand(self, hands: list[Hand], index: int, asked_early: bool) -> None:
        hand = hands[index]
        while not hand.surrendered:
            if len(hand.cards) == 1:
                self.give(hand)
            legal = self.legal(hand, len(hands), asked_early)
            move = self.ask("stand", *legal) if legal else "stand"
            if move == "stand":
                return
            if move == "split":
                hand.split = True
                hands.insert(index + 1, Hand([hand.cards.pop()], hand.stake, split=True))
            elif move == "double":
                hand.stake, hand.doubled = 2 * hand.stake, True
                if self.rules["double_then"] == "one-card":
                    self.give(hand)
                    return
            elif move == "hit":
                self.give(hand)
            else:
                hand.surrendered = True

    def legal(self, hand: Hand, hands: int, asked_early: bool) -> list[str]:
        """Return what a hand may do other than stand."""
        rules, total = self.rules, self.total(hand)
        fresh = len(hand.cards) == 2 and not hand.doubled
        aces = hand.split and value(hand.cards[0]) == 1
        pair = fresh and value(hand.cards[0]) == value(hand.cards[1])
        totals = {"any": range(21), "none": range(0), "9-11": range(9, 12), "10-11": range(10, 12)}[rules["double"]]
        offered = {
            "hit": not aces or rules["hit_split_aces"],
            "double": fresh and not aces and total in totals and (not hand.split or rules["double_after_split"]),
            "split": pair and hands < rules["max_hands"] and (not aces or rules["resplit_aces"]),
            "surrender": fresh and not hand.split and rules["surrender"] != "none" and not asked_early,
        }
        return [move for move, allowed in offered.items() if allowed and total < 21]

    def payout(self, hand: Hand) -> int:
        mine, theirs = self.total(hand), self.total(self.dealer)
        if hand.surrendered:
            return hand.stake // 2
        if mine > 21:
            return hand.stake if theirs > 21 and self.rules["both_bust"] == "push" else 0
        if self.natural(self.dealer):
            return hand.stake if self.natural(hand) else 0
        if self.natural(hand):
            return int(hand.stake * (1 + Fraction(self.rules["natural_pays"].replace(":", "/"))))
        if theirs > 21 or mine > theirs:
            return 2 * hand.stake
        return hand.stake if mine == theirs else 0


def replay_blackjack(record: Json, moves: Iterator[str]) -> tuple[list[int], int, int]:
    """Return how many cards were drawn, and what the seat staked and was paid."""
    rules, before = record["rules"], record["cards_before"]
    cut = 0 if rules["decks"] == "infinite" else Fraction(str(rules["penetration"])) * 52 * rules["decks"]
    require(before == 0 or 0 < before < cut, "it starts past the cut card")
    game = Blackjack(record, moves)
    game.play()
    seat = game.seats[record["position"]]
    staked = seat.insurance + sum(hand.stake for hand in seat.hands)
    paid = 3 * seat.insurance * game.natural(game.dealer) + sum(map(game.payout, seat.hands))
    return [game.drawn], staked, paid


# Ladder


def score(played: list[int], chips: str) -> int:
    ranks = [card // 4 if card >= 8 else 14 for card in played]
    groups = sorted(((n, rank) for rank, n in Counter(ranks).items()), reverse=True)
    most, pairs = groups[0][0], sum(n >= 2 for n, _ in groups)
    flush = len(played) == 5 and len({card % 4 for card in played}) == 1
    straight = len(groups) == 5 and (max(ranks) - min(ranks) == 4 or sorted(ranks) == [2, 3, 4, 5, 14])
    rows = [  # whether it fits, base chips, multiplier, and how many groups of one rank score
        (straight and flush, 100, 8, 5),
        (most >= 4, 60, 7, 1),
        (most == 3 and pairs == 2, 40, 4, 5),
        (flush, 35, 4, 5),
        (straight, 30, 4, 5),
        (most == 3, 30, 3, 1),
        (pairs == 2, 20, 2, 2),
        (most == 2, 10, 2, 1),
        (True, 5, 1, 1),
    ]
    _, base, multiplier, scoring = next(row for row in rows if row[0])
    worth = {14: 10} if chips == "rank" else {11: 10, 12: 10, 13: 10, 14: 11}
    return (base + sum(n * worth.get(rank, rank) for n, rank in groups[:scoring])) * multiplier


def replay_ladder(record: Json, moves: Iterator[str]) -> tuple[list[int], int, int]:
    """Return how many cards each rung drew, and what the run staked and was paid."""

    def ask(*legal: str) -> tuple[str, list[int]]:
        verb, *named = next(moves, "nothing").split()
        require(verb in legal, f"the record has {verb!r} where only {legal} are legal")
        return verb, [NAMES.index(name) for name in named]

    rules, orders = record["rules"], rungs(record)
    counts: list[int] = []
    cleared = 0
    for target in rules["targets"]:
        if cleared:
            ask("remove", "copy", "pass")
        pile = iter(next(orders))
        counts.append(0)
        hand: list[int] = []
        points, plays, discards = 0, rules["plays"], rules["discards"]
        while points < target and plays:
            drawn = list(islice(pile, rules["hand_size"] - len(hand)))
            counts[-1], hand = counts[-1] + len(drawn), hand + drawn
            if not hand:
                break
            verb, named = ask("play", "discard") if discards else ask("play")
            require(1 <= len(named) <= 5 and not Counter(named) - Counter(hand), "a move names cards not held")
            hand = list((Counter(hand) - Counter(named)).elements())
            if verb == "play":
                points, plays = points + score(named, rules["chips"]), plays - 1
            else:
                discards -= 1
        if points < target:
            break
        cleared += 1
    bet = record["bets"][0]["cents"]
    return counts, bet, bet * rules["returns_pct"][cleared] // 100


def check_play(record: Json) -> None:
    check_cards(record)
    if record["game"] == "summit":  # its jokers and shops are left to `feltwire verify`
        return
    moves = iter(record["moves"])
    counts, staked, paid = {"blackjack": replay_blackjack, "ladder": replay_ladder}[record["game"]](record, moves)
    require(counts == [len(drawn.split()) for drawn in record["cards"]], f"the moves draw {counts} cards")
    require(next(moves, None) is None, "the moves go on after the round has ended")
    require((staked, paid) == (record["staked_cents"], record["payout_cents"]), f"{staked} cents should pay {paid}")


if __name__ == "__main__":
    sys.exit(main(check_play))
