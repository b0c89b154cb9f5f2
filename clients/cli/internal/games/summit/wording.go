package summit

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/feltwire/feltwire/clients/cli/internal/text"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
)

// noDiscards is the change that leaves none under any rules.
const noDiscards = -20

// Wording writes the text of a joker, boss, charm or deck from its data. The browser has its twin in wording.ts, and
// testdata/wording.json holds both to the same words.
type Wording struct{ *text.Printer }

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

// Name translates a built-in name, and makes any other safe to print.
func (w Wording) Name(name string) string {
	if told := w.T("content.name." + notInID.ReplaceAllString(strings.ToLower(name), "_")); !strings.HasPrefix(told, "!!") {
		return told
	}
	return text.Clean(name)
}

// phrases collects the parts of a text that apply.
type phrases struct {
	Wording
	told []string
}

func (p *phrases) add(applies bool, id string, blanks ...any) {
	if applies {
		p.told = append(p.told, p.T(id, blanks...))
	}
}

// opening finds the first letter of a word, which the x of "x2 mult" is not.
var opening = regexp.MustCompile(`^[a-z][a-z]`)

func (w Wording) sentences(parts ...string) string {
	var told []string
	for _, part := range parts {
		if opening.MatchString(part) {
			part = strings.ToUpper(part[:1]) + part[1:]
		}
		if part != "" {
			told = append(told, w.T("content.sentence", "text", part))
		}
	}
	return strings.Join(told, " ")
}

func (w Wording) effect(e *summitv1.Effect) string {
	p := phrases{Wording: w}
	p.add(e.GetChips() != 0, "content.effect.chips", "n", humanize.Comma(e.GetChips()))
	p.add(e.GetMult() != 0, "content.effect.mult", "n", humanize.Comma(e.GetMult()))
	p.add(e.GetTimesPct() != 0, "content.effect.times", "n", multiplier(e.GetTimesPct()))
	p.add(e.GetAgain() != 0, "content.effect.again", "count", int(e.GetAgain()))
	p.add(e.GetCoins() != 0, "content.effect.coins", "count", int(e.GetCoins()))
	return w.List(p.told)
}

// multiplier writes hundredths with no needless zeros.
func multiplier(hundredths int64) string {
	return humanize.Comma(hundredths/100) + strings.TrimPrefix(summit.Mult(hundredths%100).String(), "0")
}

func (w Wording) change(c *summitv1.Change) string {
	p := phrases{Wording: w}
	add := func(n int32, id string) { p.add(n != 0, id, "n", fmt.Sprintf("%+d", n)) }
	add(c.GetHandSize(), "content.change.hand_size")
	add(c.GetPlays(), "content.change.plays")
	if c.GetDiscards() <= noDiscards {
		add(c.GetDiscards(), "content.change.no_discards")
	} else {
		add(c.GetDiscards(), "content.change.discards")
	}
	add(c.GetInterest(), "content.change.interest")
	add(c.GetPrices(), "content.change.prices")
	add(c.GetTargetPct(), "content.change.target")
	return w.List(p.told)
}

func (w Wording) suits(suits []int32) string {
	var names []string
	for _, suit := range slices.Backward(slices.Compact(slices.Sorted(slices.Values(suits)))) {
		names = append(names, w.T(fmt.Sprint("content.card.", suit)))
	}
	return strings.Join(names, w.T("content.or"))
}

// rankList runs from 2 to the ace, and writes four or more numbers in a row as a span.
func rankList(ranks []int32) string {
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
	return strings.Join(labels, "/")
}

// card names the cards that pass a filter.
func (w Wording) card(f *summitv1.Filter) string {
	suits, ranks := w.suits(f.GetSuits()), rankList(f.GetRanks())
	card := cmp.Or(suits, ranks, w.T("content.card.any"))
	if suits != "" && ranks != "" {
		card = w.T("content.card.both", "ranks", ranks, "suits", suits)
	}
	if f.GetMarked() {
		return w.T("content.card.marked", "card", card)
	}
	return card
}

// conditions tells what a filter asks of the play, and if its cards are not told elsewhere, of them too.
func (w Wording) conditions(f *summitv1.Filter, cardsTold bool) string {
	p, hand := phrases{Wording: w}, func(c ladderv1.Category) string { return w.T("content.hand." + text.Word(c)) }
	p.add(!cardsTold && (len(f.GetSuits())+len(f.GetRanks()) > 0 || f.GetMarked()), "content.when.scores", "card", w.card(f))
	p.add(f.GetContains() != 0, "content.when.contains", "hand", hand(f.GetContains()))
	p.add(f.GetHand() != 0, "content.when.hand", "hand", hand(f.GetHand()))
	p.add(f.GetMinCards() != 0, "content.when.min_cards", "count", int(f.GetMinCards()))
	p.add(f.GetMaxCards() != 0, "content.when.max_cards", "count", int(f.GetMaxCards()))
	p.add(f.GetWhen() != 0, "content.when."+text.Word(f.GetWhen()))
	return strings.Join(p.told, w.T("content.and"))
}

func (w Wording) firing(j *summitv1.Joker) string {
	on, card, told := j.GetOn(), w.card(j.GetFilter()), w.effect(j.GetEffect())
	if told == "" {
		return ""
	}
	if j.GetPer() != 0 {
		told = w.T("content.per", "effect", told, "counter", w.T("content.counter."+text.Word(j.GetPer()), "count", int(max(j.GetEvery(), 1))))
	}
	if j.GetGrows() != 0 {
		told = w.T("content.grows", "effect", told, "event", w.T("content.event."+text.Word(j.GetGrows()), "card", card))
	}
	if pct := j.GetEffect().GetTimesPct(); pct != 0 && (j.GetPer() != 0 || j.GetGrows() != 0) {
		told = w.T("content.twice", "text", told, "times", multiplier(2*pct-100))
	}
	if subject := text.Word(on); on != summitv1.Trigger_TRIGGER_PLAY {
		if j.GetFirst() {
			subject = "first_" + subject
		}
		told = w.T("content.subject", "subject", w.T("content.on."+subject, "card", card), "text", told)
	}
	byCard := on != summitv1.Trigger_TRIGGER_PLAY && on != summitv1.Trigger_TRIGGER_RUNG ||
		j.GetGrows() == summitv1.Joker_EVENT_CARD || j.GetGrows() == summitv1.Joker_EVENT_DISCARD
	if conditions := w.conditions(j.GetFilter(), byCard); conditions != "" {
		told = w.T("content.if", "text", told, "conditions", conditions)
	}
	return told
}

// Joker tells all that a joker does.
func (w Wording) Joker(j *summitv1.Joker) string {
	p := phrases{w, []string{w.firing(j), w.change(j.GetChange())}}
	p.add(j.GetResets(), "content.resets")
	p.add(j.GetAllScore(), "content.all_score")
	p.add(j.GetCopies(), "content.copies")
	p.add(j.GetLasts() != 0, "content.lasts", "count", int(j.GetLasts()))
	return w.sentences(p.told...)
}

// Boss tells a boss's twist.
func (w Wording) Boss(b *summitv1.Boss) string {
	p := phrases{Wording: w}
	p.add(len(b.GetMutesSuits()) > 0, "content.boss.mutes", "card", w.suits(b.GetMutesSuits()))
	p.add(len(b.GetMutesRanks()) > 0, "content.boss.mutes", "card", rankList(b.GetMutesRanks()))
	p.add(b.GetMutesJoker(), "content.boss.mutes_joker")
	p.add(b.GetMinCards() != 0, "content.boss.min_cards", "n", b.GetMinCards())
	p.add(b.GetMaxCards() != 0, "content.boss.max_cards", "n", b.GetMaxCards())
	p.add(b.GetNoRepeats(), "content.boss.no_repeats")
	p.add(b.GetOneHand(), "content.boss.one_hand")
	p.add(b.GetBasePct() != 0, "content.boss.base_pct", "n", b.GetBasePct())
	p.add(b.GetNoLevels(), "content.boss.no_levels")
	p.add(b.GetToll() != 0, "content.boss.toll", "count", int(b.GetToll()))
	p.add(b.GetMaxDraw() != 0, "content.boss.max_draw", "n", b.GetMaxDraw())
	return w.sentences(append(p.told, w.change(b.GetChange()))...)
}

func (w Wording) markName(mark summitv1.Mark) string { return w.T("content.mark." + text.Word(mark)) }

// mark tells what a mark does, by a view's table of them.
func (w Wording) mark(mark summitv1.Mark, marks []*summitv1.MarkValue) string {
	for _, value := range marks {
		if value.GetMark() == mark {
			return w.T("content.marked."+text.Word(value.GetOn()), "effect", w.effect(value.GetEffect()))
		}
	}
	return ""
}

// Charm tells what using a charm does.
func (w Wording) Charm(c *summitv1.Charm, marks []*summitv1.MarkValue) string {
	return w.sentences(w.T("content.charm."+text.Word(c.GetEdit()),
		"cards", w.T("content.charm.cards", "count", int(c.GetCards())), "count", int(c.GetAmount()),
		"mark", w.markName(c.GetMark()), "does", w.mark(c.GetMark(), marks), "suit", w.T("suit."+cards.Suit(c.GetSuit()&3).String())))
}

// Deck tells how a deck starts a run.
func (w Wording) Deck(d *summitv1.Deck) string {
	lacks := slices.DeleteFunc([]int32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}, func(rank int32) bool { return slices.Contains(d.GetRanks(), rank) })
	p := phrases{Wording: w}
	p.add(true, "content.deck.cards", "n", len(d.GetRanks())*len(d.GetSuits()))
	p.add(len(lacks) > 0, "content.deck.without", "ranks", rankList(lacks))
	p.add(len(slices.Compact(slices.Sorted(slices.Values(d.GetSuits())))) < 4, "content.deck.only", "suits", w.suits(d.GetSuits()))
	p.add(d.GetCoins() != 0, "content.effect.coins", "count", int(d.GetCoins()))
	return w.sentences(w.List(p.told), w.change(d.GetChange()))
}

// Difficulty tells what a difficulty changes.
func (w Wording) Difficulty(c *summitv1.Change) string {
	return w.sentences(cmp.Or(w.change(c), w.T("content.unchanged")))
}

func (w Wording) hand(hand ladderv1.Category) string {
	return w.T("ladder.category." + text.Word(hand))
}

func (w Wording) rarity(j *summitv1.Joker) string {
	return w.T("content.rarity." + text.Word(j.GetRarity()))
}
