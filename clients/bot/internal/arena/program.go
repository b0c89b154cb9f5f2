package arena

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/status"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/game/blackjack"
	"github.com/feltwire/feltwire/internal/game/chips"
	"github.com/feltwire/feltwire/internal/game/shoe"
	"github.com/feltwire/feltwire/internal/wire"
)

// grace is how long a program may run on once its table closes, and how long its moves may trail its exit.
const grace = 2 * time.Second

// venue is where a program plays. The host makes its table, so that the program cannot reset or close it.
type venue struct {
	server  string
	token   string // the program's
	host    dealerv1.DealerServiceClient
	timeout time.Duration
}

// program is an exec: entrant at its table.
type program struct {
	*contest
	line string

	moved       chan struct{} // holds one token after a bet or a move
	played      atomic.Int64  // rounds
	satOut      atomic.Int64  // times since its last bet
	transcripts []transcript  // one for each block
}

// record runs the program until it has played every shoe, and notes what it did.
func (p *program) record(ctx context.Context, at venue) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	table := "arena-" + rand.Text()
	_, err := at.host.CreateTable(ctx, &dealerv1.CreateTableRequest{Name: table, Settings: &dealerv1.Settings{
		Rules:    &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: wire.BlackjackRules(p.rules)}},
		Seats:    1,
		Unlisted: true,
		Practice: &dealerv1.Practice{Seed: &p.seed},
	}})
	if err != nil {
		return fmt.Errorf("could not be given a table: %w", err)
	}
	closeTable := func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
		defer cancel()
		_, _ = at.host.CloseTable(ctx, &dealerv1.CloseTableRequest{Name: table}) // if not, it ends once it is idle
	}

	// The watch must have begun before the program can move.
	watch, err := at.host.Watch(ctx, &dealerv1.WatchRequest{Table: table})
	if err == nil {
		_, err = watch.Recv()
	}
	cmd := shellCommand(p.line)
	cmd.Env = append(os.Environ(), "FELTWIRE_SERVER="+at.server, "FELTWIRE_TOKEN="+at.token, "FELTWIRE_TABLE="+table)
	cmd.Stdout, cmd.Stderr = os.Stderr, os.Stderr // standard output is for the results
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		closeTable()
		return fmt.Errorf("could not be started: %w", err)
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // ProcessState says how it ended
		killTree(cmd)
		close(exited)
	}()

	err = p.supervise(watch, cmd, exited, at.timeout)
	if err == nil {
		closeTable()
		select {
		case <-exited:
		case <-time.After(grace):
		}
	} else {
		defer closeTable()
		err = fmt.Errorf("%w, after %d rounds", err, p.played.Load())
	}
	select {
	case <-exited:
	default:
		killTree(cmd)
		<-exited
	}
	return err
}

// supervise returns nil once every shoe is played, or else why that will not happen.
func (p *program) supervise(watch dealerv1.DealerService_WatchClient, cmd *exec.Cmd, exited <-chan struct{}, timeout time.Duration) error {
	p.moved = make(chan struct{}, 1)
	followed := make(chan error, 1)
	go func() { followed <- p.follow(watch) }()

	silence := fmt.Errorf("hung: it made no move for %v (see --timeout)", timeout)
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	for {
		select {
		case err := <-followed:
			return err
		case <-timer.C:
			if exited != nil && p.satOut.Load() > 0 {
				return errSitsOut
			}
			return silence
		case <-exited:
			exited, timeout, silence = nil, grace, fmt.Errorf("ended early with %v", cmd.ProcessState)
		case <-p.moved:
		}
		timer.Reset(timeout)
	}
}

// follow only takes notes: the dealer drops a spectator who is slow.
func (p *program) follow(watch dealerv1.DealerService_WatchClient) error {
	p.transcripts = make([]transcript, p.blocks)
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
				if p.note(event, &p.transcripts[block]); p.satOut.Load() == maxSitOuts {
					return errSitsOut
				}
				continue
			}
			if secret := shoe.PracticeSecret(p.seed, number); !bytes.Equal(retired.GetSecret(), secret[:]) {
				return errOtherCards
			}
			if number++; number == p.firstShoe(block+1) {
				if block++; block == p.blocks {
					return nil
				}
			}
		}
	}
}

var errOtherCards = errors.New("was dealt other cards than the rest: is the dealer of another version?")

// maxSitOuts in a row show that a program is waiting for something, and nothing is going to change.
const maxSitOuts = 1000

var errSitsOut = errors.New("keeps sitting out: it is alone at its table, so no card is dealt and the count cannot move until it bets")

// note does not count sitting out as a move, or a program that never bets would never be ended.
func (p *program) note(event *dealerv1.Event, into *transcript) {
	before := len(into.bets) + len(into.actions)
	if event.GetOccupant().GetSittingOut() {
		p.satOut.Add(1)
	}
	for _, bet := range event.GetRoundStarted().GetBets() {
		p.satOut.Store(0)
		into.bets = append(into.bets, chips.Chips(bet.GetAmountCents()))
	}
	for _, step := range event.GetSteps().GetBlackjack().GetSteps() {
		if step.GetKind() == blackjackv1.Step_KIND_ACTED {
			action, _ := wire.ParseBlackjackAction(step.GetAction()) // the replay refuses an unknown one
			into.actions = append(into.actions, action)
		}
	}
	for _, result := range event.GetRoundEnded().GetResults() {
		into.net += chips.Chips(result.GetPayoutCents() - result.GetStakedCents())
		p.played.Add(1)
	}
	if len(into.bets)+len(into.actions) > before {
		select {
		case p.moved <- struct{}{}:
		default:
		}
	}
}

// transcript is what a program did with one block of shoes. As a player it does the same again, so that programs and
// built-in strategies are scored and graded by the same code.
type transcript struct {
	bets    []chips.Chips
	actions []blackjack.Action
	net     chips.Chips // as the dealer paid it
}

func (t *transcript) bet(*blackjack.Game) chips.Chips      { return shift(&t.bets) }
func (t *transcript) act(*blackjack.Game) blackjack.Action { return shift(&t.actions) }

// shift takes the first of a list, or returns zero.
func shift[T any](list *[]T) (first T) {
	if len(*list) > 0 {
		first, *list = (*list)[0], (*list)[1:]
	}
	return first
}
