package skill

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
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

func newKeeper(t *testing.T, beforeWrite func() error, players ...string) *Keeper {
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
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	return New(hooked{db, beforeWrite})
}

const key = "blackjack classic"

// play adds rounds of one decision each, which is a mistake if it costs anything.
func play(k *Keeper, player string, lostBets float64, rounds int) {
	grade := &dealerv1.Grade{Decisions: 1, LostBets: lostBets}
	if lostBets > 0 {
		grade.Mistakes = []*blackjackv1.Mistake{{Hand: "hard 12", Count: 1, LostBets: lostBets}}
	}
	for range rounds {
		k.Add(player, key, grade)
	}
}

func wantMistakes(t *testing.T, k *Keeper, player string, want int64) {
	t.Helper()
	grade, err := k.Skill(t.Context(), player, key)
	if err != nil || grade.Skill.Rounds != want || len(grade.Mistakes) != 1 || grade.Mistakes[0].Count != want {
		t.Errorf("got %v, %v, want the same mistake in each of %d rounds", grade, err, want)
	}
}

func TestLeadersAreRankedByValueLostAndPaged(t *testing.T) {
	k := newKeeper(t, func() error { return nil }, "timid", "counter", "wary", "new")
	play(k, "timid", 0.26, leaderRounds)
	play(k, "counter", -0.01, leaderRounds)
	play(k, "wary", 0.07, 3*leaderRounds)
	play(k, "new", 0, leaderRounds-1)

	var pages []string
	for request := (&dealerv1.ListLeadersRequest{PageSize: 2}); ; {
		page, err := k.Leaders(t.Context(), "", key, request)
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
	if want := []string{"1 counter -1;2 wary 7;", "3 timid 26;"}; !slices.Equal(pages, want) {
		t.Errorf("got %q, want %q", pages, want)
	}
	for _, bad := range []*dealerv1.ListLeadersRequest{{PageSize: -1}, {PageSize: maxPageSize + 1}, {PageToken: "-1"}} {
		if _, err := k.Leaders(t.Context(), "", key, bad); !refusal.Is(err, dealerv1.Reason_REASON_BAD_REQUEST) {
			t.Errorf("%v gets %v", bad, err)
		}
	}
}

func TestGradesOutlastAFailingStore(t *testing.T) {
	var mended atomic.Bool
	away := errors.New("the disk is away")
	k := newKeeper(t, func() error {
		if mended.Load() {
			return nil
		}
		return away
	}, "ann")
	play(k, "ann", 0.5, 3)
	if _, err := k.Skill(t.Context(), "ann", key); !errors.Is(err, away) {
		t.Errorf("got %v", err)
	}
	mended.Store(true)
	wantMistakes(t, k, "ann", 3)
}

func TestATableNeverWaitsForTheDatabaseAndLosesNoRound(t *testing.T) {
	writing, release := make(chan struct{}, 2), make(chan struct{})
	k := newKeeper(t, func() error {
		writing <- struct{}{}
		<-release
		return nil
	}, "ann")
	play(k, "ann", 0.5, 1)
	stored := make(chan error)
	go func() { stored <- k.Store(t.Context()) }()
	<-writing
	play(k, "ann", 0.5, 100_000)
	close(release)
	if err := <-stored; err != nil {
		t.Fatal(err)
	}
	wantMistakes(t, k, "ann", 100_001)
}
