package upgrade

import (
	"archive/zip"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var (
	releaseName   = flag.String("add", "", "write testdata/NAME.zip and the list of flags, from -binary")
	releaseBinary = flag.String("binary", "", "the build of the release to -add")
)

const (
	backupDir    = "backup"
	appTokenFile = "app.token"
	challenge    = "--rules low-ace --set bankroll=10 --set goal=1000"
)

// TestWriteBaseline is the part of `make baseline` that runs the release.
func TestWriteBaseline(t *testing.T) {
	if *releaseName == "" {
		t.Skip("only make baseline runs this")
	}
	released := testbin.Binary(*releaseBinary)
	data := leaveMidHand(t, released)
	text, err := json.MarshalIndent(playOn(t, released, copyOf(t, os.DirFS(data))), "", " ")
	check(t, err)
	check(t, os.WriteFile(filepath.Join(data, stepsFile), text, 0o600))

	file, err := os.OpenFile(filepath.Join("testdata", *releaseName+".zip"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	check(t, err)
	archive := zip.NewWriter(file)
	check(t, archive.AddFS(os.DirFS(data)))
	check(t, archive.Close())
	check(t, file.Close())
	check(t, os.WriteFile(flagsFile, []byte(listFlags(t, released, nil)), 0o644))
}

// leaveMidHand returns the data folder of a server that was killed with a round of each kind open. It holds a backup too.
func leaveMidHand(t *testing.T, released testbin.Binary) string {
	data := t.TempDir()
	server := released.Start(t, "serve", "--listen", "127.0.0.1:0", "--data", data)
	for _, s := range []step{
		{Args: "bot --name graded --practice --grade --strategy dealer --rounds 1000"},
		{Args: "bot --name ann --table lounge --rules vegas --rounds 2"},
		{Args: "bot --name ann --table side --rules side-bets --side pairs --strategy dealer --rounds 60"},
		{Args: "bot --name ann --game ladder --strategy greedy --rounds 1"},
		{Args: "bot --name ann --game summit --strategy greedy --rounds 1"},
		{Args: "bot --name bo --set charlie=5 --strategy dealer --rounds 60"},
		{Args: "match create cup --name bo --players 2 --rounds 2 --buy-in 10 --set charlie=5"},
		{Args: "bot --name duel --bots 2 --match cup"},
		{Args: "match create slow --name bo --players 2 --rounds 200 --buy-in 10 --clock 168h --rules side-bets"},
		{Args: "drill --name ann --seed 1", Input: "hit\nstand\n"},
		{Args: "admin grant ann 12.50"},
		{Args: "play --name ann", Input: strings.Repeat("bet 10\ndecline\nstand\n", 3) + "bet 20\n"},
		{Args: "play --name ann --rules side-bets", Input: "bet 10 pairs 5\n"},
		{Args: "play --name ann " + challenge, Input: "bet 5\n"},
		{Args: "play --name ann --game ladder", Input: "bet 10\n"},
		{Args: "play --name ann --game summit", Input: "bet 10\n"},
		{Args: "stats --name bo"}, // which waits for the records
	} {
		s.run(t, released, data)
	}
	client, err := sdk.Dial(server.Addr)
	check(t, err)
	startSlowMatch(t, client)
	addApp(t, client, step{Args: "admin app chat"}.run(t, released, data).(fields)["token"].(string), data)
	check(t, client.Close())
	released.Run(t, "", "backup", filepath.Join(data, backupDir), "--data", data)
	server.Kill() // so that the journal and the write-ahead logs are in the folder too
	if books := (step{Args: "audit"}).run(t, released, copyOf(t, os.DirFS(data))); !covers(books, fields{"open_wagers": 7.0}) {
		t.Fatalf("a deal ended its round at once, so try again: %v", books)
	}
	return data
}

func startSlowMatch(t *testing.T, client *sdk.Client) {
	for _, name := range []string{"cy", "di"} {
		entrant, err := client.Dealer().Register(t.Context(), &dealerv1.RegisterRequest{Name: name})
		check(t, err)
		_, err = client.WithToken(entrant.GetToken()).Dealer().EnterMatch(t.Context(), &dealerv1.EnterMatchRequest{Name: "slow"})
		check(t, err)
	}
}

// addApp saves an app's token, and gives it the user "u1" and the table "general".
func addApp(t *testing.T, client *sdk.Client, token, data string) {
	check(t, os.WriteFile(filepath.Join(data, appTokenFile), []byte(token), 0o600))
	app := client.WithToken(token).Dealer()
	_, err := app.EnsurePlayer(t.Context(), &dealerv1.EnsurePlayerRequest{UserId: "u1", Name: "dee"})
	check(t, err)
	_, err = app.CreateTable(t.Context(), &dealerv1.CreateTableRequest{Name: "general"})
	check(t, err)
}

// playOn finishes the open rounds, and returns each step with what the release printed.
// Each card that they deal is from a shoe in the folder, so they print the same every time.
func playOn(t *testing.T, released testbin.Binary, data string) []step {
	var everyCard strings.Builder
	for _, rank := range strings.Repeat("AKQJT98765432", 4) {
		for _, suit := range "shdc" {
			everyCard.WriteString("play " + string(rank) + string(suit) + "\n")
		}
	}
	steps := []step{
		{Args: "audit"}, {Args: "history --name ann"}, {Args: "history --name bo"}, {Args: "drill --name ann"},
		{Args: "leaders"}, {Args: "match show cup --name bo"},
		{Args: "play --name ann", Input: "decline\nhit\nstand\n"},
		{Args: "play --name ann --rules side-bets", Input: "decline\nhit\nstand\n"},
		{Args: "play --name ann " + challenge, Input: "hit\nstand\n"},
		{Args: "play --name ann --game ladder", Input: everyCard.String()},
		{Args: "play --name ann --game summit", Input: everyCard.String()},
		{Args: "verify --name ann"}, {Args: "verify --name bo"},
	}
	for i, s := range steps {
		steps[i].Want = s.run(t, released, data)
	}
	// The match's clock runs out some time after the release, so these print less that stays the same.
	for _, s := range []step{
		{Args: "match show slow --name bo", Want: fields{"pool": 20.0, "standings": []any{fields{}, fields{}}}},
		{Args: "admin cancel-match slow", Want: fields{}},
		{Args: "bot --name ann --table side --side pairs --rounds 5", Want: fields{"rounds": 5.0, "errors": 0.0}},
	} {
		s.check(t, released, data)
		steps = append(steps, s)
	}
	return steps
}
