package cli_test

import (
	"bufio"
	"fmt"
	"strings"
	"testing"
)

// elsewhere is another device at the same dealer.
func (p player) elsewhere() player {
	return player{p.t, append([]string{"--data", p.t.TempDir()}, p.args[2:]...)}
}

func (p player) fails(code int, want string, args ...string) {
	p.t.Helper()
	if _, errs, got := p.try("", args...); got != code || !strings.Contains(errs, want) {
		p.t.Errorf("%q: got exit %d and %q, want %d and %q", args, got, errs, code, want)
	}
}

func TestStatsBoardAndTheDrillOfAHabit(t *testing.T) {
	p := newPlayer(t)
	contains(t, p.run("", "stats"), "You have no record yet")
	played := last(p.objects(strings.Repeat("bet 1\nstand\n", 50), "play", "--rules", "low-ace", "--set", "decks=2"))
	stats := last(p.objects("", "stats"))
	expect(t, stats, object{"rounds": 50, "net": played["net"], "decisions": 50})
	habit := stats["habits"].([]any)[0].(object)
	contains(t, p.run("", "stats"), "not Stand", habit["drill"].(string), "Blackjack: 50 rounds")
	p.run("", "stats", "--lang", "ja")

	_, rules, _ := strings.Cut(habit["drill"].(string), `" `)
	offline := player{t, p.args[:2]}
	offline.run("", append([]string{"drill", "--hand", habit["hand"].(string)}, strings.Fields(rules)...)...)
	offline.fails(2, "--hand is like", "drill", "--hand", "16")

	board := last(p.objects("", append([]string{"board", "--all-time"}, strings.Fields(rules)...)...))
	expect(t, board["own"].(object), object{"rank": 1, "rounds": 50, "tag": stats["tag"]})
	contains(t, p.run("", "board"), "Nobody has a rank yet")

	p.run("bet 1\nstand\n", "play", "--rules", "plain")
	own := last(p.objects("", "board", "--mine"))["boards"].([]any)
	if len(own) != 2 {
		t.Fatalf("the player is on the boards %v, want two", own)
	}
	expect(t, own[0].(object), object{"name": "plain", "lower_is_better": true})
	expect(t, own[1].(object)["own"].(object), object{"rank": 1, "rounds": 50})
	contains(t, p.run("", "board", "--mine"), "Aces count 1", "2 decks", "Lower is better.")
}

func TestOnePlayerOnTwoDevices(t *testing.T) {
	laptop := newPlayer(t)
	phone := laptop.elsewhere()
	me, stranger := last(laptop.objects("", "rename", "ada")), last(phone.objects("", "account"))
	laptop.run(standing(1), "play", "--name", "ada", "--rules", "low-ace")
	code := fmt.Sprint(last(laptop.objects("", "link"))["code"])
	expect(t, last(phone.objects("", "link", code)), object{"player_id": me["player_id"], "displaced": "unlinked-1"})
	phone.fails(1, "wrong, used", "link", code)
	expect(t, last(phone.objects("", "stats")), object{"name": "ada", "rounds": 1})
	expect(t, last(phone.objects("", "stats", "--name", "unlinked-1")), object{"player_id": stranger["player_id"]})

	export := last(phone.objects("", "account", "export", "--name", "ada"))
	expect(t, export["history"].(object), object{"net": export["stats"].(object)["net"]})
	phone.run("", "account", "sign-out", export["devices"].([]any)[0].(object)["id"].(string))
	laptop.fails(1, "feltwire link CODE", "stats")

	phone.fails(2, "--yes", "account", "delete")
	expect(t, last(phone.objects("", "account", "delete", "--yes")), object{"deleted": me["player_id"]})
	expect(t, last(phone.objects("", "stats", "--name", "ada")), object{"rounds": 0})
}

func TestChatInLineMode(t *testing.T) {
	p := newPlayer(t)
	table := []string{"play", "--name", "sam", "--table", "friday", "--clock", "10m"}
	cmd := p.command("", table...)
	cmd.Stdin = nil
	in, _ := cmd.StdinPipe() // these fail only after Start
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(out)
	await := func(want string) {
		for lines.Scan() {
			if strings.Contains(lines.Text(), "unheard") {
				t.Errorf("a muted player is heard: %s", lines.Text())
			}
			if strings.Contains(lines.Text(), want) {
				return
			}
		}
		t.Fatalf("%q was never said", want)
	}
	fmt.Fprintln(in, "say Hello, World")
	await("sam says: Hello, World")
	namesake := p.elsewhere()
	tag := last(namesake.objects("", "account", "--name", "sam"))["tag"]
	namesake.run("say :nice\n", table...)
	await(fmt.Sprintf("sam#%s sits down", tag))
	await("says: Nicely played!")
	fmt.Fprintln(in, "mute sam")
	await("You will not hear sam.")
	fmt.Fprintln(in, "say unheard")
	fmt.Fprintln(in, "say "+strings.Repeat("x", 201))
	await("1 to 200 characters")
	fmt.Fprint(in, strings.Repeat("say :wow\n", 30))
	await("talking too fast")
	fmt.Fprintln(in, "quit")
	await("0 rounds played")
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}
