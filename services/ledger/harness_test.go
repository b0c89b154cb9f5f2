package ledger_test

import (
	"context"
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/services/ledger"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	serviceToken = "the-service-token"
	ann, bob     = "player/ann", "player/bob"

	accepted     = ledgerv1.Status_STATUS_ACCEPTED
	insufficient = ledgerv1.Status_STATUS_INSUFFICIENT_CHIPS
	conflict     = ledgerv1.Status_STATUS_CONFLICT
	expired      = ledgerv1.Status_STATUS_EXPIRED
	closed       = ledgerv1.Status_STATUS_WAGER_CLOSED
	unknown      = ledgerv1.Status_STATUS_WAGER_UNKNOWN
)

type operation = ledgerv1.Operation

func onSQLite(t testing.TB) ledger.Config {
	return ledger.Config{Data: t.TempDir(), Listen: "127.0.0.1:0", ServiceToken: serviceToken}
}

func onPostgres(t testing.TB, cluster *pgtest.Cluster) ledger.Config {
	config := onSQLite(t)
	config.Database = cluster.NewDatabase(t)
	return config
}

// client calls a running ledger, and fails the test on an error that it does not expect.
type client struct {
	ledgerv1.LedgerServiceClient
	t    testing.TB
	conn *service.Conn
	addr string
	stop func()
}

func start(t testing.TB, config ledger.Config) *client {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	ready, ended := make(chan string, 1), make(chan error, 1)
	config.Ready = func(addr string) { ready <- addr }
	go func() { ended <- ledger.Run(ctx, config) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Errorf("the ledger ended with: %v", err)
		}
	})
	select {
	case addr := <-ready:
		t.Cleanup(stop)
		c := dial(t, addr, config.ServiceToken)
		c.stop = stop
		return c
	case err := <-ended:
		t.Fatalf("the ledger did not start: %v", err)
		return nil
	}
}

func dial(t testing.TB, addr, token string) *client {
	t.Helper()
	conn, err := service.Dial(service.Target{Addrs: []string{addr}, Token: token})
	check(t, err)
	t.Cleanup(conn.Close)
	return &client{LedgerServiceClient: ledgerv1.NewLedgerServiceClient(conn), t: t, conn: conn, addr: addr}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func wantReason(t testing.TB, err error, want string) {
	t.Helper()
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok && info.GetReason() == want {
			return
		}
	}
	t.Errorf("got the error %v, want the reason %s", err, want)
}

// idAt returns a fresh id with another time than now.
func idAt(offset time.Duration) []byte {
	return append(timeid.Floor(time.Now().Add(offset))[:6], timeid.New()[6:]...)
}

func withID(id []byte, op *operation) *operation {
	return &operation{Id: id, Reference: op.GetReference(), Kind: op.GetKind()}
}

func grant(account string, cents int64) *operation {
	transfer := &ledgerv1.Transfer{Account: account, AmountCents: cents}
	return &operation{Id: timeid.New(), Kind: &ledgerv1.Operation_Transfer{Transfer: transfer}}
}

func refill(account string, cents, below int64) *operation {
	op := grant(account, cents)
	op.GetTransfer().OnlyBelowCents = &below
	return op
}

func stake(wager []byte, account string, cents int64) *operation {
	stake := &ledgerv1.Stake{WagerId: wager, Account: account, AmountCents: cents}
	return &operation{Id: timeid.New(), Kind: &ledgerv1.Operation_Stake{Stake: stake}}
}

func settle(wager []byte, staked, payout int64) *operation {
	settle := &ledgerv1.Settle{WagerId: wager, StakedCents: staked, PayoutCents: payout}
	return &operation{Id: timeid.New(), Kind: &ledgerv1.Operation_Settle{Settle: settle}}
}

func (c *client) try(ops ...*operation) ([]*ledgerv1.Answer, error) {
	response, err := c.Apply(c.t.Context(), &ledgerv1.ApplyRequest{Operations: ops})
	return response.GetAnswers(), err
}

// accept applies operations that must all be accepted.
func (c *client) accept(ops ...*operation) {
	c.t.Helper()
	answers, err := c.try(ops...)
	check(c.t, err)
	for i, answer := range answers {
		if answer.GetStatus() != accepted {
			c.t.Fatalf("operation %d, %v: %v", i, ops[i], answer)
		}
	}
}

// step is an operation and the answer that it must get.
type step struct {
	op      *operation
	status  ledgerv1.Status
	balance int64
}

// expect applies steps in one call.
func (c *client) expect(steps ...step) {
	c.t.Helper()
	var ops []*operation
	for _, step := range steps {
		ops = append(ops, step.op)
	}
	answers, err := c.try(ops...)
	check(c.t, err)
	for i, step := range steps {
		if answers[i].GetStatus() != step.status || answers[i].GetBalanceCents() != step.balance {
			c.t.Errorf("step %d, %v: got %v, want %v with %d", i, step.op.GetKind(), answers[i], step.status, step.balance)
		}
	}
}

func (c *client) wantBalances(want map[string]int64) {
	c.t.Helper()
	request := &ledgerv1.GetBalancesRequest{}
	var cents []int64
	for account, balance := range want {
		request.Accounts, cents = append(request.Accounts, account), append(cents, balance)
	}
	response, err := c.GetBalances(c.t.Context(), request)
	check(c.t, err)
	if !slices.Equal(response.GetBalancesCents(), cents) {
		c.t.Errorf("%v hold %v, want %v", request.GetAccounts(), response.GetBalancesCents(), cents)
	}
}

func (c *client) audit() *ledgerv1.AuditResponse {
	c.t.Helper()
	report, err := c.Audit(c.t.Context(), &ledgerv1.AuditRequest{})
	check(c.t, err)
	return report
}

func (c *client) wantAudit(open, settled, playersNet int64) {
	c.t.Helper()
	if r := c.audit(); !r.GetOk() || r.GetOpenWagers() != open || r.GetSettledWagers() != settled || r.GetPlayersNetCents() != playersNet {
		c.t.Errorf("audit: %v, want it ok with %d open, %d settled and a net of %d", r, open, settled, playersNet)
	}
}

func (c *client) info() *ledgerv1.GetInfoResponse {
	c.t.Helper()
	info, err := c.GetInfo(c.t.Context(), &ledgerv1.GetInfoRequest{})
	check(c.t, err)
	return info
}

// issue returns a client with a named token.
func (c *client) issue(name string, scopes ...ledgerv1.Scope) *client {
	c.t.Helper()
	issued, err := c.IssueToken(c.t.Context(), &ledgerv1.IssueTokenRequest{Token: &ledgerv1.Token{Name: name, Scopes: scopes}})
	check(c.t, err)
	return dial(c.t, c.addr, issued.GetSecret())
}

// watch opens a feed, and returns a function that reads at least n more entries from it.
func (c *client) watch(request *ledgerv1.WatchEntriesRequest) func(n int) ([]*ledgerv1.Entry, error) {
	c.t.Helper()
	feed, err := c.WatchEntries(c.t.Context(), request)
	check(c.t, err)
	return func(n int) (entries []*ledgerv1.Entry, err error) {
		for len(entries) < n && err == nil {
			var response *ledgerv1.WatchEntriesResponse
			response, err = feed.Recv()
			entries = append(entries, response.GetEntries()...)
		}
		return entries, err
	}
}

// openDatabase reaches behind a ledger, to its tables.
func openDatabase(t testing.TB, config ledger.Config) *sql.DB {
	t.Helper()
	driver, address := "sqlite", filepath.Join(config.Data, "ledger.db")+"?_pragma=busy_timeout(10000)"
	if config.Database != "" {
		driver, address = "pgx", config.Database+"&search_path=ledger"
	}
	db, err := sql.Open(driver, address)
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	return db
}

func execute(t testing.TB, db *sql.DB, statements string) {
	t.Helper()
	if _, err := db.ExecContext(t.Context(), statements); err != nil {
		t.Fatalf("%s: %v", statements, err)
	}
}

func player(n int) string { return fmt.Sprintf("player/%026d", n) }
