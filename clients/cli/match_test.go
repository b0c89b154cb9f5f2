package cli_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/cli/internal/termtest"
)

func TestMatchCommands(t *testing.T) {
	p := newPlayer(t)
	name := strings.ToLower(t.Name())
	contains(t, p.run("", "match", "create", name, "--players", "5", "--buy-in", "20"), "0 of 5", "prizes 70 / 30", "play --match "+name)
	expect(t, last(p.objects("", "match", "show", name)), object{"state": "open", "pool": 100})
	contains(t, p.run("", "match", "list", "--lang", "ko"), name, "모집 중")
	p.fails(2, "2 to 49 players", "match", "create", "other", "--players", "1")
	p.fails(2, "--buy-in", "match", "create", "other", "--buy-in", "lots")
	p.fails(2, "no match named", "play", "--match", "other")
	p.fails(2, "--practice cannot go with --match", "play", "--match", name, "--practice")
	expect(t, last(p.objects("", "match", "cancel", name)), object{"state": "cancelled"})
	p.fails(1, "was cancelled", "play", "--match", name)
}

func TestAPersonSeesTheBuyInBeforePayingIt(t *testing.T) {
	p := newPlayer(t)
	p.run("", "match", "create", "cup", "--players", "2", "--buy-in", "1000", "--clock", "168h")
	p.fails(1, "is 1000, not 50, so nothing was paid", "play", "--match", "cup", "--buy-in", "50")
	play := func(flags ...string) *termtest.Terminal {
		return termtest.Start(t, termtest.Options{}, slices.Concat([]string{"play", "--match", "cup"}, flags, p.args)...)
	}
	term := play()
	term.Wait("You have 7 days", "Pay the buy-in of 1,000 chips and enter?")
	answer(term, enter, "nothing was paid")
	contains(t, p.run("", "account"), "with 1,000 chips")

	term = play()
	term.Wait("Pay the buy-in")
	answer(term, "y"+enter, "1 of 2 have entered")
	play("--name", "rival", "--buy-in", "1000").Wait("Round 1 of 10")
	expect(t, last(p.objects("", "match", "show", "cup")), object{"clock_seconds": 604800, "stalled": true})
	contains(t, p.run("", "match", "show", "cup"), "To leave: feltwire match leave cup")
	contains(t, p.run("", "match", "leave", "cup"), "took back 1,000 chips")
}

func TestInAMatchTheHintGivesTheTournamentBet(t *testing.T) {
	p := newPlayer(t)
	p.run("", "match", "create", "duel", "--players", "2", "--rounds", "1", "--buy-in", "0", "--clock", "5m")
	play := func(name string) *termtest.Terminal {
		return termtest.Start(t, termtest.Options{}, slices.Concat([]string{"play", "--match", "duel", "--name", name}, p.args)...)
	}
	first := play("first")
	first.Wait("1 of 2")
	second := play("second")
	first.Wait("Hint")
	answer(first, "200"+enter, "200")
	second.Wait("Hint")
	// One chip less takes the match whenever the rival loses, and still wins something if the rival pushes.
	answer(second, "?", "the rounds left, bet 199.")
}
