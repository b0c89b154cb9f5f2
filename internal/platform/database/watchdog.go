package database

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	watchEvery   = 500 * time.Millisecond
	silenceLimit = 2 * time.Second

	// Left alone, the server keeps a vanished client's session, and its locks, for two hours.
	watchedSession = `SELECT pg_backend_pid() FROM set_config('tcp_keepalives_idle', '5', false) AS idle,
		set_config('tcp_keepalives_interval', '2', false) AS gap, set_config('tcp_keepalives_count', '3', false) AS tries,
		set_config('tcp_user_timeout', '11000', false) AS unacknowledged`

	workingSessions = `SELECT array(SELECT pid FROM pg_stat_activity WHERE pid = ANY ($1)
		AND (wait_event_type IS DISTINCT FROM 'Client' OR state_change > clock_timestamp() - interval '1s'))`
)

// A watchdog closes the connections whose answers will never come. The protocol has no ping during a query, and no one
// deadline suits both a lookup and an audit. So when a connection has waited in silence, the watchdog asks the server,
// on a new one, whether that session is at work.
type watchdog struct {
	inquirer *pgx.ConnConfig

	mu      sync.Mutex
	conns   map[*watchedConn]bool
	running bool
}

// watch covers the connections of every pool that is made from config.
func watch(config *pgxpool.Config) {
	w := &watchdog{inquirer: config.ConnConfig.Copy(), conns: map[*watchedConn]bool{}}
	dial, prepare := config.ConnConfig.DialFunc, config.AfterConnect
	config.ConnConfig.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return w.add(conn), nil
	}
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		var session int32
		if err := conn.QueryRow(ctx, watchedSession).Scan(&session); err != nil {
			return err
		}
		socket := conn.PgConn().Conn()
		if secure, ok := socket.(*tls.Conn); ok {
			socket = secure.NetConn()
		}
		socket.(*watchedConn).session.Store(session)
		return prepare(ctx, conn)
	}
}

func (w *watchdog) add(conn net.Conn) net.Conn {
	c := &watchedConn{Conn: conn, watchdog: w}
	c.stir(0)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.conns[c] = true
	if !w.running {
		w.running = true
		time.AfterFunc(watchEvery, w.patrol)
	}
	return c
}

// patrol repeats itself for as long as there are connections.
func (w *watchdog) patrol() {
	silent := map[*watchedConn]*time.Time{}
	w.mu.Lock()
	for c := range w.conns {
		limit := silenceLimit
		if c.session.Load() == 0 { // the server cannot vouch for it, and a busy one is slow to shake hands
			limit = connectTimeout
		}
		if since := c.stirred.Load(); time.Since(*since) > limit {
			silent[c] = since
		}
	}
	w.mu.Unlock()
	w.closeLost(silent)

	w.mu.Lock()
	defer w.mu.Unlock()
	if w.running = len(w.conns) > 0; w.running {
		time.AfterFunc(watchEvery, w.patrol)
	}
}

// closeLost closes the idle connections along with a lost one, or the pool would find each of them out in turn.
func (w *watchdog) closeLost(silent map[*watchedConn]*time.Time) {
	var sessions []int32
	anyWaits := false
	for c := range silent {
		sessions, anyWaits = append(sessions, c.session.Load()), anyWaits || c.calls.Load() > 0
	}
	if !anyWaits {
		return
	}
	working, err := w.inquire(sessions)
	if errors.As(err, new(*pgconn.PgError)) { // the server is there, but cannot say: it may have no room for another session
		return
	}
	var suspects []*watchedConn
	anyLost := false
	for c, since := range silent {
		if c.stirred.Load() == since && !slices.Contains(working, c.session.Load()) {
			suspects, anyLost = append(suspects, c), anyLost || c.calls.Load() > 0
		}
	}
	if anyLost {
		for _, c := range suspects {
			c.lost.Store(true)
			_ = c.Close() // its user gets the error
		}
	}
}

func (w *watchdog) inquire(sessions []int32) (working []int32, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), connectTimeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, w.inquirer)
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx) //nolint:errcheck // it has only read
	err = conn.QueryRow(ctx, workingSessions, pgx.QueryExecModeExec, sessions).Scan(&working)
	return working, err
}

var errSilent = errors.New("PostgreSQL does not answer")

type watchedConn struct {
	net.Conn
	watchdog *watchdog
	session  atomic.Int32 // the server's process id; 0 during the handshake, and on a request to cancel
	calls    atomic.Int32 // reads and writes under way
	stirred  atomic.Pointer[time.Time]
	lost     atomic.Bool
}

func (c *watchedConn) stir(calls int32) {
	c.stirred.Store(new(time.Now()))
	c.calls.Add(calls)
}

func (c *watchedConn) Read(p []byte) (int, error)  { return c.call(c.Conn.Read, p) }
func (c *watchedConn) Write(p []byte) (int, error) { return c.call(c.Conn.Write, p) }

func (c *watchedConn) call(do func([]byte) (int, error), p []byte) (int, error) {
	c.stir(1)
	defer c.stir(-1)
	n, err := do(p)
	if err != nil && c.lost.Load() {
		err = errSilent
	}
	return n, err
}

func (c *watchedConn) Close() error {
	c.watchdog.mu.Lock()
	delete(c.watchdog.conns, c)
	c.watchdog.mu.Unlock()
	return c.Conn.Close()
}
