package arena

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/feltwire/feltwire/clients/bot/internal/program"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	module "github.com/feltwire/feltwire/internal/games/blackjack"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/matchplay"
	"github.com/feltwire/feltwire/internal/wire"
)

// matchProgram is a program as a paired.MatchPlayer. The first seat that it joins plays every match.
//
// A seat's work runs inside the program's stream, while a match involves several programs. So the match hands each
// question to the seat as a job.
type matchProgram struct {
	jobs    chan func(*program.Seat) error
	answers chan error
	ended   chan struct{} // closed when the program has gone; err then says why
	err     error
	abort   context.CancelCauseFunc
	stop    func()

	rounds  int
	timeout time.Duration
	round   uint64            // of its last question
	settled *dealerv1.Settled // of which it has not been told
}

func (m *Matches) startProgram(ctx context.Context, line string) (*matchProgram, error) {
	ctx, abort := context.WithCancelCause(ctx)
	p := &matchProgram{
		jobs: make(chan func(*program.Seat) error), answers: make(chan error, 1), ended: make(chan struct{}),
		abort: abort, rounds: m.Rounds, timeout: m.cfg.Timeout,
	}
	progress, token := program.NewProgress(), rand.Text()
	server, err := program.ServeBatches(ctx, program.Job{Rules: module.Message(m.Rules), Token: token, Pieces: 1, Progress: progress, Do: p.serve})
	if err != nil {
		abort(err)
		return nil, fmt.Errorf("could not be given a port: %w", err)
	}
	go func() {
		defer close(p.ended)
		// The program also waits while others think, so only its own turns are timed, in ask.
		p.err = program.Run(ctx, line, program.Env(server.Address, token, "arena", server.Address), math.MaxInt64, progress, server.Close)
	}()
	p.stop = func() {
		close(p.jobs)
		progress.End(nil)
		<-p.ended
		server.Stop()
		abort(nil)
	}
	return p, nil
}

// serve is the seat's work.
func (p *matchProgram) serve(seat *program.Seat, _ int) error {
	for job := range p.jobs {
		p.answers <- job(seat)
	}
	p.tellResult(seat)
	return nil
}

func (p *matchProgram) tellResult(seat *program.Seat) {
	if p.settled != nil {
		seat.Settle(p.settled)
		p.settled = nil
	}
}

// ask returns the program's answer to a prompt, which may be of any kind.
func (p *matchProgram) ask(prompt *dealerv1.Prompt, game *blackjack.Game, at *matchplay.Position, funds chips.Chips) (*dealerv1.Command, error) {
	p.round = uint64(p.rounds - at.RoundsLeft + 1)
	prompt.Round, prompt.BalanceCents, prompt.Match = p.round, int64(funds), wire.MatchPosition(at)
	defer time.AfterFunc(p.timeout, func() { p.abort(program.Hung(p.timeout)) }).Stop()
	var answer *dealerv1.Command
	job := func(seat *program.Seat) (err error) {
		p.tellResult(seat)
		answer, err = seat.Put(prompt, func() *cardsv1.Tally { return blackjackwire.Tally(game.Seen()) })
		return err
	}
	select {
	case p.jobs <- job:
	case <-p.ended:
		return nil, p.err
	}
	select {
	case err := <-p.answers:
		if err == nil {
			return answer, nil
		}
		<-p.ended // Its stream has ended, and its exit or its silence says more than that.
	case <-p.ended:
	}
	return nil, p.err
}

var errNoMatchBet = errors.New("did not bet or sit out when asked to, or made a side bet, of which none is offered")

func (p *matchProgram) Bet(game *blackjack.Game, at *matchplay.Position, maxBet chips.Chips) (chips.Chips, error) {
	limits := &dealerv1.BetPrompt{MinCents: int64(game.Rules().MinBet), MaxCents: int64(maxBet)}
	answer, err := p.ask(&dealerv1.Prompt{Question: &dealerv1.Prompt_Bet{Bet: limits}}, game, at, at.Stacks[at.Own])
	switch bet := answer.GetBet(); {
	case err != nil || answer.GetSitOut() != nil:
		return 0, err
	case bet.GetAmountCents() == 0 || len(bet.GetSideBets()) > 0:
		return 0, errNoMatchBet
	default:
		return chips.Chips(bet.GetAmountCents()), nil
	}
}

func (p *matchProgram) Act(game *blackjack.Game, at *matchplay.Position, funds chips.Chips) (blackjack.Action, error) {
	question := blackjackwire.Question(game.Rules(), game.Question(funds))
	answer, err := p.ask(&dealerv1.Prompt{Question: &dealerv1.Prompt_Blackjack{Blackjack: question}}, game, at, funds)
	if err != nil {
		return 0, err
	}
	action, err := blackjackwire.ParseAction(answer.GetBlackjack().GetAction())
	if err != nil {
		return 0, fmt.Errorf("made no blackjack move when asked for one: %w", err)
	}
	return action, nil
}

func (p *matchProgram) Settle(game *blackjack.Game, seat *blackjack.Seat, stack chips.Chips) {
	p.settled = &dealerv1.Settled{
		Result: &dealerv1.Result{Round: p.round, BetCents: int64(seat.Bet), StakedCents: int64(seat.Staked()), PayoutCents: int64(game.Payout(seat))},
		Purse:  &dealerv1.Purse{BalanceCents: int64(stack)},
	}
}
