package train

import (
	"math"
	"slices"

	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

const (
	ladderRemove = actPick + cards.PackSize + iota
	ladderCopy
	ladderActions
)

var ladderActionOf = [...]int{
	ladder.Play: actPlay, ladder.Discard: actDiscard, ladder.Pass: actNext, ladder.Remove: ladderRemove, ladder.Copy: ladderCopy,
}

func ladderKind(message *ladderv1.Rules, rewardRungs bool) (kind, error) {
	rules, err := ladderwire.ParseRules(message)
	if err != nil {
		return kind{}, badRules(err)
	}
	return runKind(ladderActions, rules.MinBet, rewardRungs, func(seed uint64, stacked []cards.Card) climb {
		return &ladderRun{rules: &rules, engine: ladder.New(rules, stacked), seed: seed}
	}), nil
}

type ladderRun struct {
	rules      *ladder.Rules
	engine     *ladder.Game
	seed, runs uint64
	picked     []cards.Card
}

func (l *ladderRun) deal() {
	l.runs, l.picked = l.runs+1, l.picked[:0]
	l.engine.Start(shoe.Key{Secret: shoe.PracticeSecret(l.seed, l.runs)}, l.rules.MinBet)
}

func (l *ladderRun) standing() (bool, int, chips.Chips) {
	return l.engine.State().Open(), l.engine.State().Cleared(), l.engine.Payout()
}

// held returns the cards that a move may name, and how many of them.
func (l *ladderRun) held() (ladder.Pile, int) {
	s := l.engine.State()
	if s.Stage == ladder.Editing {
		return s.Deck, 1
	}
	return ladder.PileOf(s.Hand), poker.MaxPlay
}

func (l *ladderRun) mark(mask []byte) {
	for _, action := range l.engine.State().Actions() {
		mask[ladderActionOf[action]] = bit((action == ladder.Pass) == (len(l.picked) == 0))
	}
	if held, most := l.held(); len(l.picked) < most {
		for _, card := range l.picked {
			held[card]--
		}
		for i := range cards.PackSize {
			mask[actPick+i] = bit(held[faceAt(i)] > 0)
		}
	}
}

func (l *ladderRun) play(action int) {
	if action >= actPick && action < ladderRemove {
		l.picked = append(l.picked, faceAt(action-actPick))
		return
	}
	named := ladder.Play + ladder.Action(slices.Index(ladderActionOf[ladder.Play:], action))
	l.engine.Apply(ladder.Move{Action: named, Cards: l.picked})
	l.picked = l.picked[:0]
}

func (l *ladderRun) observe(r *row) {
	s := l.engine.State()
	held, _ := l.held()
	picked, undrawn, spent, preview := ladder.PileOf(l.picked), s.Undrawn, s.Spent, 0
	if s.Stage == ladder.Editing {
		undrawn, spent = ladder.Pile{}, ladder.Pile{}
	} else {
		preview = l.rules.Chips.Score(l.picked).Points()
	}
	writePile(r, "held", &held)
	writePile(r, "picked", &picked)
	writePile(r, "undrawn", &undrawn)
	writePile(r, "spent", &spent)
	r.amount("between_rungs", 1, int64(bit(s.Stage == ladder.Editing)))
	r.amount("rung", int64(len(l.rules.Targets)), int64(s.Rung))
	r.amount("plays", int64(l.rules.Plays), int64(s.Plays))
	r.amount("discards", int64(l.rules.Discards), int64(s.Discards))
	r.amount("target", many, int64(s.Target(l.rules)))
	r.amount("score", many, int64(s.Score))
	r.amount("preview", many, int64(preview))
}

func writePile(r *row, name string, pile *ladder.Pile) {
	counts := r.counts(name, cards.PackSize)
	for i := range counts {
		counts[i] = byte(min(pile[faceAt(i)], math.MaxUint8))
	}
}
