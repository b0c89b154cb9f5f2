package club

import (
	"fmt"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/narration/text"
)

func TestALargeLeagueTagsOnlyTheNamesThatReadAlike(t *testing.T) {
	words, err := text.New("en")
	if err != nil {
		t.Fatal(err)
	}
	ratings := Ratings{You: &Rated{Name: "ａ Ｄa", Tag: "own", Own: true}}
	for i, name := range []string{"Ada", "ΟΔΟΣ", "οδος", "Isa", "ısa"} {
		ratings.Standings = append(ratings.Standings, Rated{Name: name, Tag: fmt.Sprint("t", i)})
	}
	for i := range 5000 {
		ratings.Standings = append(ratings.Standings, Rated{Name: fmt.Sprint("bot-", i), Tag: fmt.Sprint("b", i)})
	}
	var tags []string
	for _, line := range ratings.Lines(words) {
		if _, tagged, found := strings.Cut(line, "#"); found && !strings.Contains(line, "Player") {
			tags = append(tags, strings.Fields(tagged)[0])
		}
	}
	if got := strings.Join(tags, " "); got != "t0 t1 t2 own" {
		t.Errorf("the tags on show are %s", got)
	}
}
