package pgtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// StartStandby starts a read-only streaming replica of the cluster. It also returns a URL that names the cluster
// first and the standby second.
func (c *Cluster) StartStandby(t testing.TB) (standby *Cluster, both string) {
	t.Helper()
	standby = newCluster(t)
	standby.run(t, "pg_basebackup", "--dbname", c.URL, "--pgdata", filepath.Join(standby.dir, "data"), "--write-recovery-conf", "--checkpoint=fast", "--no-sync")
	standby.Restart(t)
	return standby, fmt.Sprintf("postgres://feltwire@127.0.0.1:%s,127.0.0.1:%s/postgres?sslmode=disable", c.port, standby.port)
}

// Promote makes a standby the primary.
func (c *Cluster) Promote(t testing.TB) {
	t.Helper()
	c.run(t, "pg_ctl", "promote", "--wait")
}

// StartPgBouncer puts PgBouncer before the cluster, and returns the URL that goes through it. It has its default
// settings, which are session mode and a pool of 20, except for any lines given.
func (c *Cluster) StartPgBouncer(t testing.TB, settings string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program = testbin.Need(t, "/usr/sbin/pgbouncer") // Only root has that folder on PATH.
	}
	front := newCluster(t)
	config := fmt.Sprintf("[databases]\n* = host=127.0.0.1 port=%s user=feltwire\n[pgbouncer]\n"+
		"listen_addr = 127.0.0.1\nlisten_port = %s\nunix_socket_dir =\nauth_type = any\n%s\n", c.port, front.port, settings)
	check(t, os.WriteFile(filepath.Join(front.dir, "pgbouncer.ini"), []byte(config), 0o644))
	server := exec.Command(program, "pgbouncer.ini")
	server.Dir, server.SysProcAttr = front.dir, front.owner
	front.serve(t, server)
	return front.URL
}
