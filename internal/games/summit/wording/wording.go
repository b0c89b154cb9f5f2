// Package wording decides what the text of a joker, boss, charm or deck says, from its data.
//
// It writes in no language. A text is a tree of phrases that name messages of the catalogues, so a client only fills in
// blanks. The terminal calls this package, and the browser gets the same phrases from DescribeRules.
package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/wire"
)

// noDiscards is the change that leaves no discard under any rules.
const noDiscards = -20

// All returns the text of everything that a run under some rules can meet, under keys such as "joker/Cairn".
func All(rules *summit.Rules) map[string]*dealerv1.Phrase {
	content, marks := summitwire.Content(rules.Content.With(rules.Jokers)), summitwire.Marks()
	all := map[string]*phrase{}
	for _, joker := range content.GetJokers() {
		all["joker/"+joker.GetName()] = Joker(joker)
	}
	for _, boss := range content.GetBosses() {
		all["boss/"+boss.GetName()] = Boss(boss)
	}
	for _, charm := range content.GetCharms() {
		all["charm/"+charm.GetName()] = Charm(charm, marks)
	}
	for _, deck := range content.GetDecks() {
		all["deck/"+deck.GetName()] = Deck(deck)
	}
	for i, change := range content.GetDifficulties() {
		all[fmt.Sprint("difficulty/", i+1)] = Difficulty(change)
	}
	for _, value := range marks {
		all["mark/"+wire.Word(value.GetMark())] = sentences(Mark(value.GetMark(), marks))
	}
	return all
}

// Multiplier writes hundredths with no needless zeros.
func Multiplier(hundredths int64) string {
	return humanize.Comma(hundredths/100) + strings.TrimPrefix(summit.Mult(hundredths%100).String(), "0")
}

// Effect lists what a firing adds.
func Effect(e *summitv1.Effect) *dealerv1.Phrase {
	return list(
		only(e.GetChips() != 0, figure("content.effect.chips", humanize.Comma(e.GetChips()))),
		only(e.GetMult() != 0, figure("content.effect.mult", humanize.Comma(e.GetMult()))),
		only(e.GetTimesPct() != 0, figure("content.effect.times", Multiplier(e.GetTimesPct()))),
		only(e.GetAgain() != 0, counted("content.effect.again", e.GetAgain())),
		only(e.GetCoins() != 0, counted("content.effect.coins", e.GetCoins())),
	)
}

func change(c *summitv1.Change) *phrase {
	by := func(n int32, id string) *phrase { return only(n != 0, figure(id, fmt.Sprintf("%+d", n))) }
	return list(
		by(c.GetHandSize(), "content.change.hand_size"),
		by(c.GetPlays(), "content.change.plays"),
		cmp.Or(only(c.GetDiscards() <= noDiscards, say("content.change.no_discards")), by(c.GetDiscards(), "content.change.discards")),
		by(c.GetInterest(), "content.change.interest"),
		by(c.GetPrices(), "content.change.prices"),
		by(c.GetTargetPct(), "content.change.target"),
	)
}

func distinct(suits []int32) []int32 { return slices.Compact(slices.Sorted(slices.Values(suits))) }

func suitList(suits []int32) *phrase {
	var names []*phrase
	for _, suit := range slices.Backward(distinct(suits)) {
		names = append(names, say(fmt.Sprint("content.card.", suit)))
	}
	return joined("content.or", names...)
}

// rankList runs from 2 to the ace, and writes four or more numbers in a row as a span.
func rankList(ranks []int32) *phrase {
	var labels []string
	for rank := int32(2); rank <= 14; rank++ {
		if !slices.Contains(ranks, (rank-1)%13+1) {
			continue
		}
		end := rank
		for end < 10 && slices.Contains(ranks, end+1) {
			end++
		}
		switch {
		case end-rank >= 3:
			labels, rank = append(labels, fmt.Sprintf("%d-%d", rank, end)), end
		case rank <= 10:
			labels = append(labels, fmt.Sprint(rank))
		default:
			labels = append(labels, cards.Rank((rank-1)%13+1).String())
		}
	}
	return literal(strings.Join(labels, "/"))
}

// Boss tells a boss's twist.
func Boss(b *summitv1.Boss) *dealerv1.Phrase {
	mutes := func(card *phrase) *phrase { return only(card != nil, fill("content.boss.mutes", blanks{"card": card})) }
	return sentences(
		mutes(suitList(b.GetMutesSuits())),
		mutes(rankList(b.GetMutesRanks())),
		only(b.GetMutesJoker(), say("content.boss.mutes_joker")),
		only(b.GetMinCards() != 0, figure("content.boss.min_cards", b.GetMinCards())),
		only(b.GetMaxCards() != 0, figure("content.boss.max_cards", b.GetMaxCards())),
		only(b.GetNoRepeats(), say("content.boss.no_repeats")),
		only(b.GetOneHand(), say("content.boss.one_hand")),
		only(b.GetBasePct() != 0, figure("content.boss.base_pct", b.GetBasePct())),
		only(b.GetNoLevels(), say("content.boss.no_levels")),
		only(b.GetToll() != 0, counted("content.boss.toll", b.GetToll())),
		only(b.GetMaxDraw() != 0, figure("content.boss.max_draw", b.GetMaxDraw())),
		change(b.GetChange()),
	)
}

// Mark tells what a mark does, by a view's table of them.
func Mark(mark summitv1.Mark, marks []*summitv1.MarkValue) *dealerv1.Phrase {
	for _, value := range marks {
		if value.GetMark() == mark {
			return fill("content.marked."+wire.Word(value.GetOn()), blanks{"effect": Effect(value.GetEffect())})
		}
	}
	return nil
}

// Charm tells what using a charm does.
func Charm(c *summitv1.Charm, marks []*summitv1.MarkValue) *dealerv1.Phrase {
	told := fill("content.charm."+wire.Word(c.GetEdit()), blanks{"cards": counted("content.charm.cards", c.GetCards())})
	told.Count = c.GetAmount()
	if c.GetEdit() == summitv1.Charm_EDIT_MARK {
		told.Blanks["mark"], told.Blanks["does"] = say("content.mark."+wire.Word(c.GetMark())), Mark(c.GetMark(), marks)
	}
	if c.GetEdit() == summitv1.Charm_EDIT_SUIT {
		told.Blanks["suit"] = say("suit." + cards.Suit(c.GetSuit()&3).String())
	}
	return sentences(told)
}

// Deck tells how a deck starts a run.
func Deck(d *summitv1.Deck) *dealerv1.Phrase {
	lacks := slices.DeleteFunc([]int32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}, func(rank int32) bool { return slices.Contains(d.GetRanks(), rank) })
	start := list(
		figure("content.deck.cards", len(d.GetRanks())*len(d.GetSuits())),
		only(len(lacks) > 0, fill("content.deck.without", blanks{"ranks": rankList(lacks)})),
		only(len(distinct(d.GetSuits())) < 4, fill("content.deck.only", blanks{"suits": suitList(d.GetSuits())})),
		only(d.GetCoins() != 0, counted("content.effect.coins", d.GetCoins())),
	)
	return sentences(start, change(d.GetChange()))
}

// Difficulty tells what a difficulty changes.
func Difficulty(c *summitv1.Change) *dealerv1.Phrase {
	return sentences(cmp.Or(change(c), say("content.unchanged")))
}
