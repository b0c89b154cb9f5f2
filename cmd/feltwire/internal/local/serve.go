// Package local runs the services on a data folder, and lets clients find them there.
//
// The process that holds host.lock runs the folder's dealer, and keeps its address in dealer.addr while it serves.
// The system frees the lock when a process dies, so an address without the lock is known to be stale.
package local

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/feltwire/feltwire/services/dealer"
	"github.com/feltwire/feltwire/services/ledger"
)

// Serve runs a ledger and a dealer that uses it, until ctx ends or either fails. Clients on the data folder find them.
func Serve(ctx context.Context, l ledger.Config, d dealer.Config) error {
	return announce(ctx, d, func(d dealer.Config) error { return runBoth(ctx, l, d) })
}

// RunDealer is dealer.Run, but clients on the data folder find the dealer.
func RunDealer(ctx context.Context, d dealer.Config) error {
	return announce(ctx, d, func(d dealer.Config) error { return dealer.Run(ctx, d) })
}

// runBoth keeps the ledger up until the dealer has drained, since that settles wagers.
func runBoth(ctx context.Context, l ledger.Config, d dealer.Config) error {
	ctx, stopDealer := context.WithCancel(ctx)
	defer stopDealer()
	ledgerCtx, stopLedger := context.WithCancel(context.WithoutCancel(ctx))
	defer stopLedger()

	listening, ended := make(chan string, 1), make(chan error, 1)
	l.Ready = before(l.Ready, func(addr string) { listening <- addr })
	go func() {
		ended <- ledger.Run(ledgerCtx, l)
		stopDealer()
	}()
	var err error
	select {
	case addr := <-listening:
		d.Ledger = []string{addr}
		err = dealer.Run(ctx, d)
	case <-ctx.Done():
	}
	stopLedger()
	return errors.Join(<-ended, err)
}

// before returns a Ready function that calls first, and then ready if there is one.
func before(ready, first func(addr string)) func(addr string) {
	return func(addr string) {
		first(addr)
		if ready != nil {
			ready(addr)
		}
	}
}

// announce makes a dealer the data folder's while run runs. If another has that place, as when several share a
// PostgreSQL database, this one takes it when it is free.
func announce(ctx context.Context, d dealer.Config, run func(dealer.Config) error) error {
	h, err := newHost(d.Data)
	if err != nil {
		return err
	}
	defer h.release()
	claimed, err := h.claim()
	if err != nil {
		return err
	}
	var successor sync.WaitGroup
	defer successor.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	d.Ready = before(d.Ready, func(addr string) {
		record := func() {
			h.publish(ctx, addr, d, func(err error) {
				if d.Logger != nil {
					d.Logger.Warn("clients on the data folder will need --server", "err", err)
				}
			})
		}
		if claimed {
			record()
			return
		}
		successor.Go(func() {
			if taken, _ := h.lock.TryLockContext(ctx, 100*time.Millisecond); taken {
				record()
			}
		})
	})
	return run(d)
}
