package ladder

import (
	"math"
	"slices"

	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/episode"
	"github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

const (
	actRemove = episode.ActPick + cards.PackSize + iota
	actCopy
	actions
)

var actionOf = [...]int{
	engine.Play: episode.ActPlay, engine.Discard: episode.ActDiscard, engine.Pass: episode.ActNext, engine.Remove: actRemove, engine.Copy: actCopy,
}

// Train returns the environments that a stream asks for.
func (Module) Train(asked *trainv1.Open) (episode.Spec, error) {
	rules, err := ladderwire.ParseRules(asked.GetRules().GetLadder())
	if err != nil {
		return episode.Spec{}, games.BadRules(err)
	}
	return episode.RunSpec(asked, actions, rules.MinBet, func(seed uint64, stacked []cards.Card) episode.Climb {
		return &env{rules: &rules, game: engine.New(rules, stacked), stacked: stacked, seed: seed}
	})
}

type env struct {
	rules      *engine.Rules
	game       *engine.Game
	stacked    []cards.Card
	seed, runs uint64
	picked     []cards.Card
}

func (l *env) key() shoe.Key { return shoe.Key{Secret: shoe.PracticeSecret(l.seed, l.runs)} }

func (l *env) CopyClimb() (episode.Climb, error) {
	copied := *l
	copied.game, copied.picked = engine.New(*l.rules, l.stacked), slices.Clone(l.picked)
	return &copied, copied.game.Restore(l.key(), l.game.Checkpoint())
}

func (l *env) Deal() {
	l.runs, l.picked = l.runs+1, l.picked[:0]
	l.game.Start(l.key(), l.rules.MinBet)
}

func (l *env) Standing() (bool, int, chips.Chips) {
	return l.game.State().Open(), l.game.State().Cleared(), l.game.Payout()
}

// held returns the cards that a move may name, and how many of them.
func (l *env) held() (engine.Pile, int) {
	s := l.game.State()
	if s.Stage == engine.Editing {
		return s.Deck, 1
	}
	return engine.PileOf(s.Hand), poker.MaxPlay
}

func (l *env) Mark(mask []byte) {
	for _, action := range l.game.State().Actions() {
		mask[actionOf[action]] = episode.Bit((action == engine.Pass) == (len(l.picked) == 0))
	}
	if held, most := l.held(); len(l.picked) < most {
		for _, card := range l.picked {
			held[card]--
		}
		for i := range cards.PackSize {
			mask[episode.ActPick+i] = episode.Bit(held[episode.FaceAt(i)] > 0)
		}
	}
}

func (l *env) Play(action int) {
	if action >= episode.ActPick && action < actRemove {
		l.picked = append(l.picked, episode.FaceAt(action-episode.ActPick))
		return
	}
	named := engine.Play + engine.Action(slices.Index(actionOf[engine.Play:], action))
	l.game.Apply(engine.Move{Action: named, Cards: l.picked})
	l.picked = l.picked[:0]
}

func (l *env) Observe(r *episode.Row) {
	s := l.game.State()
	held, _ := l.held()
	picked, undrawn, spent, preview := engine.PileOf(l.picked), s.Undrawn, s.Spent, 0
	if s.Stage == engine.Editing {
		undrawn, spent = engine.Pile{}, engine.Pile{}
	} else {
		preview = l.rules.Chips.Score(l.picked).Points()
	}
	writePile(r, "held", &held)
	writePile(r, "picked", &picked)
	writePile(r, "undrawn", &undrawn)
	writePile(r, "spent", &spent)
	r.Amount("between_rungs", 1, int64(episode.Bit(s.Stage == engine.Editing)))
	r.Amount("rung", int64(len(l.rules.Targets)), int64(s.Rung))
	r.Amount("plays", int64(l.rules.Plays), int64(s.Plays))
	r.Amount("discards", int64(l.rules.Discards), int64(s.Discards))
	r.Amount("target", episode.Many, int64(s.Target(l.rules)))
	r.Amount("score", episode.Many, int64(s.Score))
	r.Amount("preview", episode.Many, int64(preview))
}

func writePile(r *episode.Row, name string, pile *engine.Pile) {
	counts := r.Counts(name, cards.PackSize)
	for i := range counts {
		counts[i] = byte(min(pile[episode.FaceAt(i)], math.MaxUint8))
	}
}
