package upgrade

import (
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"google.golang.org/protobuf/types/known/durationpb"
	_ "modernc.org/sqlite"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// The release let anybody enter an app's match. These statements make its running match "slow" the app's, and then its entrants too.
const (
	appMadeTheMatch  = "UPDATE matches SET creator = (SELECT id FROM apps) WHERE name = 'slow';"
	entrantsAreUsers = "UPDATE players SET app_id = (SELECT id FROM apps), user_id = CAST(name AS BLOB) WHERE name IN ('cy', 'di');"
)

// serveWithApp upgrades the folder of the last release that had no namespaces, after some changes to it.
func serveWithApp(t *testing.T, changes string) (data string, app, stranger dealerv1.DealerServiceClient) {
	t.Helper()
	data, _ = openFixture(t, filepath.Join("testdata", "b74aaaa.zip"))
	db, err := sql.Open("sqlite", filepath.Join(data, "dealer.db"))
	check(t, err)
	_, err = db.ExecContext(t.Context(), changes)
	check(t, err)
	check(t, db.Close())
	token, err := os.ReadFile(filepath.Join(data, appTokenFile))
	check(t, err)
	client, err := sdk.Dial(testbin.Start(t, "serve", "--listen", "127.0.0.1:0", "--data", data).Addr)
	check(t, err)
	t.Cleanup(func() { check(t, client.Close()) })
	eve, err := client.Dealer().Register(t.Context(), &dealerv1.RegisterRequest{Name: "eve"})
	check(t, err)
	return data, client.WithToken(string(token)).Dealer(), client.WithToken(eve.GetToken()).Dealer()
}

func TestAnAppKeepsItsTablesMatchesAndChanges(t *testing.T) {
	t.Parallel()
	data, app, stranger := serveWithApp(t, appMadeTheMatch+entrantsAreUsers)
	tables, err := app.ListTables(t.Context(), &dealerv1.ListTablesRequest{})
	if err != nil || len(tables.GetTables()) != 1 || tables.GetTables()[0].GetName() != "general" {
		t.Fatalf("the app's tables are %v: %v", tables, err)
	}
	changes, err := app.ListChanges(t.Context(), &dealerv1.ListChangesRequest{})
	if all := changes.GetChanges(); err != nil || len(all) != 5 || all[4].GetUserId() != "u1" { // Three have starting chips, and two a buy-in.
		t.Fatalf("the app's changes are %v: %v", changes, err)
	}
	for _, join := range []*dealerv1.Join{{Table: "general"}, {Match: "slow"}} {
		turnedAway, err := stranger.Act(t.Context(), &dealerv1.ActRequest{Join: join})
		if err != nil || turnedAway.GetEvents()[0].GetRefusal() == nil {
			t.Errorf("a stranger's %v got %v: %v", join, turnedAway, err)
		}
		join.PlayerId = changes.GetChanges()[0].GetPlayerId()
		seated, err := app.Act(t.Context(), &dealerv1.ActRequest{Join: join, Wait: &durationpb.Duration{}})
		if err != nil || !slices.ContainsFunc(seated.GetEvents(), func(e *dealerv1.Event) bool { return e.GetSnapshot() != nil }) {
			t.Errorf("the app's %v got %v: %v", join, seated, err)
		}
	}
	listed := step{Args: "admin tables"}.run(t, testbin.Current(t), data).(fields)["tables"].([]any)
	step{Args: "admin close " + listed[len(listed)-1].(string), Want: fields{}}.check(t, testbin.Current(t), data)
	if tables, err = app.ListTables(t.Context(), &dealerv1.ListTablesRequest{}); err != nil || len(tables.GetTables()) > 0 {
		t.Errorf("after the operator closed the last of %v, the app has %v: %v", listed, tables, err)
	}
	db, err := sql.Open("sqlite", filepath.Join(data, "dealer.db"))
	check(t, err)
	var heats int
	check(t, db.QueryRowContext(t.Context(), "SELECT count(*) FROM tables WHERE CAST(key AS TEXT) LIKE 'match/slow%'").Scan(&heats))
	if check(t, db.Close()); heats != 1 {
		t.Errorf("the match has %d tables, and should have kept its one", heats)
	}
}

func TestAnAppsMatchWithOutsidersIsRefunded(t *testing.T) {
	t.Parallel()
	data, app, _ := serveWithApp(t, appMadeTheMatch)
	found, err := app.GetMatch(t.Context(), &dealerv1.GetMatchRequest{Name: "slow"})
	if err != nil || found.GetMatch().GetState() != dealerv1.MatchState_MATCH_STATE_CANCELLED {
		t.Fatalf("the match is %v: %v", found, err)
	}
	_, err = app.CancelMatch(t.Context(), &dealerv1.CancelMatchRequest{Name: "slow"}) // It returns once the refunds are paid.
	check(t, err)
	step{Args: "audit", Want: fields{"ok": true, "open_wagers": 5.0}}.check(t, testbin.Current(t), data)
}
