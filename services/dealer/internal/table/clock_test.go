package table_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/services/dealer/internal/bank"
	"github.com/feltwire/feltwire/services/dealer/internal/meter"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	window = 15 * time.Second
	turn   = 20 * time.Second
)

type noJournal struct{}

func (noJournal) Keeps() bool                              { return false }
func (noJournal) Write(context.Context, store.Write) error { return nil }

// gatedBank fails every call while it is away.
type gatedBank struct {
	bank.Notional
	away atomic.Bool
}

func (b *gatedBank) Apply(context.Context, []*ledgerv1.Operation) ([]*ledgerv1.Answer, error) {
	if b.away.Load() {
		return nil, errors.New("away")
	}
	return nil, nil
}

// openClassic opens a shared table of classic blackjack. The test runs in a bubble, so time passes only in wait.
func openClassic(t *testing.T, stacked string, changes ...func(*table.Config)) *table.Table {
	t.Helper()
	kind, err := all.Resolve(nil)
	list, listErr := cards.ParseList(stacked)
	if err := errors.Join(err, listErr); err != nil {
		t.Fatal(err)
	}
	config := table.Config{
		Setup: table.Setup{Game: kind.New(list), Opening: chips.Whole(100), Secret: func(n uint64) shoe.Secret { return shoe.PracticeSecret(1, n) }},
		Table: &dealerv1.Table{Settings: &dealerv1.Settings{Seats: 7, BettingWindow: durationpb.New(window), TurnClock: durationpb.New(turn)}},

		Journal: noJournal{}, Bank: bank.Notional{}, Meter: meter.New(nil).Practice, Linger: time.Hour, Ended: func(error) {},
	}
	for _, change := range changes {
		change(&config)
	}
	opened := table.Open(t.Context(), config, nil)
	t.Cleanup(opened.Abandon)
	return opened
}

func wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// A sitter tells what it has heard in a few words.
type sitter struct {
	t     *testing.T
	table *table.Table
	link  table.Link

	mu       sync.Mutex
	words    []string
	prompt   *dealerv1.Prompt
	position int32
	snapshot *dealerv1.Snapshot
	phase    *dealerv1.Phase
}

func sit(t *testing.T, at *table.Table, name string, changes ...func(*table.Link)) *sitter {
	t.Helper()
	s := &sitter{t: t, table: at}
	s.link = table.Link{Listener: s, PlayerID: name, Name: name, PromptsOnly: true}
	for _, change := range changes {
		change(&s.link)
	}
	if err := at.Join(&s.link); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *sitter) End(detached *dealerv1.Event) { s.Hear([]*dealerv1.Event{detached}) }

func (s *sitter) Hear(events []*dealerv1.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, event := range events {
		prompt := event.GetPrompt()
		switch kind := event.Kind.(type) {
		case *dealerv1.Event_Snapshot:
			prompt, s.position = kind.Snapshot.Prompt, kind.Snapshot.Position
			s.snapshot, s.phase = kind.Snapshot, kind.Snapshot.Phase
		case *dealerv1.Event_Phase:
			s.phase = kind.Phase
		case *dealerv1.Event_Missed:
			s.words = append(s.words, kind.Missed.Cause.String())
		case *dealerv1.Event_Audience:
			s.words = append(s.words, fmt.Sprint(kind.Audience.Spectators, " watching"))
		case *dealerv1.Event_Settled:
			s.words = append(s.words, "net "+chips.Chips(kind.Settled.Result.PayoutCents-kind.Settled.Result.StakedCents).String())
		case *dealerv1.Event_Refusal:
			s.words = append(s.words, kind.Refusal.Reason.String())
		case *dealerv1.Event_Detached:
			s.words = append(s.words, kind.Detached.Reason.String())
		case *dealerv1.Event_Pause:
			s.words = append(s.words, map[bool]string{true: "paused", false: "resumed"}[kind.Pause.Paused])
		}
		if prompt != nil {
			question := "bet"
			if asked := prompt.GetBlackjack(); asked != nil {
				question = map[bool]string{true: "insure", false: "move"}[slices.Contains(asked.Actions, blackjackv1.Action_ACTION_INSURE)]
			}
			s.prompt, s.words = prompt, append(s.words, question+" in "+prompt.TimeLeft.AsDuration().Round(time.Second).String())
		}
	}
}

// heard checks all that the seat has been told since the last check.
func (s *sitter) heard(want string) {
	s.t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if got := strings.Join(s.words, ", "); got != want {
		s.t.Errorf("%s heard %q, want %q", s.link.Name, got, want)
	}
	s.words = nil
}

func (s *sitter) forget() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.words = nil
}

func (s *sitter) send(command *dealerv1.Command) {
	s.t.Helper()
	s.mu.Lock()
	command.TurnId = s.prompt.TurnId
	s.mu.Unlock()
	if err := s.table.Submit(&s.link, command); err != nil {
		s.t.Fatal(err)
	}
	synctest.Wait()
}

func (s *sitter) bet() {
	s.send(&dealerv1.Command{Kind: &dealerv1.Command_Bet{Bet: &dealerv1.PlaceBet{AmountCents: 10_00}}})
}

func (s *sitter) sitOut() { s.send(&dealerv1.Command{Kind: &dealerv1.Command_SitOut{}}) }

func (s *sitter) stand() {
	s.send(&dealerv1.Command{Kind: &dealerv1.Command_Blackjack{Blackjack: &blackjackv1.Move{Action: blackjackv1.Action_ACTION_STAND}}})
}

func TestBettingClosesEarlyOnceEverySeatHasAnswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := openClassic(t, "Ts 9d Th 9c")
		ann := sit(t, at, "ann")
		wait(5 * time.Second)
		bo := sit(t, at, "bo")
		ann.bet()
		ann.heard("bet in 15s")
		bo.sitOut()
		ann.heard("move in 20s")
		ann.stand()
		ann.heard("net 10, bet in 15s")
		bo.heard("bet in 10s, bet in 15s")
	})
}

func TestClocksSitOutDeclineAndStand(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := openClassic(t, "Ts Ad Th 8c")
		ann, bo := sit(t, at, "ann"), sit(t, at, "bo")
		ann.bet()
		wait(window - time.Millisecond)
		ann.heard("bet in 15s")
		wait(time.Millisecond)
		ann.heard("insure in 20s")
		bo.bet()
		bo.heard("bet in 15s, REASON_STALE_TURN")
		wait(turn)
		ann.heard("move in 20s")
		wait(turn)
		ann.heard("net 10, bet in 15s")
	})
}

func TestASeatThatSkipsThreeBetsIsFreedOnlyForANewcomer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := openClassic(t, "", func(c *table.Config) { c.Table.Settings.Seats = 1 })
		ann := sit(t, at, "ann")
		wait(10 * window)
		ann.sitOut() // which starts the count again
		wait(3 * window)
		if err := at.Join(&table.Link{Listener: &sitter{}, PlayerID: "bo"}); err == nil || !strings.Contains(err.Error(), "is full") {
			t.Errorf("joining after two skipped bets: %v", err)
		}
		wait(window)
		ann.heard(strings.TrimSuffix(strings.Repeat("bet in 15s, ", 15), ", "))
		sit(t, at, "bo").heard("bet in 15s")
		ann.heard("REASON_TIMED_OUT")
	})
}

func TestASeatWithNoClientIsFreedAfterThreeSkippedBets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := openClassic(t, "")
		ann, bo := sit(t, at, "ann"), sit(t, at, "bo")
		at.Drop(&ann.link)(t.Context())
		wait(3 * window)
		if cy := sit(t, at, "cy"); cy.position != 0 {
			t.Errorf("the newcomer is at %d, not in the freed seat", cy.position)
		}
		bo.send(&dealerv1.Command{Kind: &dealerv1.Command_Leave{}})
		bo.heard(strings.Repeat("bet in 15s, ", 4) + "REASON_LEFT")
	})
}

func TestOnlyBotsWaitForASeatThatIsAway(t *testing.T) {
	for bot, want := range map[bool]string{false: "move in 20s", true: ""} {
		synctest.Test(t, func(t *testing.T) {
			at := openClassic(t, strings.Repeat("Ts 9s Td 9h ", 4))
			sit(t, at, "ann")
			bo := sit(t, at, "bo", func(link *table.Link) { link.Bot = bot })
			for range 3 {
				bo.bet()
				wait(window)
				bo.stand()
			}
			bo.forget()
			bo.bet()
			bo.heard(want)
		})
	}
}

func TestLeavingASharedTableFinishesTheRoundAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := openClassic(t, "Ts 9s 9d Th 9h Tc")
		ann, bo := sit(t, at, "ann"), sit(t, at, "bo")
		ann.bet()
		bo.bet()
		ann.send(&dealerv1.Command{Kind: &dealerv1.Command_Leave{}})
		bo.stand()
		bo.heard("bet in 15s, move in 20s, net -10, bet in 15s")
		ann.heard("bet in 15s, move in 20s, REASON_LEFT")
	})
}

func TestTheClockStopsWhileTheLedgerIsAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ledger := &gatedBank{}
		at := openClassic(t, "Ts 9s 9d Th 9h Tc", func(c *table.Config) { c.Bank = ledger })
		ann, bo := sit(t, at, "ann"), sit(t, at, "bo")
		ledger.away.Store(true)
		ann.bet()
		wait(time.Hour)
		ledger.away.Store(false)
		wait(window - time.Second)
		bo.bet()
		ann.heard("bet in 15s, paused, resumed, move in 20s")
		bo.heard("bet in 15s, paused, resumed")
	})
}

func TestAJoinWhoseClientHasGoneTakesOverNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann := sit(t, openClassic(t, ""), "ann")
		gone := make(chan struct{})
		close(gone)
		if ann.table.Join(&table.Link{Listener: &sitter{}, PlayerID: "ann", HungUp: gone}) == nil {
			t.Error("the late join was taken")
		}
		ann.heard("bet in 15s")
	})
}

func TestASeatHasSixteenCommandsWaitingAtMost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ledger := &gatedBank{}
		ledger.away.Store(true)
		ann := sit(t, openClassic(t, "", func(c *table.Config) { c.Bank = ledger }), "ann")
		ann.bet()
		for range 16 {
			ann.stand()
		}
		if err := ann.table.Submit(&ann.link, &dealerv1.Command{}); !errors.Is(err, table.ErrBacklog) {
			t.Errorf("the 17th got %v", err)
		}
	})
}

type panicking struct{ games.Game }

func (panicking) Apply(*dealerv1.Command) games.Progress { panic("a fault in the game") }

func TestAPanicStopsOnlyItsTable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var cause error
		ann := sit(t, openClassic(t, "Ts 9d Th 9c", func(c *table.Config) {
			c.Game, c.Ended = panicking{c.Game}, func(err error) { cause = err }
		}), "ann")
		bo := sit(t, openClassic(t, "Ts 9d Th 9c"), "bo")
		for _, s := range []*sitter{ann, bo} {
			s.bet()
			s.stand()
		}
		ann.heard("bet in 15s, move in 20s, REASON_TABLE_STOPPED")
		bo.heard("bet in 15s, move in 20s, net 10, bet in 15s")
		if !errors.As(cause, new(table.Fault)) || !strings.Contains(cause.Error(), "a fault in the game") {
			t.Errorf("the table ended with %v", cause)
		}
	})
}
