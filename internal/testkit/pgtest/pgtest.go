// Package pgtest runs a private PostgreSQL cluster for a test, from the installed programs.
package pgtest

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const startLimit = time.Minute

// Cluster is a PostgreSQL server on a loopback port.
type Cluster struct {
	// URL names the database that the cluster starts with.
	URL string

	programs, dir, port string
	owner               *syscall.SysProcAttr
	server              *exec.Cmd
	exited              chan struct{}
	databases           atomic.Int64
}

// Start makes a cluster that lasts until the test ends. That takes a second or two, so share it among subtests through
// NewDatabase. Without PostgreSQL it skips the test, as testbin.Missing does.
func Start(t testing.TB) *Cluster {
	t.Helper()
	c := newCluster(t)
	c.run(t, "initdb", "--username=feltwire", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
	c.Restart(t)
	return c
}

// newCluster reserves a folder and a port.
func newCluster(t testing.TB) *Cluster {
	t.Helper()
	c := &Cluster{programs: findPrograms(t), port: freePort(t)}
	c.URL = c.url("postgres")
	var err error
	c.dir, err = os.MkdirTemp("", "pgtest") //nolint:usetesting // the server's user cannot enter the parent of a t.TempDir
	check(t, err)
	t.Cleanup(func() {
		c.Stop(t)
		check(t, os.RemoveAll(c.dir))
	})
	c.owner, err = unprivileged(c.dir)
	check(t, err)
	return c
}

func (c *Cluster) run(t testing.TB, program string, args ...string) {
	t.Helper()
	if out, err := c.command(program, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
}

// NewDatabase makes an empty database and returns its URL.
func (c *Cluster) NewDatabase(t testing.TB) string {
	t.Helper()
	name := fmt.Sprint("test", c.databases.Add(1))
	check(t, c.exec(t.Context(), "CREATE DATABASE "+name))
	return c.url(name)
}

// Stop ends the server as a crash would, with no checkpoint.
func (c *Cluster) Stop(t testing.TB) {
	t.Helper()
	if c.server == nil {
		return
	}
	if out, err := c.command("pg_ctl", "kill", "QUIT", strconv.Itoa(c.server.Process.Pid)).CombinedOutput(); err != nil {
		t.Logf("stopping PostgreSQL: %v\n%s", err, out)
		_ = c.server.Process.Kill() // it may have ended already
	}
	<-c.exited
	c.server = nil
}

// Restart stops the server if it runs, starts it on the same port, and waits until it answers.
func (c *Cluster) Restart(t testing.TB) {
	t.Helper()
	c.Stop(t)
	// A short timeout keeps a half-open connection, which a fault proxy may hold, from delaying a crash recovery for long.
	c.serve(t, c.command("postgres", "-h", "127.0.0.1", "-p", c.port, "-c", "unix_socket_directories=", "-c", "authentication_timeout=10s",
		"-c", "max_connections=400"))
}

// serve starts a server, and waits until it answers.
func (c *Cluster) serve(t testing.TB, server *exec.Cmd) {
	t.Helper()
	log, err := os.Create(filepath.Join(c.dir, "log"))
	check(t, err)
	server.Stdout, server.Stderr = log, log
	check(t, server.Start())
	check(t, log.Close())
	exited := make(chan struct{})
	c.server, c.exited = server, exited

	ctx, cancel := context.WithTimeout(t.Context(), startLimit)
	defer cancel()
	go func() {
		_ = server.Wait() // its log says why it ended
		cancel()
		close(exited)
	}()
	c.await(ctx, t, func() bool { return c.exec(ctx, "SELECT 1") == nil })
}

// CrashBackend kills a session of its own, at which the server ends all the others and replays its log, without
// restarting. It waits until the server answers again.
func (c *Cluster) CrashBackend(t testing.TB) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), startLimit)
	defer cancel()
	var sessions [2]*pgx.Conn
	for i := range sessions {
		var err error
		sessions[i], err = pgx.Connect(ctx, c.URL)
		check(t, err)
		defer sessions[i].Close(ctx) //nolint:errcheck // the crash has closed it
	}
	victim, err := os.FindProcess(int(sessions[0].PgConn().PID()))
	check(t, err)
	check(t, victim.Kill())
	c.await(ctx, t, func() bool { return sessions[1].Ping(ctx) != nil && c.exec(ctx, "SELECT 1") == nil })
}

func (c *Cluster) await(ctx context.Context, t testing.TB, up func() bool) {
	t.Helper()
	for !up() {
		select {
		case <-time.After(20 * time.Millisecond):
		case <-ctx.Done():
			text, _ := os.ReadFile(filepath.Join(c.dir, "log"))
			t.Fatalf("PostgreSQL did not come up:\n%s", text)
		}
	}
}

func (c *Cluster) url(database string) string {
	return "postgres://feltwire@127.0.0.1:" + c.port + "/" + database + "?sslmode=disable"
}

func (c *Cluster) exec(ctx context.Context, statement string) error {
	conn, err := pgx.Connect(ctx, c.URL)
	if err != nil {
		return err
	}
	defer conn.Close(ctx) //nolint:errcheck // the statement's error is the one that matters
	_, err = conn.Exec(ctx, statement)
	return err
}

func (c *Cluster) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(c.programs, program), args...)
	cmd.Dir, cmd.SysProcAttr = c.dir, c.owner
	cmd.Env = append(os.Environ(), "PGDATA="+filepath.Join(c.dir, "data"))
	return cmd
}

func findPrograms(t testing.TB) string {
	t.Helper()
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 { // PATH may have only some of Debian's programs.
		return filepath.Dir(found[len(found)-1])
	}
	if path, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(path)
	}
	testbin.Missing(t, "PostgreSQL is not installed: no initdb on PATH or in /usr/lib/postgresql/*/bin")
	return ""
}

func freePort(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
