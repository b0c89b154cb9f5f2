// Package docs runs the commands that the manual shows, and checks its links.
//
// In a ```console block, a line that starts with "$ " is a command, and may go on after a backslash. The other lines
// are its standard output, where "..." stands for any text, and a line of "..." alone for any lines. A page's blocks
// share one fresh data folder and one working folder.
package docs

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func pages(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(testbin.Root(), "docs", "*.md"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no pages: %v", err)
	}
	texts := map[string]string{}
	for _, path := range append(paths, filepath.Join(testbin.Root(), "README.md"), filepath.Join(testbin.Root(), "CHANGELOG.md")) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
	}
	return texts
}

type example struct{ command, output string }

var consoleBlock = regexp.MustCompile("(?ms)^```console\n(.*?)^```$")

func examples(page string) (found []example) {
	for _, block := range consoleBlock.FindAllStringSubmatch(page, -1) {
		for _, text := range strings.Split("\n"+block[1], "\n$ ")[1:] {
			command, output, _ := strings.Cut(strings.ReplaceAll(text, "\\\n", " "), "\n")
			found = append(found, example{command, output})
		}
	}
	return found
}

var trailingSpace = regexp.MustCompile(`(?m)[ \t]+$`)

func matches(shown, got string) bool {
	var pattern strings.Builder
	for line := range strings.Lines(tidy(shown)) {
		if line == "...\n" {
			pattern.WriteString(`(?s:.*\n)?`)
		} else {
			pattern.WriteString(strings.ReplaceAll(regexp.QuoteMeta(line), `\.\.\.`, ".*"))
		}
	}
	return regexp.MustCompile(`^` + pattern.String() + `$`).MatchString(tidy(got))
}

func tidy(text string) string {
	return strings.Trim(trailingSpace.ReplaceAllString(text, ""), "\n") + "\n"
}

func TestMatchingIsExactButForEllipses(t *testing.T) {
	for _, c := range []struct {
		shown, got string
		want       bool
	}{
		{"a\nb", "a \nb\n", true}, {"a\n...\nd", "a\nb\nc\nd\n", true}, {"a\n...", "a\n", true}, {"a ... c", "a b c\n", true},
		{"a", "a\nb\n", false}, {"a...c", "a\nc\n", false}, {"a.c", "abc\n", false}, {"", "a\n", false},
	} {
		if matches(c.shown, c.got) != c.want {
			t.Errorf("matches(%q, %q) is not %v", c.shown, c.got, c.want)
		}
	}
}

var notFound = regexp.MustCompile(`\S+: command not found`)

func TestCommandsPrintWhatTheManualShows(t *testing.T) {
	for path, page := range pages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			env := append(os.Environ(), "FELTWIRE_DATA="+t.TempDir(), "LC_ALL=C.UTF-8",
				"PATH="+filepath.Dir(testbin.Path(t))+string(filepath.ListSeparator)+os.Getenv("PATH"))
			for _, shown := range examples(page) {
				var stderr bytes.Buffer
				cmd := exec.CommandContext(t.Context(), testbin.Need(t, "bash"), "-c", shown.command)
				cmd.Dir, cmd.Env, cmd.Stderr = dir, env, &stderr
				out, err := cmd.Output()
				if missing := notFound.FindString(stderr.String()); missing != "" {
					testbin.Missing(t, missing)
				}
				if err != nil || !matches(shown.output, string(out)) {
					t.Errorf("$ %s\nended with error %v, and printed\n%s\nand on standard error\n%s\nThe page shows\n%s",
						shown.command, err, out, &stderr, shown.output)
				}
			}
		})
	}
}

var localLink = regexp.MustCompile(`\]\(([^):#]+)(?:#[^)]*)?\)`)

func TestLinksLeadSomewhereAndEveryPageIsListed(t *testing.T) {
	all := pages(t)
	readme := all[filepath.Join(testbin.Root(), "README.md")]
	for path, page := range all {
		for _, link := range localLink.FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s: %v", filepath.Base(path), err)
			}
		}
		if name := filepath.Base(path); name != "README.md" && !strings.Contains(readme, name+")") {
			t.Errorf("the README does not list %s", name)
		}
	}
}

func TestTheManualStaysShort(t *testing.T) {
	const mostPages, mostWords = 20, 28_000
	all, words := pages(t), 0
	for _, page := range all {
		words += len(strings.Fields(page))
	}
	if len(all) > mostPages || words > mostWords {
		t.Errorf("the written manual has %d pages and %d words, and may have %d and %d", len(all), words, mostPages, mostWords)
	}
}
