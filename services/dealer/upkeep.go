package dealer

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/bank"
	"github.com/feltwire/feltwire/services/dealer/internal/erasure"
	"github.com/feltwire/feltwire/services/dealer/internal/match"
	"github.com/feltwire/feltwire/services/dealer/internal/records"
	"github.com/feltwire/feltwire/services/dealer/internal/skill"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stream"
)

const (
	heartbeatInterval = store.LeaseTime / 5
	recoveryInterval  = 500 * time.Millisecond
	ledgerInterval    = 250 * time.Millisecond
	spacingInterval   = time.Second
	pruneInterval     = time.Minute
	// Well under a tenth of minRetainPlayers, so that nobody with a stream open seems to be away.
	presenceInterval = time.Hour
)

// upkeep is what the dealer's periodic jobs remember.
type upkeep struct {
	revoked  int64 // the cursor of the revocations that streams have been checked against
	expelled int64 // the same, for the seats and match entries of banned players

	storeTrouble, ledgerTrouble *service.Trouble
}

func newUpkeep(logger *slog.Logger) upkeep {
	return upkeep{
		storeTrouble:  &service.Trouble{Logger: logger, Failing: "tables wait for the database", Mended: "the database is back"},
		ledgerTrouble: &service.Trouble{Logger: logger, Failing: "tables wait for the ledger", Mended: "the ledger is back"},
	}
}

// start does what must come before the first client.
func (d *dealer) start(ctx context.Context) (err error) {
	d.hub.Meter.Gauge("healthy", "1 while the dealer can use its database and the ledger, and else 0.", func() float64 {
		if d.health(ctx) != nil {
			return 0
		}
		return 1
	})
	if _, _, err = d.store.Heartbeat(ctx); err != nil {
		return err
	}
	if _, d.revoked, err = d.store.Revoked(ctx, -1); err != nil {
		return err
	}
	if d.hub.Gate.InviteRevoked(ctx) {
		d.Logger.Warn("this dealer's invite has been rotated, so a link or a join string that holds it admits nobody")
	}
	return d.checkLedger(ctx)
}

func (d *dealer) keepUp(ctx context.Context, stop context.CancelCauseFunc, jobs *sync.WaitGroup) {
	every := func(interval time.Duration, job func(context.Context)) {
		jobs.Go(func() {
			job(ctx)
			service.Every(ctx, interval, func() { job(ctx) })
		})
	}
	every(heartbeatInterval, d.heartbeat)
	every(recoveryInterval, d.logged("cannot look for tables to recover", d.hub.Lobby.Recover))
	every(stream.SweepInterval, d.sweep)
	every(stream.SweepInterval, d.logged("expelling banned players", d.expelBanned))
	every(spacingInterval, func(context.Context) { d.spaceCommits() })
	every(records.Interval, d.logged("keeping the records", d.api.Recorder.Follow))
	every(skill.Interval, d.logged("storing grades", d.api.Skill.Store))
	every(match.SweepInterval, d.logged("tending the matches", func(ctx context.Context) error {
		defer d.hub.AnnounceMatches()
		return d.hub.Matches.Sweep(ctx)
	}))
	every(erasure.SweepInterval, d.logged("erasing deleted players", d.api.Eraser.Sweep))
	every(ledgerInterval, func(ctx context.Context) {
		if err := d.checkLedger(ctx); err != nil {
			stop(err)
		}
	})
	every(presenceInterval, d.logged("noting who is here", func(ctx context.Context) error {
		return d.store.SetPresent(ctx, d.hub.Present(), time.Now().UnixMilli())
	}))
	if d.RetainPlayers > 0 {
		every(presenceInterval, d.logged("pruning players", d.prunePlayers))
	}
	if d.Retain > 0 {
		every(min(pruneInterval, d.Retain), d.logged("pruning history", d.prune))
	}
}

// checkLedger fails only if the dealer has never had the right ledger. One that has keeps its players, and waits.
func (d *dealer) checkLedger(ctx context.Context) error {
	err := d.ledger.Check(ctx)
	if errors.Is(err, bank.ErrWrongLedger) && !d.ledger.Bound() {
		return err
	}
	d.ledgerTrouble.Note(ctx, err)
	return nil
}

func (d *dealer) heartbeat(ctx context.Context) {
	limited, cancel := context.WithTimeout(ctx, store.LeaseTime)
	defer cancel()
	others, lapsed, err := d.store.Heartbeat(limited)
	if d.storeTrouble.Note(ctx, err); err == nil {
		d.hub.Peers.Keep(others)
	}
	if !lapsed || ctx.Err() != nil {
		return
	}
	if err == nil { // or else the database's absence is in the log already
		d.Logger.Warn("the lease lapsed, so every table is reloaded or left to its new dealer")
	}
	go d.hub.Lobby.Abandon() // it waits for the tables that are loading, and the next heartbeat must not
}

func (d *dealer) sweep(ctx context.Context) {
	d.hub.Sweep()
	ids, next, err := d.store.Revoked(ctx, d.revoked)
	if err == nil && len(ids) > 0 {
		err = d.hub.Recheck(ctx, ids)
	}
	if err == nil { // or else the next sweep tries the same ones; the heartbeat reports the database
		d.revoked = next
	}
}

// spaceCommits serves a crowd in fewer and fuller commits, since each has a large fixed cost. A few bots that each wait
// for their answer would only be slowed.
func (d *dealer) spaceCommits() {
	const crowd, crowdSpacing = 4000, 3 * time.Millisecond
	var least time.Duration
	if d.hub.Lobby.Held() >= crowd {
		least = crowdSpacing
	}
	d.store.SpaceCommits(least)
	d.ledger.SpaceCalls(least)
}

// prune counts first, since the store keeps every round that the records lack.
func (d *dealer) prune(ctx context.Context) error {
	return errors.Join(d.api.Recorder.CatchUp(ctx), d.store.Prune(ctx, time.Now().Add(-d.Retain)))
}

// prunePlayers counts first, since the records say who has played.
func (d *dealer) prunePlayers(ctx context.Context) error {
	for !d.ledger.Bound() { // or a dealer that starts before its ledger would miss a whole pass
		select {
		case <-time.After(ledgerInterval):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	if err := d.api.Recorder.CatchUp(ctx); err != nil {
		return err
	}
	players, runs, err := erasure.Pruner{Gate: d.hub.Gate, Matches: d.hub.Matches, Idlers: d.store, Retain: d.RetainPlayers}.Prune(ctx)
	if players+runs > 0 {
		d.Logger.Info("pruned", "players", players, "runs", runs)
	}
	return err
}

// logged is for a job that nothing waits for, and that the next run repeats.
func (d *dealer) logged(what string, job func(context.Context) error) func(context.Context) {
	trouble := &service.Trouble{Logger: d.Logger, Failing: what}
	return func(ctx context.Context) { trouble.Note(ctx, job(ctx)) }
}

func (d *dealer) health(context.Context) error {
	var unanswered error
	if d.ledger.Unanswered() > store.LeaseTime {
		unanswered = errors.New("the ledger takes no operations")
	}
	return errors.Join(d.storeTrouble.Err(), d.ledgerTrouble.Err(), unanswered, d.hub.Lobby.Health())
}
