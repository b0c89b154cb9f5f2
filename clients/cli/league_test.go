package cli_test

import (
	"slices"
	"testing"

	"github.com/feltwire/feltwire/clients/cli/internal/termtest"
)

func (p player) screen(args ...string) *termtest.Terminal {
	return termtest.Start(p.t, termtest.Options{}, slices.Concat(args, p.args)...)
}

func TestLeagueCommands(t *testing.T) {
	p := newPlayer(t)
	contains(t, p.run("", "league", "list"), "no leagues yet")
	contains(t, p.run("", "league", "create", "Blitz", "--players", "3", "--rounds", "7"), "for 3 players", "7 rounds", "play --league blitz")
	expect(t, last(p.objects("", "league", "show", "blitz")), object{"players": 3, "matches": 0})
	contains(t, p.run("", "league", "list", "--lang", "ko"), "blitz", "리그")
	p.fails(2, "2 to 7 players", "league", "create", "other", "--players", "8")
	p.fails(2, "unknown flag: --buy-in", "league", "create", "other", "--buy-in", "5")
	p.fails(2, "no league named", "league", "show", "other")
	p.fails(2, "nobody named", "league", "matches", "blitz", "--player", "kim")
	p.fails(2, "--practice cannot go with --league", "play", "--league", "blitz", "--practice")
	p.run("", "match", "create", "cup")
	p.fails(2, "no league named", "play", "--league", "cup")
	contains(t, p.run("", "account"), "with 1,000 chips")
	contains(t, p.run("", "league", "delete", "blitz"), "was deleted")
}

func TestQuittingARatedMatchLosesIt(t *testing.T) {
	p := newPlayer(t)
	p.run("", "league", "create", "blitz", "--players", "2", "--clock", "5m")
	quitter := p.screen("play", "--league", "blitz")
	quitter.Wait("Looking for opponents", "counts as a loss")
	rival := p.screen("play", "--league", "blitz", "--name", "rival")
	quitter.Wait("Round 1 of 10")
	rival.Wait("Round 1 of 10")
	answer(quitter, "q", "Press q again")
	answer(quitter, "q", "counts as a loss.", "950 (-50).")
	rival.Wait(`You won "blitz:1"! Your rating is now 1024 (+24).`)

	contains(t, p.run("", "league", "show", "blitz"), "rival", "950 (200)", "Timeouts")
	contains(t, p.run("", "league", "matches", "blitz"), "blitz:1", "2/2", "950 (-50)", "left")
	contains(t, p.run("", "match", "replay", "blitz:1"), "no round of this match", "rival")

	p.run("", "league", "create", "unplayed")
	leagues := last(p.objects("", "account", "export"))["leagues"].([]any)
	if len(leagues) != 1 {
		t.Fatalf("the export has the leagues %v, want one", leagues)
	}
	expect(t, leagues[0].(object), object{"league": "blitz", "rank": 2, "rating": 950, "matches": 1})
	expect(t, leagues[0].(object)["history"].([]any)[0].(object), object{"match": "blitz:1", "rating": 950})
}

func TestAPlayerAtAnotherTableIsToldThatTheirMatchHasStarted(t *testing.T) {
	p := newPlayer(t)
	p.run("", "match", "create", "cup", "--players", "2", "--clock", "5m")
	entering := p.screen("play", "--match", "cup", "--buy-in", "50")
	entering.Wait("1 of 2 have entered")
	quit(t, entering)
	elsewhere := p.screen("play")
	elsewhere.Wait("950")
	p.screen("play", "--match", "cup", "--buy-in", "50", "--name", "rival")
	elsewhere.Wait("Your match has started!", "play --match cup")
}
