// Package seat runs one sitting at a table, as a player or a spectator: it feeds the view from the dealer, sends the
// player's commands, checks retired shoes, and leaves in good order.
package seat

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/games"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/clients/internal/fairness"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

const (
	maxBacklog    = 1024
	maxLag        = 2500 * time.Millisecond
	leavePatience = 10 * time.Second
)

// Plan says where to sit, and with what help.
type Plan struct {
	Join *dealerv1.Join
	// Watch follows Join's table without a seat, for so many Rounds if that is not 0.
	Watch  bool
	Rounds int
	Bots   int
	// Private marks a table that was made for this sitting, and is closed after it.
	Private  bool
	Coaching coach.Options
	// BuyInCents, unless it is nil, is the only buy-in that may be paid to enter Join's match.
	BuyInCents *int64
	// League says that Join's match is a league's name.
	League bool
}

type arrival struct {
	event *dealerv1.Event
	at    time.Time
	err   error
}

// Sitting is a stay at one table. One goroutine calls its methods; any may wait on Ready.
type Sitting struct {
	Table        *view.Table
	Contest      *Contest // nil unless the seat is in a match
	Reconnecting bool
	// Over is set once nothing more will happen, and Err says why, unless the player left.
	Over bool
	Err  error
	// Verified and Failed count the retired shoes that were checked.
	Verified, Failed int

	plan    Plan
	setup   games.Setup
	dealer  *connect.Dealer
	player  *sdk.Client
	session *sdk.Session
	witness *fairness.Witness
	ctx     context.Context
	hangUp  context.CancelFunc

	arrivals chan arrival
	ready    chan struct{}
	moments  []view.Moment
	at       time.Time
	// testimony is what the witness has to say, and is told with the next step.
	testimony []narration.Note
	unsaved   bool
	// startedMatch is the last match whose start the player was told of.
	startedMatch string

	// background counts the reviews and the bots.
	background  sync.WaitGroup
	callBots    func()
	dismissBots func()
	leaving     bool
}

// Sit connects and asks for the seat. The sitting outlives ctx, so that it can still leave: end it with Finish.
func (l *Lobby) Sit(ctx context.Context, words *text.Printer, plan Plan) (*Sitting, error) {
	dealer, player, err := l.Open(ctx)
	if err != nil {
		return nil, err
	}
	s := &Sitting{
		plan: plan, dealer: dealer, player: player, arrivals: make(chan arrival, maxBacklog), ready: make(chan struct{}, 1),
	}
	s.ctx, s.hangUp = context.WithCancel(context.WithoutCancel(ctx))
	s.Table = view.New(words, s.setup.New)
	if name := plan.Join.GetMatch(); name != "" {
		if err := s.enter(ctx, name); err != nil {
			s.hangUp()
			return nil, err
		}
	}
	s.hireBots()
	if plan.Watch {
		go s.pump(watch(s.ctx, player.Dealer(), plan.Join.GetTable()))
		return s, nil
	}
	s.setup = games.Setup{Dealer: player.Dealer(), Coaching: plan.Coaching, Stacked: len(plan.Join.GetSettings().GetPractice().GetCards())}
	s.session, s.witness = player.Play(s.ctx), fairness.NewWitness(l.Flags.Data, player.Token())
	s.session.Join(plan.Join)
	go s.pump(s.session.Recv)
	return s, nil
}

func (s *Sitting) pump(receive func() (*dealerv1.Event, error)) {
	for {
		event, err := receive()
		s.setup.Prepare(s.ctx, event)
		if !s.deliver(arrival{event, time.Now(), err}) || err != nil {
			return
		}
	}
}

func (s *Sitting) deliver(a arrival) bool {
	select {
	case s.arrivals <- a:
	case <-s.ctx.Done():
		return false
	}
	select {
	case s.ready <- struct{}{}:
	default:
	}
	return true
}

// Ready gets a signal after an event arrives.
func (s *Sitting) Ready() <-chan struct{} { return s.ready }

// Done is closed when the sitting is finished.
func (s *Sitting) Done() <-chan struct{} { return s.ctx.Done() }

// Behind reports that an animation would lose touch with a fast table, or eat the player's clock.
func (s *Sitting) Behind() bool { return time.Since(s.at) > maxLag || len(s.arrivals) > maxBacklog/8 }

// Pending reports whether Step has something to show, and whether an animation should wait before it.
func (s *Sitting) Pending() (pending, slow bool) {
	for len(s.moments) == 0 && !s.Over && len(s.arrivals) > 0 {
		s.accept(<-s.arrivals)
	}
	return len(s.moments) > 0, len(s.moments) > 0 && s.moments[0].Slow
}

func (s *Sitting) accept(a arrival) {
	switch reason := sdk.Reason(a.err); {
	case a.err == nil:
		s.moments, s.at = s.Table.Moments(a.event), a.at
		s.observe(a.event)
	case reason == dealerv1.Reason_REASON_UNSPECIFIED:
		s.end(a.err)
	default:
		s.end(explain(s.Table.Words, reason, statusMessage(a.err)))
	}
}

func (s *Sitting) end(err error) { s.Over, s.Err, s.Table.Prompt, s.moments = true, err, nil, nil }

// Step shows what is Pending.
func (s *Sitting) Step() []narration.Note {
	event := s.moments[0].Event
	s.moments = s.moments[1:]
	if notes, taken := s.followMatch(event); taken {
		return notes
	}
	if detached := event.GetDetached(); detached != nil {
		return []narration.Note{s.detach(detached)}
	}
	notes := append(s.Table.Apply(event, s.at), s.testimony...)
	s.testimony = nil
	if tutor := s.Coach(); tutor != nil {
		notes = append(notes, tutor.Follow(event, s.Table.LastBet)...)
	}
	switch {
	case s.Table.Err != nil:
		s.end(s.Table.Err)
	case event.GetSnapshot() != nil:
		s.Reconnecting, s.setup.Stacked = false, 0
		s.callBots()
	case s.plan.Rounds > 0 && s.Table.Seen >= s.plan.Rounds:
		s.end(nil)
	}
	return notes
}

func (s *Sitting) detach(detached *dealerv1.Detached) narration.Note {
	words, reason := s.Table.Words, detached.GetReason()
	note := narration.Note{Event: "detached", Fields: narration.Fields{"reason": text.Word(reason), "rejoin": detached.GetRejoin()}}
	switch {
	case detached.GetRejoin():
		s.Reconnecting, s.Table.Prompt, s.Table.Deadline = true, nil, time.Time{}
		note.Text = s.Reassurance()
	case reason == dealerv1.Reason_REASON_LEFT, reason == dealerv1.Reason_REASON_TABLE_CLOSED && s.leaving:
		s.end(nil)
	case reason == dealerv1.Reason_REASON_TABLE_CLOSED && s.plan.Watch:
		s.end(nil)
		note.Text = words.Reason(reason, "")
	default:
		s.end(explain(words, reason, detached.GetMessage()))
	}
	return note
}

// Reassurance tells of a lost connection.
func (s *Sitting) Reassurance() string {
	if s.Table.Practice() || s.plan.Watch {
		return s.Table.Words.T("table.reconnecting_practice")
	}
	return s.Table.Words.T("table.reconnecting")
}

// Reply is what came of a line.
type Reply struct {
	// Refusal is set if the line changed nothing.
	Refusal *narration.Note
	// Job is a hint or a review. It must be run, and its error passed to Fail.
	Job  view.Job
	Quit bool
}

// Do carries out a line at the open prompt.
func (s *Sitting) Do(line string) Reply {
	if reply, ok := s.talk(line); ok {
		return reply
	}
	answer, err := s.Table.Read(line)
	if err != nil {
		return Reply{Refusal: new(s.Table.Refuse(err))}
	}
	reply := Reply{Job: answer.Hint, Quit: answer.Quit}
	if answer.Command == nil {
		return reply
	}
	prompt := s.Table.Close()
	if bet := answer.Command.GetBet(); bet != nil {
		s.noteUnsaved(s.witness.Bet(prompt, bet))
	}
	if reviewer, ok := s.Table.Game.(view.Reviewer); ok {
		if review := reviewer.Review(prompt, answer.Command); review != nil {
			reply.Job = s.begin(review)
		}
	}
	s.session.Answer(&dealerv1.Event{Kind: &dealerv1.Event_Prompt{Prompt: prompt}}, answer.Command)
	return reply
}

// begin starts a review at once, so that the summary counts it even if the player leaves before it is shown.
func (s *Sitting) begin(review view.Job) view.Job {
	result := sync.OnceValues(func() (narration.Note, error) { return review(s.ctx) })
	s.background.Go(func() { _, _ = result() }) // the job returns it
	return func(context.Context) (narration.Note, error) { return result() }
}

// Fail tells why a job failed.
func (s *Sitting) Fail(err error) narration.Note {
	if reason := sdk.Reason(err); reason != dealerv1.Reason_REASON_UNSPECIFIED {
		err = view.Refusal(reason)
	}
	return s.Table.Refuse(err)
}

// Coach returns the sitting's coach, or nil.
func (s *Sitting) Coach() *coach.Coach { return s.setup.Coach }

// Finish leaves the table and waits for the dealer's word, so that the shoe is retired and checked.
// It returns what happened meanwhile.
func (s *Sitting) Finish() (notes []narration.Note) {
	defer s.hangUp()
	patience, stop := context.WithTimeout(s.ctx, leavePatience)
	defer stop()
	s.leaving = true
	s.dismissBots()
	if s.session != nil && !s.closeTable(patience) {
		s.session.Leave(0)
	}
	gaveUp := s.giveUpRatedMatch(patience)
	for s.session != nil && !s.Over && !s.Reconnecting && patience.Err() == nil {
		if pending, _ := s.Pending(); pending {
			notes = append(notes, s.Step()...)
		} else if !s.Over {
			select {
			case a := <-s.arrivals:
				s.accept(a)
			case <-patience.Done():
			}
		}
	}
	notes = append(notes, gaveUp...)
	s.background.Wait()
	if s.Over = true; s.Err == nil && s.Failed > 0 {
		s.Err = errors.New(s.Table.Words.T("shoe.run_verify"))
	}
	return slices.DeleteFunc(notes, func(note narration.Note) bool { return note.Event == "prompt" })
}

// closeTable closes a private table with the player still at it, so that they hear how the open round ends.
func (s *Sitting) closeTable(ctx context.Context) bool {
	if !s.plan.Private || s.Reconnecting {
		return false
	}
	_, err := s.player.Dealer().CloseTable(ctx, &dealerv1.CloseTableRequest{Name: s.plan.Join.GetTable()})
	return err == nil
}
