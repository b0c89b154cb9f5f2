package fairness_test

import (
	"math/rand/v2"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/internal/fairness"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/playout"
	summitplay "github.com/feltwire/feltwire/internal/games/summit/strategy"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/testkit/reference"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func startDealer(t *testing.T) *sdk.Client {
	served := testbin.Start(t, "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--starting-chips", "1000000")
	client, err := sdk.Dial(served.Addr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = client.Close() })
	return client
}

// player makes random moves at staked tables, with a witness at each seat.
type player struct {
	*sdk.Client
	data     string
	random   *rand.Rand
	verdicts []fairness.Verdict

	// These stand in for a dealer that shows one thing and does another.
	alterEvent func(*dealerv1.Event)
	alterBet   func(*dealerv1.PlaceBet)
}

func newPlayer(t *testing.T, dealer *sdk.Client) *player {
	client, err := dealer.Register(t.Context(), "Ada")
	if err != nil {
		t.Fatal(err)
	}
	return &player{
		Client: client, data: t.TempDir(), random: rand.New(rand.NewPCG(1, 1)),
		alterEvent: func(*dealerv1.Event) {}, alterBet: func(*dealerv1.PlaceBet) {},
	}
}

func blackjackTable(rules *blackjack.Rules) *dealerv1.Settings {
	return &dealerv1.Settings{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: blackjackwire.Rules(*rules)}}}
}

func ladderTable(rules ladder.Rules) *dealerv1.Settings {
	return &dealerv1.Settings{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: ladderwire.Rules(rules)}}}
}

// play takes all the seats at once, and leaves each after so many rounds.
func (p *player) play(t *testing.T, rounds int, joins ...*dealerv1.Join) {
	session := p.Play(t.Context())
	defer session.Close()
	witnesses, played := map[uint32]*fairness.Witness{}, map[uint32]int{}
	for _, join := range joins {
		witnesses[session.Join(join)] = fairness.NewWitness(p.data, p.Token())
	}
	for len(witnesses) > 0 {
		event, err := session.Recv()
		if err != nil {
			t.Fatal(err)
		}
		seat, shown := event.GetSeat(), proto.CloneOf(event)
		p.alterEvent(shown)
		if verdict, err := witnesses[seat].Observe(shown); err != nil {
			t.Fatal(err)
		} else if verdict != nil {
			p.verdicts = append(p.verdicts, *verdict)
		}
		switch {
		case event.GetSettled() != nil:
			played[seat]++
		case event.GetPrompt() != nil && played[seat] == rounds:
			session.Leave(seat)
		case event.GetPrompt() != nil:
			session.Answer(event, p.answer(t, witnesses[seat], event.GetPrompt()))
		case event.GetDetached() != nil && played[seat] == rounds:
			delete(witnesses, seat)
		case event.GetDetached() != nil, event.GetRefusal() != nil:
			t.Fatal(event)
		}
	}
}

func (p *player) answer(t *testing.T, witness *fairness.Witness, prompt *dealerv1.Prompt) *dealerv1.Command {
	if actions := prompt.GetBlackjack().GetActions(); actions != nil {
		return sdk.Blackjack(actions[p.random.IntN(len(actions))])
	}
	if prompt.GetLadder() != nil {
		_, state, err := ladderwire.ParseQuestion(prompt.GetLadder())
		if err != nil {
			t.Fatal(err)
		}
		return sdk.Ladder(ladderwire.Move(reference.RandomLadderMove(p.random, &state)))
	}
	if prompt.GetSummit() != nil {
		state, err := summitwire.ParseQuestion(prompt.GetSummit())
		if err != nil {
			t.Fatal(err)
		}
		return sdk.Summit(summitwire.Move(summitplay.Random(state, playout.NewSampler(p.random.Uint64(), 0))))
	}
	command := sdk.Bet(min(100*(1+p.random.Int64N(9)), prompt.GetBet().GetMaxCents()))
	for _, name := range prompt.GetBet().GetSideBets().GetNames() {
		if cents := 100 * p.random.Int64N(3); cents > 0 {
			command.GetBet().SideBets = append(command.GetBet().SideBets, &dealerv1.SideBet{Name: name, AmountCents: cents})
		}
	}
	if err := witness.Bet(prompt, command.GetBet()); err != nil {
		t.Fatal(err)
	}
	p.alterBet(command.GetBet())
	return command
}
