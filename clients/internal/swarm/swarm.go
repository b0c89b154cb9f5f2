package swarm

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/feltwire/feltwire/clients/internal/connect"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// awayLimit is how long the bots wait for a dealer that none of them can play at.
const awayLimit = time.Minute

const (
	finishAtPace = 4 * time.Second
	windDownGap  = 100 * time.Microsecond // for each seat
)

// Swarm is a plan's bots, registered and ready to play once.
type Swarm struct {
	plan     Plan
	instance int
	teams    []*team
	bots     []*bot
	release  func()

	began  time.Time
	staked atomic.Bool
	// tableChips is set once a bot sits at a table that plays for them.
	tableChips atomic.Bool
	stopping   atomic.Bool // no new round begins
	stop       context.CancelFunc
	seating    sync.WaitGroup // the bots that have yet to sit down at a shared table
	waiting    atomic.Int64   // seats that are detached or paused
	trouble    atomic.Pointer[string]

	matchNews atomic.Int64 // how often the dealer has said how the match stands

	mu      sync.Mutex
	failure error // the first
}

// team is the bots that play one strategy.
type team struct {
	players *players
	bots    []*bot
	shards  []*shard
}

// Check refuses a plan whose strategies cannot play its rules, before any dealer is troubled.
func (p *Plan) Check() error {
	_, err := p.teams()
	return err
}

func (p *Plan) teams() ([]*team, error) {
	names := p.Strategies
	if len(names) == 0 {
		names = []string{""}
	}
	var teams []*team
	for _, name := range names {
		players, err := newPlayers(name, p)
		if err != nil {
			return nil, err
		}
		teams = append(teams, &team{players: players})
	}
	return teams, nil
}

// New registers a plan's bots, and enters them in any match. Close the swarm when done.
func New(ctx context.Context, dealer *connect.Dealer, plan Plan) (*Swarm, error) {
	teams, err := plan.teams()
	if err != nil {
		return nil, err
	}
	instance, releaseNumber, err := claimNumber(dealer.Flags().Data)
	if err != nil {
		return nil, err
	}
	s := assemble(plan, teams, instance)
	var names []string
	for _, b := range s.bots {
		names = append(names, b.name)
	}
	clients, hangUp, err := signIn(ctx, dealer, &plan, names)
	if err != nil {
		releaseNumber()
		return nil, err
	}
	for i, b := range s.bots {
		b.client = clients[i]
	}
	s.release = func() {
		hangUp()
		releaseNumber()
	}
	if plan.Match != "" {
		err = s.enter(ctx)
	} else if plan.League != "" {
		err = s.prepareForLeague(ctx)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// assemble returns a swarm whose bots have no clients yet.
func assemble(plan Plan, teams []*team, instance int) *Swarm {
	s := &Swarm{plan: plan, instance: instance, teams: teams}
	for i := 0; i < plan.Bots && plan.quota(i*plan.Seats) != 0; i++ {
		team := teams[i%len(teams)]
		if len(team.shards) < runtime.GOMAXPROCS(0) {
			team.shards = append(team.shards, &shard{tally: newTally()})
		}
		b := &bot{
			swarm: s, number: i, name: botName(&plan, team.players.label, instance, i),
			players: team.players, shard: team.shards[len(team.bots)%len(team.shards)],
		}
		s.bots, team.bots = append(s.bots, b), append(team.bots, b)
	}
	return s
}

// Close frees the swarm's connections and names.
func (s *Swarm) Close() { s.release() }

// Play runs the bots until the plan is done, finish ends or one of them fails. They then finish their open rounds and
// leave, unless ctx ends first. It calls report a few times a second, and returns the final figures even with an error.
func (s *Swarm) Play(ctx, finish context.Context, report func(Progress)) (Summary, error) {
	ctx, abort := context.WithCancel(ctx)
	defer abort()
	finish, s.stop = context.WithCancel(finish)
	defer s.stop()
	s.began = time.Now()
	if s.plan.For > 0 {
		defer time.AfterFunc(s.plan.For, s.expire).Stop()
	}
	context.AfterFunc(finish, func() {
		s.stopping.Store(true)
		began := time.Now()
		for i, b := range s.bots {
			if s.plan.Think > 0 { // or a crowd that the dealer carries with ease would all act in one instant
				time.Sleep(time.Duration(i*s.plan.Seats)*windDownGap - time.Since(began))
			}
			b.windDown()
		}
	})

	done := make(chan struct{})
	go func() {
		defer close(done)
		s.launch(ctx, finish)
	}()
	if err := s.watch(done, report); err != nil {
		s.fail(err)
		abort()
		<-done
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.summary(), s.failure
}

// expire ends a timed run. Thinking bots keep their pace for a while, in which most finish their rounds.
func (s *Swarm) expire() {
	s.stopping.Store(true)
	time.AfterFunc(min(4*s.plan.Think, finishAtPace), s.stop)
}

// launch starts the bots, and returns when all have ended.
func (s *Swarm) launch(ctx, finish context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	// At shared tables they sit down one by one, and none bets until all have. So a full table is found before any chip
	// moves, and a seeded run deals each the same cards every time.
	inOrder := s.plan.Table != "" && s.plan.Ramp == 0
	if inOrder {
		s.seating.Add(1)
		defer s.seating.Done()
	}
	for i, b := range s.bots {
		if s.plan.Ramp > 0 {
			select {
			case <-time.After(s.plan.Ramp/time.Duration(len(s.bots))*time.Duration(i) - time.Since(s.began)):
			case <-finish.Done():
			}
		}
		if finish.Err() != nil || s.stopping.Load() {
			return
		}
		seated := make(chan struct{})
		running.Go(func() {
			if err := b.play(ctx, sync.OnceFunc(func() { close(seated) })); err != nil && ctx.Err() == nil {
				s.fail(err)
			}
		})
		if inOrder {
			<-seated
		}
	}
}

// watch reports progress until done, or until the dealer has been away too long.
func (s *Swarm) watch(done <-chan struct{}, report func(Progress)) error {
	ticker := time.NewTicker(250 * time.Millisecond)
	defer ticker.Stop()
	var activity int64
	lastActive := time.Now()
	for {
		select {
		case <-done:
			return nil
		case <-ticker.C:
		}
		progress := Progress{Figures: sum(s.teams...).figures(time.Since(s.began)), Staked: s.staked.Load(), Finishing: s.stopping.Load()}
		if trouble := s.trouble.Load(); s.waiting.Load() > 0 {
			progress.Trouble = *trouble
		}
		if now := progress.Commands + s.matchNews.Load(); now != activity || progress.Trouble == "" {
			activity, lastActive = now, time.Now()
		} else if time.Since(lastActive) > awayLimit {
			return fmt.Errorf("gave up after a minute, and the next run will finish any open rounds: %s", progress.Trouble)
		}
		report(progress)
	}
}

// fail notes the first failure, and has the other bots finish.
func (s *Swarm) fail(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.failure == nil {
		s.failure = err
	}
	s.stopping.Store(true)
	s.stop()
}

// Accompany seats bots that play basic strategy at a person's table, at a person's pace, until ctx ends.
func Accompany(ctx context.Context, dealer *connect.Dealer, join *dealerv1.Join, bots int) error {
	const think, grace = 500 * time.Millisecond, 2 * time.Second
	plan := Plan{Bots: bots, Seats: 1, Table: join.GetTable(), Think: think}
	s, err := New(ctx, dealer, plan)
	if errors.Is(ctx.Err(), context.Canceled) && err != nil {
		return nil
	} else if err != nil {
		return err
	}
	defer s.Close()
	// The person has gone and waits for the program to end, so the table's clock may finish what the bots cannot.
	lasting, abort := context.WithCancel(context.WithoutCancel(ctx))
	defer abort()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, abort) })()
	_, err = s.Play(lasting, ctx, func(Progress) {})
	return err
}
