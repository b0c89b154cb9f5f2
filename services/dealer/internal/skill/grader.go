// Package skill grades the decisions of seats that ask for it, and ranks players by the value that they give up.
// A table's side of it only queues rounds. One goroutine solves and stores them, so a table never waits for either.
package skill

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const (
	maxQueuedRounds = 1 << 16
	maxUnstored     = 4096 // pairs of a player and a rule set
	storeEvery      = time.Second
	storeTimeout    = 10 * time.Second
)

// Grader takes in finished rounds, and answers GetSkill and ListLeaders.
type Grader struct {
	store   store.Grades
	logger  *slog.Logger
	queue   chan *job
	skipped atomic.Int64
	stop    context.CancelFunc
	stopped chan struct{}

	// Only run touches these.
	judge    *strategy.Judge
	unstored map[owner]*sums
}

// job is a round to grade, or else a caller who waits for all before it to be stored.
type job struct {
	playerID  string
	rules     *ruleSet
	decisions []decision
	stored    chan<- error
}

type owner struct{ playerID, rules string }

type sums struct {
	rounds int64
	report strategy.Report
}

// New starts a Grader. Close it before the store.
func New(grades store.Grades, logger *slog.Logger) *Grader {
	ctx, stop := context.WithCancel(context.Background())
	g := &Grader{
		store: grades, logger: logger, queue: make(chan *job, maxQueuedRounds), stop: stop, stopped: make(chan struct{}),
		judge: strategy.NewJudge(), unstored: map[owner]*sums{},
	}
	go g.run(ctx)
	return g
}

// Close stores what is queued, as far as a moment allows, and stops.
func (g *Grader) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	_ = g.catchUp(ctx) // run logs a failure to store, and there is nobody else to tell
	g.stop()
	<-g.stopped
}

// offer skips a whole round when the queue is full. That does not depend on how the round was played,
// so a grade stays a fair sample.
func (g *Grader) offer(round job) {
	select {
	case g.queue <- &round:
	default:
		g.skipped.Add(1)
	}
}

// catchUp waits until every round offered so far is in the store.
func (g *Grader) catchUp(ctx context.Context) error {
	stored := make(chan error, 1)
	for queue := g.queue; ; queue = nil {
		select {
		case queue <- &job{stored: stored}:
		case err := <-stored:
			return err
		case <-g.stopped:
			return context.Canceled
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (g *Grader) run(ctx context.Context) {
	defer close(g.stopped)
	ticker := time.NewTicker(storeEvery)
	defer ticker.Stop()
	for {
		select {
		case next := <-g.queue:
			if next.stored != nil {
				next.stored <- g.flush()
			} else {
				g.grade(next)
			}
		case <-ticker.C:
			_ = g.flush() // logged, and tried again at the next tick
		case <-ctx.Done():
			_ = g.flush()
			return
		}
	}
}

func (g *Grader) grade(round *job) {
	who := owner{round.playerID, round.rules.canonical}
	if g.unstored[who] == nil {
		if len(g.unstored) == maxUnstored && g.flush() != nil {
			g.skipped.Add(1)
			return
		}
		g.unstored[who] = new(sums)
	}
	total := g.unstored[who]
	total.rounds++
	for i := range round.decisions {
		d := &round.decisions[i]
		total.report.Add(g.judge.Judge(&round.rules.Rules, &d.question, d.seen, d.played))
	}
}

// flush keeps the sums after a failure. If that write did happen, they count twice, which leaves a rate as it was.
func (g *Grader) flush() error {
	if skipped := g.skipped.Swap(0); skipped > 0 {
		g.logger.Warn("rounds came faster than they could be graded, and some were left out", "rounds", skipped)
	}
	if len(g.unstored) == 0 {
		return nil
	}
	grades := make([]store.Grade, 0, len(g.unstored))
	for who, total := range g.unstored {
		grade := store.Grade{PlayerID: who.playerID, Rules: who.rules, Rounds: total.rounds, Decisions: total.report.Decisions}
		for _, m := range total.report.Mistakes() {
			grade.Mistakes = append(grade.Mistakes, store.Mistake{
				Hand: m.Hand, Upcard: int32(cards.New(cards.Rank(m.Upcard), cards.Spades)),
				Played: int32(m.Played), Best: int32(m.Best), Count: m.Count, LostBets: m.Lost,
			})
		}
		grades = append(grades, grade)
	}
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	if err := g.store.AddGrades(ctx, grades); err != nil {
		g.logger.Warn("cannot store grades", "error", err)
		return err
	}
	clear(g.unstored)
	return nil
}
