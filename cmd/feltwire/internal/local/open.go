package local

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/feltwire/feltwire/clients/sdk"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer"
	"github.com/feltwire/feltwire/services/ledger"
)

const (
	logFile     = "feltwire.log"
	maxLogBytes = 8 << 20
	anyPort     = "127.0.0.1:0"

	pollEvery = 5 * time.Millisecond
	// How long another process may take to start or stop the folder's services.
	handoverLimit = time.Minute
	// How long a service's own lock may outlive host.lock, or come before it.
	lockLag = 2 * time.Second
)

// Find returns the dealer that is running on a data folder.
func Find(dir string) (sdk.Server, error) {
	notRunning := fmt.Errorf("no dealer is running on %s", dir)
	if _, err := os.Stat(filepath.Join(dir, lockFile)); err != nil {
		return sdk.Server{}, notRunning
	}
	h, err := newHost(dir)
	if err != nil {
		return sdk.Server{}, err
	}
	defer h.release()
	if _, err := h.claim(); err != nil { // which clears a stale address
		return sdk.Server{}, err
	}
	server, found, err := h.recorded()
	if !found && err == nil {
		err = notRunning
	}
	return server, err
}

// Open returns a function that finds the dealer on a data folder. Whenever none is running, it starts a ledger and a
// dealer in this process, which log to a file there and run until stop is called.
func Open(dir string) (locate func(context.Context) (sdk.Server, error), stop func()) {
	f := &folder{dir: dir}
	f.ctx, f.cancel = context.WithCancel(context.Background())
	return f.locate, f.stop
}

type folder struct {
	dir    string
	ctx    context.Context // of the services in this process
	cancel context.CancelFunc

	mu      sync.Mutex // one search at a time, so that a failure to start reaches the caller who tried
	running sync.WaitGroup
}

func (f *folder) locate(ctx context.Context) (sdk.Server, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for began := time.Now(); time.Since(began) < handoverLimit; time.Sleep(pollEvery) {
		if err := errors.Join(ctx.Err(), f.ctx.Err()); err != nil {
			return sdk.Server{}, err
		}
		h, err := newHost(f.dir)
		if err != nil {
			return sdk.Server{}, err
		}
		claimed, err := h.claim()
		if claimed {
			err = f.start(ctx, h)
		}
		if errors.Is(err, service.ErrLocked) {
			if time.Since(began) < lockLag {
				continue
			}
			err = fmt.Errorf("%w, and no dealer is to be found there: start one, or give --server", err)
		}
		if err != nil {
			return sdk.Server{}, err
		}
		if server, found, err := h.recorded(); found || err != nil {
			return server, err
		}
	}
	return sdk.Server{}, fmt.Errorf("another process has %s, but its dealer has not started", f.dir)
}

// start runs the services for a host that has claimed the folder, and waits until they listen.
func (f *folder) start(ctx context.Context, h *host) error {
	log, err := openLog(f.dir)
	if err != nil {
		h.release()
		return err
	}
	logger := slog.New(slog.NewTextHandler(log, nil))
	outcome := make(chan error, 2)
	d := dealer.Config{Data: f.dir, Listen: anyPort, Logger: logger}
	d.Ready = func(addr string) { outcome <- h.record(addr, "", "") }
	f.running.Go(func() {
		defer log.Close() //nolint:errcheck // a log's failure has nowhere to be reported
		err := runBoth(f.ctx, ledger.Config{Data: f.dir, Listen: anyPort, Logger: logger}, d)
		if err != nil && !errors.Is(err, service.ErrLocked) {
			logger.Error("the services stopped", "err", err)
		}
		h.release()
		outcome <- err
	})
	select {
	case err := <-outcome:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (f *folder) stop() {
	f.cancel()
	f.mu.Lock()
	defer f.mu.Unlock()
	f.running.Wait()
}

// openLog opens the log for appending, after moving a large one aside.
func openLog(dir string) (*os.File, error) {
	path := filepath.Join(dir, logFile)
	if info, err := os.Stat(path); err == nil && info.Size() > maxLogBytes {
		if err := os.Rename(path, path+".old"); err != nil {
			return nil, err
		}
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}
