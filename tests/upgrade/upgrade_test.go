// Package upgrade plays the last release against this checkout. It also opens data folders that every release left
// mid-hand, and plays on.
//
// Each zip file in testdata is such a folder, with what that release printed when it played on. Never change or remove
// one. `make baseline` adds one.
package upgrade

import (
	"archive/zip"
	"encoding/json"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const stepsFile = "steps.json"

var add = flag.String("add", "", "write testdata/NAME.zip with the released binary")

// A step is a command, and the last line of its JSON.
type step struct {
	Args, Input string
	Want        any
}

type fields = map[string]any

func (s step) run(t *testing.T, binary testbin.Binary, data string) (got any) {
	t.Helper()
	out := strings.TrimSpace(binary.Run(t, s.Input, append(strings.Fields(s.Args), "--json", "--data", data)...))
	check(t, json.Unmarshal([]byte(out[strings.LastIndexByte(out, '\n')+1:]), &got))
	return got
}

func (s step) check(t *testing.T, binary testbin.Binary, data string) (got any) {
	t.Helper()
	if got = s.run(t, binary, data); !covers(got, s.Want) {
		t.Errorf("%s\n got %v\nwant %v", s.Args, got, s.Want)
	}
	return got
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func copyOf(t *testing.T, files fs.FS) string {
	t.Helper()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, files))
	return dir
}

// covers reports whether got has all that want has. A later release may add fields.
func covers(got, want any) bool {
	switch want := want.(type) {
	case fields:
		have, ok := got.(fields)
		for name, value := range want {
			ok = ok && covers(have[name], value)
		}
		return ok
	case []any:
		items, ok := got.([]any)
		ok = ok && len(items) == len(want)
		for i, value := range want {
			ok = ok && covers(items[i], value)
		}
		return ok
	}
	return got == want
}

func TestEveryReleasesFolderOpensMidHandAndPlaysOn(t *testing.T) {
	if *add != "" {
		writeFixture(t, filepath.Join("testdata", *add+".zip"))
	}
	paths, err := filepath.Glob(filepath.Join("testdata", "*.zip"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no folders: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := zip.OpenReader(path)
			check(t, err)
			data := copyOf(t, archive)
			check(t, archive.Close())
			text, err := os.ReadFile(filepath.Join(data, stepsFile))
			check(t, err)
			var steps []step
			check(t, json.Unmarshal(text, &steps))
			before := step{Args: "history --name ann"}.run(t, testbin.Current(t), data).(fields)
			step{Args: "stats --name ann", Want: fields{"rounds": float64(len(before["rounds"].([]any))), "net": before["net"]}}.check(t, testbin.Current(t), data)
			for _, s := range append(steps,
				step{Args: "bot --name ann --rounds 200", Want: fields{"errors": 0.0}},
				step{Args: "audit", Want: fields{"ok": true, "open_wagers": 0.0}},
			) {
				s.check(t, testbin.Current(t), data)
			}
		})
	}
}

func writeFixture(t *testing.T, path string) {
	const challenge, stand = "--rules low-ace --set bankroll=10 --set goal=1000", "decline\nstand\n"
	data, released := t.TempDir(), testbin.Released(t)
	server := released.Start(t, "serve", "--listen", "127.0.0.1:0", "--data", data)
	for _, s := range []step{
		{Args: "bot --name graded --practice --grade --strategy dealer --rounds 1000"},
		{Args: "bot --name ann --table lounge --rules vegas --rounds 2"},
		{Args: "bot --name ann --game ladder --strategy greedy --rounds 1"},
		{Args: "drill --name ann --seed 1", Input: "hit\nstand\n"},
		{Args: "admin grant ann 12.50"},
		{Args: "play --name ann", Input: strings.Repeat("bet 10\n"+stand, 3) + "bet 20\n"},
		{Args: "play --name ann " + challenge, Input: "bet 5\n"},
		{Args: "play --name ann --game ladder", Input: "bet 10\n"},
	} {
		s.run(t, released, data)
	}
	server.Kill() // so that the journal and the write-ahead logs are in the folder too
	if books := (step{Args: "audit"}).run(t, released, copyOf(t, os.DirFS(data))); !covers(books, fields{"open_wagers": 3.0}) {
		t.Fatalf("a deal ended its round at once, so try again: %v", books)
	}

	// Each card that these deal is from a shoe in the folder, so they print the same every time.
	var everyCard strings.Builder
	for _, rank := range strings.Repeat("AKQJT98765432", 4) {
		for _, suit := range "shdc" {
			everyCard.WriteString("play " + string(rank) + string(suit) + "\n")
		}
	}
	steps := []step{
		{Args: "audit"}, {Args: "history --name ann"}, {Args: "tables"}, {Args: "leaders"}, {Args: "drill --name ann"},
		{Args: "play --name ann", Input: "decline\nhit\nstand\n"},
		{Args: "play --name ann " + challenge, Input: "hit\nstand\n"},
		{Args: "play --name ann --game ladder", Input: everyCard.String()},
		{Args: "verify --name ann"}, {Args: "audit"},
	}
	playedOn := copyOf(t, os.DirFS(data))
	for i, s := range steps {
		steps[i].Want = s.run(t, released, playedOn)
	}
	text, err := json.MarshalIndent(steps, "", " ")
	check(t, err)
	check(t, os.WriteFile(filepath.Join(data, stepsFile), text, 0o600))

	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	check(t, err)
	archive := zip.NewWriter(file)
	check(t, archive.AddFS(os.DirFS(data)))
	check(t, archive.Close())
	check(t, file.Close())
}
