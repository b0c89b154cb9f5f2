// Package testbin builds the real binary for tests and benchmarks, and runs its services as processes.
package testbin

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

const startLimit = time.Minute

// A test starts in its package's folder, and may leave it.
var startDir, _ = os.Getwd()

// Root returns the root of the checkout.
func Root() string {
	for dir := startDir; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.work")); err == nil {
			return dir
		}
	}
	panic("there is no go.work above " + startDir)
}

// Test packages share one binary, which Go relinks only when the source has changed.
var build = sync.OnceValues(func() (string, error) {
	dir := filepath.Join(Root(), "bin", "test")
	if err := errors.Join(os.MkdirAll(dir, 0o755), filepath.WalkDir(Root(), readSources)); err != nil {
		return "", err
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer lock.Close() //nolint:errcheck // the lock ends with the process at the latest
	cmd := exec.Command("go", "build", "-o", dir, "./cmd/feltwire")
	cmd.Dir = Root()
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building feltwire: %w\n%s", err, out)
	}
	return exec.LookPath(filepath.Join(dir, "feltwire"))
})

// readSources lists the folders that the binary is built from. Go keeps a test's result until something that the test
// itself has read changes, and it does not see what the build reads.
func readSources(path string, entry fs.DirEntry, err error) error {
	if err == nil && entry.IsDir() && filepath.Dir(path) == Root() &&
		!slices.Contains([]string{"blackjack", "clients", "cmd", "gen", "internal", "proto", "services"}, entry.Name()) {
		return filepath.SkipDir
	}
	return err
}

// Path returns the built binary.
func Path(t testing.TB) string {
	t.Helper()
	path, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Binary is the path of a build of feltwire.
type Binary string

// Current returns the binary of this checkout.
func Current(t testing.TB) Binary {
	t.Helper()
	return Binary(Path(t))
}

// Run is [Binary.Run] for this checkout.
func Run(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	return Current(t).Run(t, stdin, args...)
}

// Start is [Binary.Start] for this checkout.
func Start(t testing.TB, args ...string) *Service {
	t.Helper()
	return Current(t).Start(t, args...)
}

// Run runs the binary to its end and returns its standard output. It fails the test unless the exit code is 0.
func (b Binary) Run(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), string(b), args...)
	var stderr bytes.Buffer
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("feltwire %s: %v\n%s%s", strings.Join(args, " "), err, out, &stderr)
	}
	return string(out)
}

// Service is a running serve, dealer or ledger.
type Service struct {
	Binary  Binary
	Addr    string
	Process *os.Process
	log     *serviceLog
	exited  chan struct{}
	exitErr error
}

// Start runs a service, waits until it listens, and kills it when the test ends.
func (b Binary) Start(t testing.TB, args ...string) *Service {
	t.Helper()
	s := &Service{Binary: b, log: &serviceLog{addr: make(chan string, 1)}, exited: make(chan struct{})}
	cmd := exec.Command(string(b), args...)
	cmd.Stdout, cmd.Stderr = s.log, s.log
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	s.Process = cmd.Process
	go func() {
		s.exitErr = cmd.Wait()
		close(s.exited)
	}()
	t.Cleanup(s.Kill)
	select {
	case s.Addr = <-s.log.addr:
	case <-s.exited:
		t.Fatalf("feltwire %s ended before it listened: %v\n%s", args[0], s.exitErr, s.Log())
	case <-time.After(startLimit):
		t.Fatalf("feltwire %s did not listen within %s\n%s", args[0], startLimit, s.Log())
	}
	return s
}

// Kill is kill -9, and waits until the process is gone.
func (s *Service) Kill() {
	_ = s.Process.Kill() // it may have ended already
	<-s.exited
}

// Wait waits for the process to end, and returns nil for exit code 0.
func (s *Service) Wait() error {
	<-s.exited
	return s.exitErr
}

// Log returns all that the service has printed.
func (s *Service) Log() string {
	s.log.mu.Lock()
	defer s.log.mu.Unlock()
	return s.log.text.String()
}

var listening = regexp.MustCompile(`(?m)^listening on (\S+)\n`)

type serviceLog struct {
	mu    sync.Mutex
	text  bytes.Buffer
	addr  chan string
	found bool
}

func (l *serviceLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.text.Write(p)
	if !l.found {
		if match := listening.FindSubmatch(l.text.Bytes()); match != nil {
			l.found = true
			l.addr <- string(match[1])
		}
	}
	return len(p), nil
}
