package layout

import (
	"bytes"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// A game's own paths have its name in a folder's or the file's name. Every other file that names it must be found and
// changed when a game is added, so there may be only a few.
func TestFewFilesNameSummitOutsideItsOwnPaths(t *testing.T) {
	const most = 15
	source := regexp.MustCompile(`\.(go|tsx?)$`)
	leftOut := regexp.MustCompile(`summit|_test\.go$|\.test\.ts$|^examples/node/types$|(^|/)(\.git|node_modules|gen|dist|tests|testkit)$`)
	root := os.DirFS(testbin.Root())
	var naming []string
	err := fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		switch skipped := leftOut.MatchString(strings.ToLower(path)); {
		case err == nil && skipped && entry.IsDir():
			return fs.SkipDir
		case err != nil || skipped || !source.MatchString(path):
			return err
		}
		text, err := fs.ReadFile(root, path)
		if bytes.Contains(bytes.ToLower(text), []byte("summit")) {
			naming = append(naming, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(naming) > most || !slices.Contains(naming, "internal/games/all/all.go") {
		t.Errorf("at most %d files, with the registry among them, may name Summit, and these %d do:\n%s", most, len(naming), strings.Join(naming, "\n"))
	}
}
