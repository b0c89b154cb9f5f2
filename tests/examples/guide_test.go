package examples_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// TestTheGuideLeadsFromABotToARating runs the guide's commands in one shell, with fewer matches.
func TestTheGuideLeadsFromABotToARating(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(filepath.Join(testbin.Root(), path))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	guide, _, _ := strings.Cut(read("docs/bots.md"), "## The bot to beat")
	shown := regexp.MustCompile("(?s)```go\n(.*?)```").FindStringSubmatch(guide)
	if shown == nil || !strings.Contains(read("examples/go/league/main.go"), shown[1]) {
		t.Error("the guide does not show the example's code")
	}
	var script strings.Builder
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(guide, -1) {
		script.WriteString(block[1])
	}
	serve(t)
	testbin.Need(t, "openssl")
	shorter := strings.NewReplacer("bin/mybot", filepath.Join(t.TempDir(), "mybot"), "--matches 3000", "--matches 30", "-matches 50", "-matches 3")
	cmd := exec.CommandContext(t.Context(), testbin.Need(t, "bash"), "-euc", "trap 'kill $(jobs -p) 2>/dev/null; wait' ERR\n"+shorter.Replace(script.String()))
	cmd.Dir, cmd.Env = testbin.Root(), append(os.Environ(), "PATH="+filepath.Dir(testbin.Path(t))+string(filepath.ListSeparator)+os.Getenv("PATH"))
	out := output(t, cmd)
	for _, want := range []string{`mybot +\d+\.\d ± `, `(place \d, rating \d+\n(?s:.*)){3}`, `(?m)^\W*\d .*mybot.* 3\b`} {
		if !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("nothing matches %s in:\n%s", want, out)
		}
	}
}
