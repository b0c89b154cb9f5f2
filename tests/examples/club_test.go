package examples_test

import (
	"bufio"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protojson"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const startingCents, bonusCents = 1000_00, 250_00

type totals struct {
	Rounds     int64
	NetCents   int64 `json:"net_cents"`
	BonusCents int64 `json:"bonus_cents"`
}

// club is the example service as a process, and what its users have seen through it.
type club struct {
	*testing.T
	command, env []string
	process      *exec.Cmd
	url          string
	seen         map[string]totals
}

func (c *club) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *club) start() {
	c.Helper()
	c.process = exec.CommandContext(c.Context(), c.command[0], c.command[1:]...)
	c.process.Env = c.env
	stderr, err := c.process.StderrPipe()
	c.check(err)
	c.check(c.process.Start())
	line, _ := bufio.NewReader(stderr).ReadString('\n')
	address, listening := strings.CutPrefix(strings.TrimSpace(line), "listening on ")
	if !listening {
		c.Fatalf("the club said %q", line)
	}
	go io.Copy(io.Discard, stderr) //nolint:errcheck // it ends with the club
	c.url = "http://" + address
}

func (c *club) kill() {
	_ = c.process.Process.Kill() // it may have ended already
	_ = c.process.Wait()
}

func (c *club) request(method, path string, wantStatus int) []byte {
	c.Helper()
	request, err := http.NewRequestWithContext(c.Context(), method, c.url+path, nil)
	c.check(err)
	response, err := http.DefaultClient.Do(request)
	c.check(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if c.check(err); response.StatusCode != wantStatus {
		c.Fatalf("%s: %s %s", path, response.Status, body)
	}
	return body
}

func (c *club) move(user, word string) *dealerv1.Prompt {
	c.Helper()
	prompt := &dealerv1.Prompt{}
	c.check(protojson.Unmarshal(c.request(http.MethodPost, "/users/"+user+"/"+word, http.StatusOK), prompt))
	return prompt
}

// finish stands until the round is over, and notes how the user has fared.
func (c *club) finish(user string, prompt *dealerv1.Prompt) {
	c.Helper()
	for prompt.GetBet() == nil {
		if slices.Contains(prompt.GetBlackjack().GetActions(), blackjackv1.Action_ACTION_DECLINE) {
			prompt = c.move(user, "decline")
		} else {
			prompt = c.move(user, "stand")
		}
	}
	c.seen[user] = totals{c.seen[user].Rounds + 1, prompt.GetBalanceCents() - startingCents - bonusCents, bonusCents}
}

func (c *club) playAround() {
	c.Helper()
	for range 4 {
		for _, user := range []string{"ann", "bo", "철수"} {
			c.finish(user, c.move(user, "bet"))
		}
	}
}

// awaitTotals waits for the feed to show what the users saw. A bonus paid twice, or an entry lost or repeated, never would.
func (c *club) awaitTotals() {
	c.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		var got map[string]totals
		if c.check(json.Unmarshal(c.request(http.MethodGet, "/totals", http.StatusOK), &got)); maps.Equal(got, c.seen) {
			return
		} else if time.Now().After(deadline) {
			c.Fatalf("the club has %+v, and its users saw %+v", got, c.seen)
		}
	}
}

func TestClubKeepsItsTotalsThroughRestarts(t *testing.T) {
	t.Setenv("FELTWIRE_DATA", t.TempDir())
	ledger := testbin.Start(t, "ledger", "--listen", "127.0.0.1:0")
	dealer := testbin.Start(t, "dealer", "--listen", "127.0.0.1:0", "--ledger", ledger.Addr)
	books := filepath.Join(t.TempDir(), "club.json")
	c := &club{
		T: t, seen: map[string]totals{},
		command: []string{build(t, "club"), "-dealer", dealer.Addr, "-ledger", ledger.Addr, "-listen", "127.0.0.1:0", "-books", books},
		env: append(os.Environ(),
			"CLUB_APP_TOKEN="+strings.TrimSpace(testbin.Run(t, "", "admin", "app", "club")),
			"CLUB_LEDGER_TOKEN="+strings.TrimSpace(testbin.Run(t, "", "ledger", "token", "issue", "club", "--scopes", "read,grant"))),
	}
	c.start()
	defer c.kill()
	c.playAround()
	c.awaitTotals()
	c.request(http.MethodPost, "/users/ann/hit", http.StatusBadRequest)
	c.request(http.MethodPost, "/users/ann/dance", http.StatusBadRequest)
	behind, err := os.ReadFile(books)
	c.check(err)

	// It is killed with a hand open, and comes back with books that are a dozen rounds behind.
	c.playAround()
	hand := c.move("ann", "bet")
	for ; hand.GetBet() != nil; hand = c.move("ann", "bet") {
		c.finish("ann", hand)
	}
	c.kill()
	c.check(os.WriteFile(books, behind, 0o600))
	testbin.Run(t, "", "bot", "--rounds", "10") // rounds that are not the club's
	c.start()
	if again := c.move("ann", "look"); !slices.Equal(again.GetBlackjack().GetCards(), hand.GetBlackjack().GetCards()) {
		t.Fatalf("the hand was %v, and is now %v", hand, again)
	}
	c.finish("ann", hand)
	c.move("bo", "leave")
	c.playAround()
	c.awaitTotals()

	ledger.Kill()
	dealer.Kill()
	testbin.Start(t, "ledger", "--listen", ledger.Addr)
	testbin.Start(t, "dealer", "--listen", dealer.Addr, "--ledger", ledger.Addr)
	c.playAround()
	c.awaitTotals()
}
