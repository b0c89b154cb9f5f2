package skill

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/testkit/reference"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/sqlite"
)

// hooked is a real store whose writes can be held up or failed.
type hooked struct {
	store.Grades
	beforeWrite func() error
}

func (h hooked) AddGrades(ctx context.Context, grades []store.Grade) error {
	if err := h.beforeWrite(); err != nil {
		return err
	}
	return h.Grades.AddGrades(ctx, grades)
}

func newGrader(t *testing.T, beforeWrite func() error, players ...string) *Grader {
	t.Helper()
	db, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "dealer.db"))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range players {
		if _, err := db.AddPlayer(t.Context(), store.Player{ID: name, Name: name, TokenHash: []byte(name)}); err != nil {
			t.Fatal(err)
		}
	}
	g := New(hooked{db, beforeWrite}, slog.New(slog.DiscardHandler))
	t.Cleanup(func() {
		g.Close()
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	return g
}

// standOn offers rounds in which a player stands against a seven.
func standOn(t *testing.T, g *Grader, player, hand string, rounds int) {
	t.Helper()
	rules := reference.Rules(t, "classic")
	stood := []decision{{question: *reference.Question(t, rules, hand, "7"), played: blackjack.Stand}}
	for set := (&ruleSet{*rules, rules.Canonical()}); rounds > 0; rounds-- {
		g.offer(job{playerID: player, rules: set, decisions: stood})
	}
}

func roundsOf(t *testing.T, g *Grader, player string) int64 {
	t.Helper()
	grade, err := g.Skill(t.Context(), player, nil)
	if err != nil {
		t.Fatal(err)
	}
	return grade.GetSkill().GetRounds()
}

func TestLeadersAreRankedByValueLostAndPaged(t *testing.T) {
	g := newGrader(t, func() error { return nil }, "timid", "sound", "wary", "new")
	standOn(t, g, "timid", "T 2", leaderRounds)
	standOn(t, g, "sound", "T 9", leaderRounds)
	standOn(t, g, "wary", "T 6", 3*leaderRounds)
	standOn(t, g, "new", "T 9", leaderRounds-1)

	var pages []string
	for request := (&dealerv1.ListLeadersRequest{PageSize: 2}); ; {
		page, err := g.Leaders(t.Context(), "", request)
		if err != nil {
			t.Fatal(err)
		}
		text := ""
		for _, leader := range page.GetLeaders() {
			text += fmt.Sprintf("%d %s %.0f;", leader.GetRank(), leader.GetName(), leader.GetSkill().GetLostBetsPer_100Rounds())
		}
		if pages, request.PageToken = append(pages, text), page.GetNextPageToken(); request.GetPageToken() == "" {
			break
		}
	}
	if want := []string{"1 sound 0;2 wary 7;", "3 timid 26;"}; !slices.Equal(pages, want) {
		t.Errorf("got %q, want %q", pages, want)
	}
	for _, bad := range []*dealerv1.ListLeadersRequest{{PageSize: -1}, {PageSize: maxPageSize + 1}, {PageToken: "-1"}} {
		if _, err := g.Leaders(t.Context(), "", bad); !refusal.Is(err, dealerv1.Reason_REASON_BAD_REQUEST) {
			t.Errorf("%v gets %v", bad, err)
		}
	}
}

func TestGradesOutlastAFailingStore(t *testing.T) {
	var mended atomic.Bool
	away := errors.New("the disk is away")
	g := newGrader(t, func() error {
		if mended.Load() {
			return nil
		}
		return away
	}, "ann")
	standOn(t, g, "ann", "T 6", 3)
	if _, err := g.Skill(t.Context(), "ann", nil); !errors.Is(err, away) {
		t.Errorf("got %v", err)
	}
	mended.Store(true)
	if rounds := roundsOf(t, g, "ann"); rounds != 3 {
		t.Errorf("%d rounds are graded", rounds)
	}
}

func TestATableNeverWaitsForTheGrader(t *testing.T) {
	writing, release := make(chan struct{}, 1), make(chan struct{})
	g := newGrader(t, func() error {
		select {
		case writing <- struct{}{}:
		case <-release:
		}
		<-release
		return nil
	}, "ann")
	standOn(t, g, "ann", "T 9", 1)
	<-writing
	standOn(t, g, "ann", "T 9", maxQueuedRounds+100)
	close(release)
	if rounds := roundsOf(t, g, "ann"); rounds != 1+maxQueuedRounds {
		t.Errorf("%d rounds are graded", rounds)
	}
}
