package arena

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync/atomic"

	"google.golang.org/grpc/status"

	"github.com/feltwire/feltwire/clients/bot/internal/program"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/paired"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// seating is where a program plays. The host makes its table, so that the program cannot reset or close it.
type seating struct {
	server string
	token  string // the program's
	host   dealerv1.DealerServiceClient
}

// record runs a program until it has played every shoe, either at a dealer's table or in batches.
func (a *Arena) record(ctx context.Context, e *entrant, at seating) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	progress, batched := program.NewProgress(), make(paired.Series, a.Blocks)
	batches, err := program.ServeBatches(ctx, program.Job{
		Rules: a.kind.Rules, Token: at.token, Pieces: a.Blocks, Progress: progress,
		Do: func(seat *program.Seat, block int) (err error) {
			did := transcript{totalsOnly: !a.cfg.Grade && a.climb == nil} // Blackjack is played a second time only to grade it.
			if err := a.playBatch(ctx, block, seat, &did); err != nil {
				return err
			}
			if batched[block].Totals = did.paid; !did.totalsOnly {
				batched[block], err = a.game.replay(ctx, block, &did)
			}
			e.played.Add(batched[block].Rounds)
			return err
		},
	})
	if err != nil {
		return fmt.Errorf("could not be given a port: %w", err)
	}
	defer batches.Stop()

	table := "arena-" + rand.Text()
	settings := &dealerv1.Settings{Rules: a.kind.Rules, Seats: 1, Unlisted: true, Practice: &dealerv1.Practice{Seed: &a.Seed}}
	if _, err := at.host.CreateTable(ctx, &dealerv1.CreateTableRequest{Name: table, Settings: settings}); err != nil {
		return fmt.Errorf("could not be given a table: %w", err)
	}
	closeTable := func() {
		batches.Close()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), program.Grace)
		defer cancel()
		_, _ = at.host.CloseTable(ctx, &dealerv1.CloseTableRequest{Name: table}) // If this fails, the dealer closes it once it is idle.
	}
	// The watch must have begun before the program can move.
	watch, err := at.host.Watch(ctx, &dealerv1.WatchRequest{Table: table})
	if err == nil {
		_, err = watch.Recv()
	}
	if err != nil {
		closeTable()
		return fmt.Errorf("could not be started: %w", err)
	}
	watcher := &spectator{Schedule: a.Schedule, progress: progress, played: &e.played, transcripts: make([]transcript, a.Blocks)}
	go func() {
		// A program that plays in batches leaves its table idle, and the dealer may close it.
		if err := watcher.follow(watch); !batches.Used() {
			progress.End(err)
		}
	}()

	env := program.Env(at.server, at.token, table, batches.Address)
	if err := program.Run(ctx, e.line, env, a.cfg.Timeout, progress, closeTable); err != nil {
		if _, hung := errors.AsType[program.Hung](err); hung && watcher.satOut.Load() > 0 {
			err = errSitsOut
		}
		return fmt.Errorf("%w, after %d rounds", err, e.played.Load())
	}
	e.play = func(ctx context.Context, block int) (paired.Block, error) {
		if batches.Finished() {
			return batched[block], nil
		}
		return a.game.replay(ctx, block, &watcher.transcripts[block])
	}
	return nil
}

// playBatch deals one block of shoes to a program's seat, as a practice table would.
func (a *Arena) playBatch(ctx context.Context, block int, seat *program.Seat, into *transcript) error {
	game := a.kind.New(nil)
	terms, note := game.Terms(), func(move *dealerv1.Command) { into.noteAction(move.GetBlackjack().GetAction()) }
	if replayer, ok := game.(games.Replayer); ok && block == 0 {
		replayer.Replay(a.Seed)
	}
	for number := range a.ShoesOf(ctx, block) {
		game.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(a.Seed, number)})
		for spent := false; !spent; {
			end, err := seat.PlayRound(game, terms, note)
			if err != nil {
				return err
			}
			into.noteResult(end.Results[0])
			spent = end.ShoeSpent
		}
		game.Retire()
	}
	return nil
}

// spectator watches a program's table, and writes down what the program does.
type spectator struct {
	paired.Schedule
	progress    *program.Progress
	played      *atomic.Int64 // rounds
	satOut      atomic.Int64  // times since its last bet
	transcripts []transcript  // one for each block
}

// follow returns nil once every shoe is played. It only takes notes: the dealer drops a spectator who is slow.
func (s *spectator) follow(watch dealerv1.DealerService_WatchClient) error {
	block, number := 0, uint64(1)
	for {
		response, err := watch.Recv()
		if err != nil {
			return fmt.Errorf("lost its dealer: %s", status.Convert(err).Message())
		}
		for _, event := range response.GetEvents() {
			if detached := event.GetDetached(); detached != nil {
				return fmt.Errorf("lost its table: %s", detached.GetMessage())
			}
			retired := event.GetShoeRetired()
			if retired == nil {
				if s.note(event, &s.transcripts[block]); s.satOut.Load() == maxSitOuts {
					return errSitsOut
				}
				continue
			}
			if secret := shoe.PracticeSecret(s.Seed, number); !bytes.Equal(retired.GetSecret(), secret[:]) {
				return errOtherCards
			}
			if number++; number == s.FirstShoe(block+1) {
				if block++; block == s.Blocks {
					return nil
				}
			}
		}
	}
}

// maxSitOuts in a row show that a program is waiting for something, and nothing is going to change.
const maxSitOuts = 1000

var (
	errLeft       = errors.New("left before the end of its last shoe")
	errOtherCards = errors.New("was dealt other cards than the rest: is the dealer of another version?")
	errSitsOut    = errors.New("keeps sitting out: it is alone at its table, so no card is dealt and the count cannot move until it bets")
)

// note does not count sitting out as a move, or a program that never bets would never be ended.
func (s *spectator) note(event *dealerv1.Event, into *transcript) {
	if event.GetOccupant().GetSittingOut() {
		s.satOut.Add(1)
	}
	if event.GetRoundStarted() != nil {
		s.satOut.Store(0)
	}
	for _, step := range event.GetSteps().GetBlackjack().GetSteps() {
		if step.GetKind() == blackjackv1.Step_KIND_ACTED {
			into.noteAction(step.GetAction())
		}
	}
	for _, result := range event.GetRoundEnded().GetResults() {
		into.noteResult(result)
		s.played.Add(1)
	}
	if event.GetSteps() != nil {
		s.progress.Move()
	}
}

// transcript is what a program did with one block of shoes.
type transcript struct {
	bets    []chips.Chips
	actions []blackjack.Action
	cleared []int
	paid    paired.Totals // as the results told them

	totalsOnly bool // The lists are left empty.
}

// noteAction ignores what is no blackjack action. A run is scored from its result alone.
func (t *transcript) noteAction(taken blackjackv1.Action) {
	if action, err := blackjackwire.ParseAction(taken); err == nil && !t.totalsOnly {
		t.actions = append(t.actions, action)
	}
}

func (t *transcript) noteResult(result *dealerv1.Result) {
	bet := chips.Chips(result.GetBetCents())
	if t.paid.AddRound(bet, chips.Chips(result.GetPayoutCents()-result.GetStakedCents())); t.totalsOnly {
		return
	}
	t.bets = append(t.bets, bet)
	if cleared, isRun := games.RungsCleared(result); isRun {
		t.cleared = append(t.cleared, cleared)
	}
}

// takeFirst takes the first of a transcript's list.
func takeFirst[T any](list *[]T) (first T, err error) {
	if len(*list) == 0 {
		return first, errLeft
	}
	first, *list = (*list)[0], (*list)[1:]
	return first, nil
}
