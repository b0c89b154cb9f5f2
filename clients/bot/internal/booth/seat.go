package booth

import (
	"errors"
	"fmt"
	"iter"

	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Seat is one of a program's seats, which is told what a prompts_only seat is. Its work runs as a coroutine of its
// stream, so it can be written as if the program answered at once.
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
	b := s.stream.booth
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

// Ask fills in a prompt's turn, round and balance, and returns the program's answer, which may be of any kind.
func (s *Seat) Ask(prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
	s.turn++
	prompt.TurnId, prompt.Round, prompt.BalanceCents = s.turn, s.round, s.netCents
	if !s.yield(prompt) {
		return nil, errGone
	}
	return s.command, nil
}

var errNoBet = errors.New("did not bet when asked to: it is alone at its table, so it cannot sit out, and no side bet is offered")

func (s *Seat) tally(seen *blackjack.Tally) *cardsv1.Tally {
	if !s.withTally || seen == nil {
		return nil
	}
	return blackjackwire.Tally(*seen)
}

// AskBet returns an opening bet within the limits. Only blackjack has cards seen.
func (s *Seat) AskBet(limits *dealerv1.BetPrompt, seen *blackjack.Tally) (chips.Chips, error) {
	least, most := chips.Chips(limits.GetMinCents()), chips.Chips(limits.GetMaxCents())
	command, err := s.Ask(&dealerv1.Prompt{Seen: s.tally(seen), Question: &dealerv1.Prompt_Bet{Bet: limits}})
	switch bet := chips.Chips(command.GetBet().GetAmountCents()); {
	case err != nil:
		return 0, err
	case command.GetBet() == nil || len(command.GetBet().GetSideBets()) > 0:
		return 0, errNoBet
	case bet == 0 && limits.GetMayPlayFree():
		return 0, nil
	case !bet.IsWhole() || bet < least || bet > most:
		return 0, fmt.Errorf("bet %v, where a bet is whole chips from %v to %v", bet, least, most)
	default:
		return bet, nil
	}
}

// AskAction returns a legal answer to a blackjack question.
func (s *Seat) AskAction(rules *blackjack.Rules, q blackjack.Question, seen blackjack.Tally) (blackjack.Action, error) {
	command, err := s.Ask(&dealerv1.Prompt{Seen: s.tally(&seen), Question: &dealerv1.Prompt_Blackjack{Blackjack: blackjackwire.Question(rules, q)}})
	if err != nil {
		return 0, err
	}
	action, err := blackjackwire.ParseAction(command.GetBlackjack().GetAction())
	if err != nil {
		return 0, fmt.Errorf("answered with no action, where the choices were %v", q.Actions)
	} else if !q.Actions.Has(action) {
		return 0, fmt.Errorf("answered %v, where the choices were %v", action, q.Actions)
	}
	return action, nil
}

// Settle fills in a result's round, and tells it.
func (s *Seat) Settle(result *dealerv1.Result) {
	result.Round = s.round
	s.round++
	s.netCents += result.GetPayoutCents() - result.GetStakedCents()
	s.tell(&dealerv1.Event{Kind: &dealerv1.Event_Settled{Settled: &dealerv1.Settled{Result: result, Purse: s.purse()}}})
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
	settings := &dealerv1.Settings{Rules: s.stream.booth.job.Rules, Seats: 1, NoAdvice: true, Practice: &dealerv1.Practice{}}
	s.tell(&dealerv1.Event{Kind: &dealerv1.Event_Snapshot{Snapshot: &dealerv1.Snapshot{
		Table: &dealerv1.Table{Id: "booth", Settings: settings, SeatsTaken: 1}, Occupants: []*dealerv1.Occupant{{}},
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
