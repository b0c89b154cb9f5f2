package games_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func TestVerifyChecksPeopleAndBotsAtBothGames(t *testing.T) {
	data := t.TempDir()
	t.Setenv("FELTWIRE_DATA", data)
	wantJSON(t, `{"verified": 0, "pending": 0, "failed": 0}`, "verify")

	// A line that is not legal is only refused, so these scripts finish their rounds whatever is dealt.
	testbin.Run(t, strings.Repeat("bet 5\nstand\n", 3), "play", "--rules", "plain")
	anyCard := "play " + strings.ReplaceAll(cards.Format(cards.Packs(1)), " ", "\nplay ") + "\n"
	testbin.Run(t, "bet 5\n"+anyCard, "play", "--game", "ladder", "--set", "plays=1")
	wantJSON(t, `{"verified": 4, "pending": 0, "failed": 0, "unnoted": 0, "rounds": 4, "missing_rounds": 0}`, "verify")

	testbin.Run(t, "", "bot", "--rules", "endless", "--rounds", "10", "--bots", "2")
	testbin.Run(t, "", "bot", "--game", "ladder", "--rounds", "2", "--name", "climber")
	wantJSON(t, `{"verified": 2, "unnoted": 2}`, "verify", "--name", "climber")
	export := filepath.Join(t.TempDir(), "evidence.json")
	wantJSON(t, `{"verified": 16, "pending": 0, "failed": 0, "unnoted": 12}`, "verify", "--all", "--export", export)
	for _, script := range []string{"verify.py", "replay.py"} {
		t.Run(script, func(t *testing.T) {
			out, err := exec.Command(testbin.Need(t, "python3"), "-B", "-S", filepath.Join(testbin.Root(), "tools", script), export).CombinedOutput()
			if err != nil || strings.TrimSpace(string(out)) != `{"verified": 16, "pending": 0, "failed": 0}` {
				t.Errorf("%s printed %s, %v", script, out, err)
			}
		})
	}

	// To the client, this is a dealer whose history has other commitments than those that it showed.
	books, _ := filepath.Glob(filepath.Join(data, "fairness", "*"))
	notes, err := os.ReadFile(books[0])
	if err != nil || os.WriteFile(books[0], bytes.ReplaceAll(notes, []byte(`"commitment":"`), []byte(`"commitment":"00`)), 0o600) != nil {
		t.Fatal("the notebook cannot be changed: ", err)
	}
	cmd := exec.Command(testbin.Path(t), "verify")
	out, _ := cmd.Output()
	if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "not the one that you were shown before you bet") ||
		!strings.Contains(string(out), "0 verified, 0 pending, 4 failed") {
		t.Errorf("verify exited with %d, and printed\n%s", cmd.ProcessState.ExitCode(), out)
	}
}

func TestAShoeIsPendingUntilItsPlayerLeaves(t *testing.T) {
	d := startDealer(t)
	s := sit(t, d, &dealerv1.Join{})
	for s.answer(sdk.Bet(100)); s.prompt().GetBet() == nil; {
		s.answer(sdk.Blackjack(s.prompt().GetBlackjack().GetActions()[1])) // stand, or decline
	}
	verify := []string{"verify", "--data", d.data, "--token", d.token}
	wantJSON(t, `{"verified": 0, "pending": 1, "failed": 0}`, verify...)
	s.Leave(0)
	s.await(func(e *dealerv1.Event) bool { return e.GetDetached() != nil })
	wantJSON(t, `{"verified": 1, "pending": 0, "failed": 0}`, verify...)
}
