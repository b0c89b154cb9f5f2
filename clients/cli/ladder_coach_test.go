package cli_test

import "testing"

func TestLaddersHintDiscardsAndItsCoachWeighsEachMove(t *testing.T) {
	p := newPlayer(t)
	play := func(input string, flags ...string) []object {
		args := []string{"play", "--game", "ladder", "--set", "plays=2", "--set", "discards=1", "--cards", "Ad Kd Qd 2d 8c 4c 3s 2h"}
		return p.objects("bet 10\n"+input, append(args, flags...)...)
	}
	const best = "discard 8c 4c 3s 2h"
	lines := play("hint\nplay 2d 2h\n", "--coach")
	hint, mistake := named(lines, "hint")[0], named(lines, "mistake")[0]
	expect(t, hint, object{"best": best})
	expect(t, mistake, object{"played": "play 2d 2h", "best": best, "best_chance": hint["chance"]})
	expect(t, named(play(best+"\n", "--coach"), "coach")[0], object{"chance": hint["chance"]})
	if unasked := play("play 2d 2h\n"); len(named(unasked, "mistake"))+len(named(unasked, "coach")) > 0 {
		t.Errorf("without --coach it said %v", unasked)
	}
}
