#!/usr/bin/env python3
"""Do all that verify.py does, then play each round again to check its moves and its payout.

Usage: python3 replay.py evidence.json

It is a second implementation of docs/rules.md and docs/ladder.md, which shares nothing with the dealer's.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice

from verify import NAMES, Json, check_cards, draws, main, pack_of, require, rungs

# Blackjack

# Evidence from a release that lacks these keys leaves them out.
LATER_RULES = {
    **{"double_cards": "two", "charlie": 0, "dealer_22": "bust", "ties": "push"},
    **dict.fromkeys(["free_double", "free_split", "bonuses"], "none"),
    **dict.fromkeys(["original_bets_only", "natural_always_wins", "player_21_wins"], False),
    **dict.fromkeys(["rescue", "double_split_aces"], False),
}
DOUBLES = {"any": range(21), "none": range(0), "8-11": range(8, 12), "9-11": range(9, 12), "10-11": range(10, 12)}
QUEENS_OF_HEARTS = [NAMES.index("Qh")] * 2


def value(card: int) -> int:
    return min(card // 4, 10)


def side_prizes(name: str, dealt: list[int], upcard: int, dealer_natural: bool) -> list[int]:
    """Return the place in its pay table of each prize that a side bet wins."""
    a, b = dealt
    suited, paired = a % 4 == b % 4, a // 4 == b // 4
    ranks = sorted(card // 4 for card in [a, b, upcard])
    flush, trips = suited and a % 4 == upcard % 4, ranks[0] == ranks[2]
    straight = ranks in ([ranks[0], ranks[0] + 1, ranks[0] + 2], [1, 12, 13])
    twenty, queens = sorted(map(value, dealt)) in ([10, 10], [1, 9]), dealt == QUEENS_OF_HEARTS
    sevens, run, hard = ranks == [7, 7, 7], ranks == [6, 7, 8], sum(map(value, [a, b, upcard]))
    totals = {hard, hard + 10} if 1 in ranks else {hard}
    chances = {
        "pairs": [[a == b, paired and (a % 4 in (1, 2)) == (b % 4 in (1, 2)), paired]],
        "poker": [[trips and flush, straight and flush, trips, straight, flush]],
        "twenty": [[queens and dealer_natural, queens, twenty and a == b, twenty and suited, twenty]],
        "royal": [[suited and {a // 4, b // 4} == {12, 13}, suited]],
        "match": [[card == upcard, card // 4 == upcard // 4] for card in dealt],
        "lucky": [
            [sevens and flush, run and flush, sevens, run, 21 in totals and flush, *(n in totals for n in (21, 20, 19))]
        ],
    }
    return [fits.index(True) for fits in chances[name] if any(fits)]


def spanish_bonus(cards: list[int]) -> Fraction:
    """Return the odds that a winning 21 pays, if it was not doubled."""
    odds, suits = [Fraction(3, 2), Fraction(2), Fraction(3)], {NAMES[card][1] for card in cards}
    if sorted(map(value, cards)) in ([6, 7, 8], [7, 7, 7]):
        return odds[(len(suits) == 1) + (suits == {"s"})]
    return odds[min(len(cards), 7) - 5] if len(cards) >= 5 else Fraction(1)


@dataclass
class Hand:
    cards: list[int]
    stake: int = 0
    free: int = 0  # the house's chips on it
    paid_double: int = 0  # the part of the stake that a double added
    split: bool = False
    doubled: bool = False
    surrendered: bool = False


@dataclass
class Seat:
    hands: list[Hand]
    side_bets: dict[str, int]
    insurance: int = 0
    dealt: list[int] = field(default_factory=list)


class Blackjack:
    """Plays a round again from its shoe and its moves."""

    def __init__(self, record: Json, moves: Iterator[str]) -> None:
        self.rules, self.moves = LATER_RULES | record["rules"], moves
        self.naturals = self.rules["naturals"] and not self.rules["aces_low"]
        self.shoe = draws(record)
        self.seats = {b["position"]: Seat([Hand([], b["cents"])], b.get("side_bets", {})) for b in record["bets"]}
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

    def charlie(self, hand: Hand) -> bool:
        return bool(0 < self.rules["charlie"] <= len(hand.cards) and self.total(hand) <= 21)

    def wins_outright(self, hand: Hand) -> bool:
        """Return whether the hand beats everything but a natural."""
        return self.charlie(hand) or bool(self.rules["player_21_wins"] and self.total(hand) == 21)

    def ask(self, *legal: str) -> str:
        move = next(self.moves, "nothing")
        require(move in legal, f"the record has {move!r} where only {legal} are legal")
        return move

    def play(self) -> None:
        rules, seats = self.rules, list(self.seats.values())
        dealt = [seat.hands[0] for seat in seats]
        for hand in [*dealt, self.dealer, *dealt]:
            self.give(hand)
        hole = self.draw() if rules["hole_card"] != "none" else 0
        upcard, shown = value(self.dealer.cards[0]), rules["hole_card"] == "shown"
        surrender = "late" if shown and rules["surrender"] != "none" else rules["surrender"]
        early = upcard in {"early": [1, 10], "early-ten": [10]}.get(surrender, [])
        in_turn = surrender == "late" or (surrender != "none" and upcard not in (1, 10))
        for seat, hand in zip(seats, dealt, strict=True):
            seat.dealt = list(hand.cards)
            if early and not self.natural(hand):
                hand.surrendered = self.ask("surrender", "continue") == "surrender"
        for seat, hand in zip(seats, dealt, strict=True):
            if upcard == 1 and rules["insurance"] and self.naturals and not hand.surrendered and not shown:
                seat.insurance = hand.stake // 2 if self.ask("insure", "decline") == "insure" else 0
        if not (hole and self.natural(Hand([*self.dealer.cards, hole]))):
            for seat in seats:
                for index, _ in enumerate(seat.hands):  # a split makes the list longer
                    self.play_hand(seat.hands, index, in_turn)

        plays = any(
            not (hand.surrendered or self.natural(hand) or self.wins_outright(hand))
            and (self.total(hand) <= 21 or rules["both_bust"] == "push")
            for seat in seats
            for hand in seat.hands
        )
        if hole or plays or (upcard in (1, 10) and self.naturals and any(map(self.natural_matters, seats))):
            self.give(self.dealer, hole)
        while plays and self.dealer_draws():
            self.give(self.dealer)

    def natural_matters(self, seat: Seat) -> bool:
        rules, first = self.rules, seat.hands[0]
        lost = sum(hand.stake - self.payout(hand) for hand in seat.hands[1:])
        return bool(
            seat.insurance
            or (not rules["natural_always_wins"] if self.natural(first) else any(map(self.wins_outright, seat.hands)))
            or (rules["original_bets_only"] and (lost or (first.paid_double and not first.surrendered)))
            or ("twenty" in seat.side_bets and seat.dealt == QUEENS_OF_HEARTS)
        )

    def dealer_draws(self) -> bool:
        total = self.total(self.dealer)
        if 0 < self.rules["dealer_max_draws"] <= len(self.dealer.cards) - 2:
            return False
        return total < 17 or bool(total == 17 and self.soft(self.dealer) and self.rules["dealer_hits_soft_17"])

    def play_hand(self, hands: list[Hand], index: int, may_surrender: bool) -> None:
        hand = hands[index]
        bet = hand.stake + hand.free
        while not hand.surrendered:
            if len(hand.cards) == 1:
                self.give(hand)
            legal = self.legal(hand, len(hands), may_surrender)
            move = self.ask("stand", *legal) if legal else "stand"
            if move == "stand":
                return
            if move == "split":
                free = bet * (self.rules["free_split"] != "none" and value(hand.cards[0]) != 10)
                hand.split = True
                hands.insert(index + 1, Hand([hand.cards.pop()], bet - free, free, split=True))
            elif move == "double":
                qualifies = len(hand.cards) == 2 and 9 <= self.total(hand) <= 11
                free = bet * (self.rules["free_double"] != "none" and qualifies)
                hand.doubled, hand.paid_double = True, bet - free
                hand.stake, hand.free = hand.stake + hand.paid_double, hand.free + free
                if self.rules["double_then"] == "one-card":
                    self.give(hand)
                    if self.rules["rescue"] and self.total(hand) < 21 and not self.charlie(hand):
                        hand.surrendered = self.ask("stand", "rescue") == "rescue"
                    return
            elif move == "hit":
                self.give(hand)
            else:
                hand.surrendered = True

    def legal(self, hand: Hand, hands: int, may_surrender: bool) -> list[str]:
        """Return what a hand may do other than stand."""
        rules, total = self.rules, self.total(hand)
        fresh = len(hand.cards) == 2 and not hand.doubled
        aces = hand.split and value(hand.cards[0]) == 1
        pair = fresh and value(hand.cards[0]) == value(hand.cards[1])
        doubles = total in DOUBLES[rules["double"]] and (fresh or (rules["double_cards"] == "any" and not hand.doubled))
        aces_double = rules["hit_split_aces"] and rules["double_split_aces"]
        offered = {
            "hit": not aces or rules["hit_split_aces"],
            "double": doubles and (not aces or aces_double) and (not hand.split or rules["double_after_split"]),
            "split": pair and hands < rules["max_hands"] and (not aces or rules["resplit_aces"]),
            "surrender": fresh and not hand.split and may_surrender,
        }
        return [move for move, allowed in offered.items() if allowed and total < 21 and not self.charlie(hand)]

    def odds(self, hand: Hand) -> Fraction:
        """Return what each chip on a hand wins: -1 for a loss, and 0 for a push."""
        rules, mine, theirs = self.rules, self.total(hand), self.total(self.dealer)
        tie = Fraction(-(rules["ties"] == "lose"))
        if mine > 21:
            return Fraction(0 if theirs > 21 and rules["both_bust"] == "push" else -1)
        if self.natural(hand) and (rules["natural_always_wins"] or not self.natural(self.dealer)):
            return Fraction(rules["natural_pays"].replace(":", "/"))
        if self.natural(self.dealer):
            return tie if self.natural(hand) else Fraction(-1)
        if theirs == 22 and rules["dealer_22"] == "push" and not self.wins_outright(hand):
            return Fraction(0)
        if self.wins_outright(hand) or theirs > 21 or mine > theirs:
            earns_bonus = rules["bonuses"] == "spanish" and mine == 21 and not hand.doubled
            return spanish_bonus(hand.cards) if earns_bonus else Fraction(1)
        return tie if mine == theirs else Fraction(-1)

    def payout(self, hand: Hand) -> int:
        if hand.surrendered:
            return hand.paid_double if hand.doubled else hand.stake // 2
        odds = self.odds(hand)
        return int(hand.stake * (1 + odds) + hand.free * max(odds, Fraction(0)))

    def side_payout(self, seat: Seat, name: str) -> int:
        stake, pays = seat.side_bets[name], self.rules["side_" + name]
        require(pays != "none", f"the side bet {name} is not offered")
        prizes = side_prizes(name, seat.dealt, self.dealer.cards[0], self.natural(self.dealer))
        return int(stake * (1 + sum(Fraction(str(pays[prize])) for prize in prizes))) if prizes else 0


def replay_blackjack(record: Json, moves: Iterator[str]) -> tuple[list[int], int, int]:
    """Return how many cards were drawn, and what the seat staked and was paid."""
    rules, before = record["rules"], record["cards_before"]
    size = 0 if rules["decks"] == "infinite" else len(pack_of(rules)) * rules["decks"]
    cut = Fraction(str(rules["penetration"])) * size
    require(before == 0 or 0 < before < cut, "it starts past the cut card")
    game = Blackjack(record, moves)
    game.play()
    seat = game.seats[record["position"]]
    bet = next(b["cents"] for b in record["bets"] if b["position"] == record["position"])
    on_hands, paid = sum(hand.stake for hand in seat.hands), sum(map(game.payout, seat.hands))
    if game.natural(game.dealer):
        first = seat.hands[0]
        if game.rules["original_bets_only"] and game.rules["hole_card"] == "none" and (first.split or first.doubled):
            paid = on_hands - bet
        paid += 3 * seat.insurance
    paid += sum(game.side_payout(seat, name) for name in seat.side_bets)
    staked = on_hands + seat.insurance + sum(seat.side_bets.values())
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
        if cleared and ask("remove", "copy", "pass", "end")[0] == "end":
            break
        pile = iter(next(orders))
        counts.append(0)
        hand: list[int] = []
        points, plays, discards = 0, rules["plays"], rules["discards"]
        while points < target and plays:
            drawn = list(islice(pile, rules["hand_size"] - len(hand)))
            counts[-1], hand = counts[-1] + len(drawn), hand + drawn
            if not hand:
                break
            verb, named = ask("play", "discard", "end") if discards else ask("play", "end")
            if verb == "end":
                break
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
