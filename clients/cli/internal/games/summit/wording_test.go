package summit

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/cli/internal/termtest"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	telling "github.com/feltwire/feltwire/internal/narration/summit"
	"github.com/feltwire/feltwire/internal/narration/text"
)

func TestEveryItemHasItsOwnTextInEachLanguage(t *testing.T) {
	run := summit.New(summit.Standard(), nil)
	run.Start(1, 0)
	content, marks := summitwire.Content(summit.Standard().Content), summitwire.View(run.State()).GetMarks()
	all := map[string]map[string]string{}
	for _, language := range text.Languages {
		printer, err := text.New(language)
		if err != nil {
			t.Fatal(err)
		}
		w, owners := telling.Wording{Printer: printer}, map[string]string{}
		all[language] = map[string]string{}
		add := func(name, told string) {
			if told == "" || strings.Contains(told, "!!") || owners[told] != "" || language != "en" && w.Name(name) == name {
				t.Errorf("%s, %s: %q, %q; the same text is on %q", language, name, w.Name(name), told, owners[told])
			}
			owners[told], all[language][name] = name, w.Name(name)+": "+told
		}
		for _, joker := range content.GetJokers() {
			add(joker.GetName(), w.Joker(joker))
		}
		for _, boss := range content.GetBosses() {
			add(boss.GetName(), w.Boss(boss))
		}
		for _, charm := range content.GetCharms() {
			add(charm.GetName(), w.Charm(charm, marks))
		}
		for _, deck := range content.GetDecks() {
			add(deck.GetName(), w.Deck(deck))
		}
		for i, change := range content.GetDifficulties() {
			all[language][fmt.Sprint(i+1)] = w.Difficulty(change)
		}
	}
	const golden = "testdata/wording.json"
	got, _ := json.MarshalIndent(all, "", " ")
	if *termtest.Update {
		if err := os.WriteFile(golden, append(got, '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(golden); err != nil || string(want) != string(got)+"\n" {
		t.Errorf("the texts differ from %s: read the change that -update makes (%v)", golden, err)
	}
}
