package program

import (
	"errors"
	"fmt"
	"iter"

	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Seat is one of a program's seats, and gets the events of a prompts_only seat. Its work runs as a coroutine of its
// stream, so that work can be written as if the program answered at once.
type Seat struct {
	withTally             bool
	stream                *stream
	number                uint32
	sequence, turn, round uint64
	netCents              int64

	prompt  *dealerv1.Prompt // nil once there is no work left
	command *dealerv1.Command
	err     error
	yield   func(*dealerv1.Prompt) bool
	resume  func() (*dealerv1.Prompt, bool)
	stop    func()
}

func (s *stream) newSeat(number uint32, join *dealerv1.Join) *Seat {
	seat := &Seat{withTally: join.GetWithTally() || join.GetGraded(), stream: s, number: number, round: 1}
	seat.resume, seat.stop = iter.Pull(seat.work)
	return seat
}

func (s *Seat) work(yield func(*dealerv1.Prompt) bool) {
	b := s.stream.server
	s.yield = yield
	for piece := int(b.taken.Add(1)) - 1; piece < b.job.Pieces; piece = int(b.taken.Add(1)) - 1 {
		if s.err = b.job.Do(s, piece); s.err != nil {
			return
		}
		if b.done.Add(1) == int64(b.job.Pieces) {
			b.job.Progress.End(nil)
		}
	}
}

var errGone = errors.New("hung up")

// Ask is Put, with the seat's own count of rounds and chips as the prompt's round and balance.
func (s *Seat) Ask(prompt *dealerv1.Prompt, seen func() *cardsv1.Tally) (*dealerv1.Command, error) {
	prompt.Round, prompt.BalanceCents = s.round, s.netCents
	return s.Put(prompt, seen)
}

// Put fills in a prompt's turn, and the cards seen if the seat wants them. It returns the program's answer, which may be
// of any kind.
func (s *Seat) Put(prompt *dealerv1.Prompt, seen func() *cardsv1.Tally) (*dealerv1.Command, error) {
	s.turn++
	prompt.TurnId = s.turn
	if s.withTally {
		prompt.Seen = seen()
	}
	if !s.yield(prompt) {
		return nil, errGone
	}
	return s.command, nil
}

var errNoBet = errors.New("did not bet when asked to: it is alone at its table, so it cannot sit out, and no side bet is offered")

// askBet returns an opening bet within the game's limits.
func (s *Seat) askBet(game games.Game, terms games.Terms) (chips.Chips, error) {
	limits := &dealerv1.BetPrompt{MinCents: int64(terms.MinBet), MaxCents: int64(terms.MaxBet), MayPlayFree: terms.Free}
	command, err := s.Ask(&dealerv1.Prompt{Question: &dealerv1.Prompt_Bet{Bet: limits}}, game.Seen)
	switch bet := chips.Chips(command.GetBet().GetAmountCents()); {
	case err != nil:
		return 0, err
	case command.GetBet() == nil || len(command.GetBet().GetSideBets()) > 0:
		return 0, errNoBet
	case !terms.Allows(bet):
		return 0, fmt.Errorf("bet %v, where a bet is whole chips from %v to %v", bet, terms.MinBet, terms.MaxBet)
	default:
		return bet, nil
	}
}

// PlayRound has the program play one round of a shuffled game, with no limit on its chips. It shows each move to
// onMove, and returns how the round ended, with the result filled in.
func (s *Seat) PlayRound(game games.Game, terms games.Terms, onMove func(*dealerv1.Command)) (games.Progress, error) {
	bet, err := s.askBet(game, terms)
	if err != nil {
		return games.Progress{}, err
	}
	progress, staked := game.Deal([]*dealerv1.Bet{{AmountCents: int64(bet)}}), bet
	for len(progress.Results) == 0 {
		prompt := &dealerv1.Prompt{}
		game.Ask(prompt, chips.NoLimit)
		move, err := s.Ask(prompt, game.Seen)
		if err != nil {
			return progress, err
		}
		cost, err := game.Cost(move, chips.NoLimit)
		if err != nil {
			return progress, fmt.Errorf("made a move that is refused: %w", err)
		}
		onMove(move)
		progress, staked = game.Apply(move), staked+cost
	}
	result := progress.Results[0]
	result.Round, result.BetCents, result.StakedCents = s.round, int64(bet), int64(staked)
	s.round++
	s.netCents += result.GetPayoutCents() - result.GetStakedCents()
	s.Settle(&dealerv1.Settled{Result: result, Purse: s.purse()})
	return progress, nil
}

// Settle tells the program how a round has ended.
func (s *Seat) Settle(settled *dealerv1.Settled) {
	s.tell(&dealerv1.Event{Kind: &dealerv1.Event_Settled{Settled: settled}})
}

func (s *Seat) purse() *dealerv1.Purse {
	return &dealerv1.Purse{BalanceCents: s.netCents, Unlimited: true}
}

func (s *Seat) tell(event *dealerv1.Event) {
	s.sequence++
	event.Seat, event.Sequence = s.number, s.sequence
	s.stream.send(event)
}

func (s *Seat) welcome() error {
	s.prompt, _ = s.resume()
	settings := &dealerv1.Settings{Rules: s.stream.server.job.Rules, Seats: 1, NoAdvice: true, Practice: &dealerv1.Practice{}}
	s.tell(&dealerv1.Event{Kind: &dealerv1.Event_Snapshot{Snapshot: &dealerv1.Snapshot{
		Table: &dealerv1.Table{Id: "batch", Settings: settings, SeatsTaken: 1}, Occupants: []*dealerv1.Occupant{{}},
		Phase: &dealerv1.Phase{Round: s.round}, Purse: s.purse(), Prompt: s.prompt,
	}}})
	return s.err
}

func (s *Seat) answer(command *dealerv1.Command) error {
	s.command = command
	if s.prompt, _ = s.resume(); s.prompt != nil {
		s.tell(&dealerv1.Event{Kind: &dealerv1.Event_Prompt{Prompt: s.prompt}})
	}
	return s.err
}

func (s *Seat) detach(reason dealerv1.Reason, message string) {
	s.stop()
	delete(s.stream.seats, s.number)
	s.tell(&dealerv1.Event{Kind: &dealerv1.Event_Detached{Detached: &dealerv1.Detached{Reason: reason, Message: message}}})
}
