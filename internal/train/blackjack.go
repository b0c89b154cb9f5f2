package train

import (
	"math"
	"slices"

	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

const (
	maxBets        = 32
	maxSolvedGames = 1024
	unlimited      = chips.Chips(math.MaxInt64)
)

// blackjackMoves are the first actions, and the bets follow. Stand and hit are numbered as in Gymnasium's own blackjack.
var blackjackMoves = [...]blackjack.Action{
	blackjack.Stand, blackjack.Hit, blackjack.Double, blackjack.Split, blackjack.Surrender, blackjack.Continue, blackjack.Insure, blackjack.Decline,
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

type blackjackOptions struct {
	tally bool
	bets  []uint32
}

func blackjackKind(asked *trainv1.Open) (kind, error) {
	message := asked.GetRules().GetBlackjack()
	if message != nil { // an episode is one round, so a challenge has no part in it
		message.BankrollCents, message.GoalCents = new(int64), new(int64)
	}
	rules, err := blackjackwire.ParseRules(message)
	switch {
	case err != nil:
		return kind{}, badRules(err)
	case asked.RewardRungs:
		return kind{}, badRequest("blackjack has no rungs to reward")
	case len(asked.Bets) > maxBets:
		return kind{}, badRequest("there can be %d bets to choose among, not %d", maxBets, len(asked.Bets))
	}
	most := int64(rules.MaxBet / rules.MinBet)
	if i := slices.IndexFunc(asked.Bets, func(bet uint32) bool { return bet < 1 || int64(bet) > most }); i >= 0 {
		return kind{}, badRequest("these rules take bets of 1 to %d times the least, not %d", most, asked.Bets[i])
	}
	options := &blackjackOptions{tally: asked.Tally || len(asked.Bets) > 0, bets: asked.Bets}
	k := kind{actions: len(blackjackMoves) + len(asked.Bets), maxGames: MaxGames, share: 512}
	if asked.Values && options.tally { // every question is then a new one for the solver
		k.maxGames, k.share = maxSolvedGames, 4
	} else if asked.Values {
		k.share = 32
	}
	k.start = func(seed uint64, stacked []cards.Card) game {
		return &blackjackGame{blackjackOptions: options, engine: blackjack.NewGame(rules, stacked), seed: seed}
	}
	return k, nil
}

// blackjackGame has a round as its episode. One that needs no decision still takes a step, which pays it.
type blackjackGame struct {
	*blackjackOptions
	engine   *blackjack.Game
	seed     uint64
	shoes    uint64
	shuffled bool
	betting  bool
	advice   *solver.Advice // on the open question, once it is wanted
}

func (g *blackjackGame) deal() {
	for g.engine.Open() {
		g.apply(g.engine.Legal(unlimited).Default())
	}
	if g.betting = len(g.bets) > 0; !g.betting {
		g.bet(1)
	}
}

func (g *blackjackGame) bet(times uint32) {
	if !g.shuffled {
		g.shoes, g.shuffled = g.shoes+1, true
		g.engine.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(g.seed, g.shoes)})
	}
	g.engine.Deal([]blackjack.Bet{{Amount: chips.Chips(times) * g.engine.Rules().MinBet}})
	g.moved()
}

func (g *blackjackGame) apply(move blackjack.Action) {
	if err := g.engine.Apply(move); err != nil {
		panic(err) // the engine has just offered it
	}
	g.moved()
}

func (g *blackjackGame) moved() {
	if g.advice = nil; !g.engine.Open() && g.engine.Spent() {
		g.engine.Retire()
		g.shuffled = false
	}
}

func (g *blackjackGame) act(action int) (result outcome) {
	switch legal, isBet := g.engine.Legal(unlimited), action >= len(blackjackMoves); {
	case g.betting:
		g.betting, result.illegal = false, !isBet
		g.bet(g.bets[max(action-len(blackjackMoves), 0)])
	case !g.engine.Open():
		result.illegal = action != 0
	case isBet || !legal.Has(blackjackMoves[action]):
		result.illegal = true
		g.apply(legal.Default())
	default:
		g.apply(blackjackMoves[action])
	}
	if result.ended = !g.engine.Open(); result.ended {
		seat := &g.engine.Seats()[0]
		result.reward = float64(g.engine.Payout(seat)-seat.Staked()) / float64(g.engine.Rules().MinBet)
	}
	return result
}

func (g *blackjackGame) mark(mask []byte) {
	switch legal := g.engine.Legal(unlimited); {
	case g.betting:
		for i := range g.bets {
			mask[len(blackjackMoves)+i] = 1
		}
	case legal == 0:
		mask[0] = 1
	default:
		for action, move := range blackjackMoves {
			mask[action] = bit(legal.Has(move))
		}
	}
}

func (g *blackjackGame) observe(r *row) {
	var q blackjack.Question
	var total, upcard, pair int
	var soft bool
	if g.engine.Open() {
		q = g.engine.Question(unlimited)
		total, soft = g.engine.Rules().Total(q.Hand)
		if upcard = blackjack.Value(q.Upcard); q.Actions.Has(blackjack.Split) {
			pair = q.Hand.First()
		}
	}
	r.amount("total", blackjack.TwentyOne, int64(total))
	r.amount("upcard", blackjack.Ten, int64(upcard))
	r.amount("soft", 1, int64(bit(soft)))
	r.amount("pair", blackjack.Ten, int64(pair))
	r.amount("cards", blackjack.TwentyOne, int64(len(q.Cards)))
	r.amount("hands", blackjack.MaxHands, int64(q.Hands))
	r.amount("doubled", 1, int64(bit(q.Hand.IsDoubled())))
	r.amount("question", askEarlySurrender+int64(bit(len(g.bets) > 0)), g.asking(q.Actions))
	if g.tally {
		var seen [blackjack.Ten]int
		for rank, n := range g.engine.Seen() {
			seen[min(rank, blackjack.Ten-1)] += int(n)
		}
		r.amounts("seen", 4*blackjack.MaxDecks, seen[:blackjack.Ten-1]...)
		r.amounts("seen_tens", 16*blackjack.MaxDecks, seen[blackjack.Ten-1])
	}
}

func (g *blackjackGame) asking(legal blackjack.Actions) int64 {
	switch {
	case g.betting:
		return askBet
	case legal == 0:
		return askNothing
	case legal.Has(blackjack.Decline):
		return askInsurance
	case legal.Has(blackjack.Continue):
		return askEarlySurrender
	}
	return askPlay
}

// value knows the cards seen only if the observation has them. It does not judge bets.
func (g *blackjackGame) value(action int) float64 {
	if !g.engine.Open() {
		return 0
	}
	rules, q := g.engine.Rules(), g.engine.Question(unlimited)
	if g.advice == nil {
		var seen *blackjack.Tally
		if g.tally {
			seen = new(g.engine.Seen())
		}
		g.advice = new(solved.Advise(rules, solver.NewPosition(&q, seen)))
	}
	return g.advice.Value[blackjackMoves[action]] * float64(q.Bet/rules.MinBet)
}
