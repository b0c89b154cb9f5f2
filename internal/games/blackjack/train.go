package blackjack

import (
	"errors"
	"fmt"
	"slices"

	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/episode"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

const (
	maxBets        = 32
	maxSolvedGames = 1024
)

// moves are the first actions, and the bets follow. Stand and hit are numbered as in Gymnasium's own blackjack.
var moves = [...]engine.Action{
	engine.Stand, engine.Hit, engine.Double, engine.Split, engine.Surrender, engine.Continue, engine.Insure, engine.Decline,
}

// moveOf returns what an action means among the legal moves. A rescue shares the number of a surrender, since the two
// are never offered together. Every set of rules then has the same actions.
func moveOf(action int, legal engine.Actions) engine.Action {
	if moves[action] == engine.Surrender && legal.Has(engine.Rescue) {
		return engine.Rescue
	}
	return moves[action]
}

// What a game of blackjack asks.
const (
	askNothing = iota
	askPlay
	askInsurance
	askEarlySurrender
	askBet
)

// solved is shared by every stream, so that its size is the process's.
var solved = solver.NewCache(1 << 16)

type envOptions struct {
	tally  bool
	bets   []uint32
	solved solver.Ruled
}

// Train returns the environments that a stream asks for.
func (Module) Train(asked *trainv1.Open) (episode.Spec, error) {
	message := asked.GetRules().GetBlackjack()
	if message != nil { // an episode is one round, so a challenge has no part in it
		message.BankrollCents, message.GoalCents = new(int64), new(int64)
	}
	rules, err := blackjackwire.ParseRules(message)
	switch {
	case err != nil:
		return episode.Spec{}, games.BadRules(err)
	case asked.RewardRungs:
		return episode.Spec{}, errors.New("blackjack has no rungs to reward")
	case len(asked.Bets) > maxBets:
		return episode.Spec{}, fmt.Errorf("there can be %d bets to choose among, not %d", maxBets, len(asked.Bets))
	}
	most := int64(rules.MaxBet / rules.MinBet)
	if i := slices.IndexFunc(asked.Bets, func(bet uint32) bool { return bet < 1 || int64(bet) > most }); i >= 0 {
		return episode.Spec{}, fmt.Errorf("these rules take bets of 1 to %d times the least, not %d", most, asked.Bets[i])
	}
	options := &envOptions{tally: asked.Tally || len(asked.Bets) > 0, bets: asked.Bets, solved: solved.Under(&rules)}
	k := episode.Spec{Actions: len(moves) + len(asked.Bets), MaxGames: episode.MaxGames, Share: 512}
	if asked.Values && options.tally { // every question is then a new one for the solver
		k.MaxGames, k.Share = maxSolvedGames, 4
	} else if asked.Values {
		k.Share = 32
	}
	k.Start = func(seed uint64, stacked []cards.Card) episode.Env {
		return &env{envOptions: options, game: rules.NewGame(stacked), stacked: stacked, seed: seed}
	}
	return k, nil
}

// env has a round as its episode. One that needs no decision still takes a step, which pays it.
type env struct {
	*envOptions
	game     *engine.Game
	stacked  []cards.Card
	seed     uint64
	shoes    uint64
	shuffled bool
	betting  bool
	advice   *solver.Advice // on the open question, once it is wanted
}

func (g *env) key() shoe.Key { return shoe.Key{Secret: shoe.PracticeSecret(g.seed, g.shoes)} }

func (g *env) Copy() (episode.Env, error) {
	copied := *g
	copied.game = g.game.Rules().NewGame(g.stacked)
	return &copied, copied.game.Restore(g.key(), g.game.AppendCheckpoint(nil))
}

func (g *env) Deal() {
	for g.game.Open() {
		g.apply(g.game.Legal(chips.NoLimit).Default())
	}
	if g.betting = len(g.bets) > 0; !g.betting {
		g.bet(1)
	}
}

func (g *env) bet(times uint32) {
	if !g.shuffled {
		g.shoes, g.shuffled = g.shoes+1, true
		g.game.Shuffle(g.key())
	}
	g.game.Deal([]engine.Bet{{Amount: chips.Chips(times) * g.game.Rules().MinBet}})
	g.moved()
}

func (g *env) apply(move engine.Action) {
	if err := g.game.Apply(move); err != nil {
		panic(err) // the engine has just offered it
	}
	g.moved()
}

func (g *env) moved() {
	if g.advice = nil; !g.game.Open() && g.game.Spent() {
		g.game.Retire()
		g.shuffled = false
	}
}

func (g *env) Act(action int) (result episode.Outcome) {
	switch legal, isBet := g.game.Legal(chips.NoLimit), action >= len(moves); {
	case g.betting:
		g.betting, result.Illegal = false, !isBet
		g.bet(g.bets[max(action-len(moves), 0)])
	case !g.game.Open():
		result.Illegal = action != 0
	case isBet || !legal.Has(moveOf(action, legal)):
		result.Illegal = true
		g.apply(legal.Default())
	default:
		g.apply(moveOf(action, legal))
	}
	if result.Ended = !g.game.Open(); result.Ended {
		seat := &g.game.Seats()[0]
		result.Reward = float64(g.game.Payout(seat)-seat.Staked()) / float64(g.game.Rules().MinBet)
	}
	return result
}

func (g *env) Mark(mask []byte) {
	switch legal := g.game.Legal(chips.NoLimit); {
	case g.betting:
		for i := range g.bets {
			mask[len(moves)+i] = 1
		}
	case legal == 0:
		mask[0] = 1
	default:
		for action := range moves {
			mask[action] = episode.Bit(legal.Has(moveOf(action, legal)))
		}
	}
}

func (g *env) Observe(r *episode.Row) {
	var q engine.Question
	var total, upcard, pair int
	var soft bool
	if g.game.Open() {
		q = g.game.Question(chips.NoLimit)
		total, soft = g.game.Rules().Total(q.Hand)
		if upcard = engine.Value(q.Upcard); q.Actions.Has(engine.Split) {
			pair = q.Hand.First()
		}
	}
	r.Amount("total", engine.TwentyOne, int64(total))
	r.Amount("upcard", engine.Ten, int64(upcard))
	r.Amount("soft", 1, int64(episode.Bit(soft)))
	r.Amount("pair", engine.Ten, int64(pair))
	r.Amount("cards", engine.TwentyOne, int64(len(q.Cards)))
	r.Amount("hands", engine.MaxHands, int64(q.Hands))
	r.Amount("doubled", 1, int64(episode.Bit(q.Hand.IsDoubled())))
	r.Amount("question", askEarlySurrender+int64(episode.Bit(len(g.bets) > 0)), g.asking(q.Actions))
	if g.tally {
		var seen [engine.Ten]int
		for rank, n := range g.game.Seen() {
			seen[min(rank, engine.Ten-1)] += int(n)
		}
		r.Amounts("seen", 4*engine.MaxDecks, seen[:engine.Ten-1]...)
		r.Amounts("seen_tens", 16*engine.MaxDecks, seen[engine.Ten-1])
	}
	if needsVariantFields(g.game.Rules()) {
		r.Amount("hole", engine.Ten, int64(engine.Value(q.Hole)))
		r.Amount("free_bet", 1, int64(episode.Bit(q.Hand.IsFreeBet())))
		r.Amount("free_double", 1, int64(episode.Bit(q.Hand.IsFreeDoubled())))
		r.Amount("trio", int64(engine.SpadeTrio), int64(q.Hand.Trio()))
	}
}

// needsVariantFields reports whether best play depends on more than the fields that every observation has.
func needsVariantFields(rules *engine.Rules) bool {
	return rules.HoleCard == engine.HoleShownAtDeal || rules.Bonuses != engine.BonusesNone ||
		rules.FreeDouble != engine.FreeDoubleNone || rules.FreeSplit != engine.FreeSplitNone
}

func (g *env) asking(legal engine.Actions) int64 {
	switch {
	case g.betting:
		return askBet
	case legal == 0:
		return askNothing
	case legal.Has(engine.Decline):
		return askInsurance
	case legal.Has(engine.Continue):
		return askEarlySurrender
	}
	return askPlay
}

// Value knows the cards seen only if the observation has them. It does not judge bets.
func (g *env) Value(action int) float64 {
	if !g.game.Open() {
		return 0
	}
	rules, q := g.game.Rules(), g.game.Question(chips.NoLimit)
	if g.advice == nil {
		var seen *engine.Tally
		if g.tally {
			seen = new(g.game.Seen())
		}
		g.advice = new(g.solved.Advise(solver.NewPosition(&q, seen)))
	}
	return g.advice.Value[moveOf(action, q.Actions)] * float64(q.Bet/rules.MinBet)
}
