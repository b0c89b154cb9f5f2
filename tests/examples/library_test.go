package examples_test

import (
	"os/exec"
	"regexp"
	"testing"
)

func TestLibrary(t *testing.T) {
	out := output(t, exec.CommandContext(t.Context(), build(t, "library")))
	if !regexp.MustCompile(`^classic decks=2 returns -0\.1789%\n100000 rounds, net -?\d{1,3}(\.5)? chips\n$`).MatchString(out) {
		t.Errorf("it printed %q", out)
	}
}
