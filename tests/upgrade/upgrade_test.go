// Package upgrade holds this checkout to its releases. It opens the data folders that they left mid-hand and plays on,
// and it checks that their commands and flags remain.
//
// Each zip file in testdata is such a folder, with what that release printed when it played on. Never change or remove
// one. `make baseline` adds one.
package upgrade

import (
	"archive/zip"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const stepsFile = "steps.json"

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

// openFixture unpacks a release's data folder, and returns it with the steps that play on from it.
func openFixture(t *testing.T, path string) (data string, steps []step) {
	t.Helper()
	archive, err := zip.OpenReader(path)
	check(t, err)
	data = copyOf(t, archive)
	check(t, archive.Close())
	text, err := os.ReadFile(filepath.Join(data, stepsFile))
	check(t, err)
	check(t, json.Unmarshal(text, &steps))
	return data, steps
}

func TestEveryReleasesFolderOpensMidHandAndPlaysOn(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob(filepath.Join("testdata", "*.zip"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no folders: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			data, steps := openFixture(t, path)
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
