package cli_test

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestHistory(t *testing.T) {
	p := newPlayer(t)
	contains(t, p.run("", "history"), "You have not played any rounds")
	expect(t, last(p.objects("", "history")), object{"rounds": "[]", "net": 0})
	played := p.objects(standing(22), "play", "--rules", "low-ace", "--table=-a1", "--clock", "10m")

	export := last(p.objects("", "history"))
	rounds := export["rounds"].([]any)
	if expect(t, export, object{"net": last(played)["net"]}); len(rounds) != 22 {
		t.Fatalf("%d rounds in the export", len(rounds))
	}
	expect(t, rounds[0].(object), object{"number": 1, "round": 22, "bet": 10, "rules": "low-ace", "net": last(named(played, "settled"))["net"]})
	if listed := strings.Count(p.run("", "history"), "low-ace"); listed != 20 {
		t.Errorf("%d rounds listed, want 20", listed)
	}

	sheet, err := csv.NewReader(strings.NewReader(p.run("", "history", "--format", "csv", "--limit", "3"))).ReadAll()
	if err != nil || len(sheet) != 4 || sheet[1][1] != "'-a1" {
		t.Errorf("want 3 rounds, with the table's name as text: %q, %v", sheet, err)
	}

	replayed := named(p.objects("", "history", "--replay", "22"), "card")
	if dealt := named(played, "card")[:2]; fmt.Sprint(replayed) != fmt.Sprint(dealt) {
		t.Errorf("the replay deals %v, and the round dealt %v", replayed, dealt)
	}
}

func TestTablesAndWatch(t *testing.T) {
	p := newPlayer(t)
	contains(t, p.run("", "tables"), "No shared table")
	start := func(args ...string) (io.WriteCloser, *bufio.Reader, func() error) {
		cmd := p.command("", args...)
		cmd.Stdin = nil
		in, _ := cmd.StdinPipe() // these fail only after Start
		out, _ := cmd.StdoutPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		lines := bufio.NewReader(out)
		if _, err := lines.ReadString('\n'); err != nil {
			t.Fatalf("%q never began: %v", args, err)
		}
		return in, lines, cmd.Wait
	}
	moves, _, left := start("play", "--name", "ada", "--table", "friday", "--rules", "vegas", "--clock", "10m", "--cards", "Ts 9d Kh 8c")
	table := last(p.objects("", "tables"))["tables"].([]any)[0].(object)
	expect(t, table, object{"name": "friday", "game": "blackjack", "rules": "vegas", "seats": 7, "seats_taken": 1, "practice": true})
	contains(t, p.run("", "tables"), "friday  vegas    1/7  practice")

	_, seen, watched := start("watch", "--table", "friday", "--rounds", "1")
	fmt.Fprint(moves, "bet 10\nstand\nquit\n")
	story, err := io.ReadAll(seen)
	if err != nil || watched() != nil || left() != nil {
		t.Fatalf("a command failed, or %v:\n%s", err, story)
	}
	contains(t, string(story), "ada bets 10.", "ada: 10 of spades, king of hearts. Total 20.", "ada: Beats 17, won 10.", "1 round watched.")
}

func TestDrillSavesProgress(t *testing.T) {
	t.Parallel()
	p := player{t, []string{"--data", t.TempDir()}}
	first := p.objects("s\nwhat\ns\ns\n", "drill", "--seed", "1", "--rules", "plain")
	expect(t, last(first), object{"asked": 3, "asked_ever": 3})
	expect(t, last(p.objects("h\n", "drill", "--rules", "plain")), object{"asked": 1, "asked_ever": 4})
	expect(t, last(p.objects("h\n", "drill", "--rules", "plain", "--name", "grace")), object{"asked_ever": 1})
	expect(t, last(p.objects("99\nx\n", "drill", "count")), object{"asked": 1, "right": 0, "asked_ever": 1})
	if _, errs, code := p.try("", "drill", "count", "--rules", "endless"); code != 2 {
		t.Errorf("exit %d: %s", code, errs)
	}
}

func TestCompletions(t *testing.T) {
	t.Parallel()
	p := player{t, nil}
	contains(t, p.run("", "completion", "bash"), "__start_feltwire")
	contains(t, p.run("", "__complete", "play", "--rules", ""), "vegas", "high-roller")
	contains(t, p.run("", "__complete", "drill", "--lang", ""), "ko", "ja")
}
