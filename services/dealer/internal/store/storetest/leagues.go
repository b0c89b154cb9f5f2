package storetest

import (
	"fmt"
	"math"
	"testing"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

func newLeague(name string) store.League {
	return store.League{Name: store.Name{Name: name}, ID: "id of " + name, Creator: "kim", Terms: &dealerv1.MatchTerms{Players: 2}}
}

func leagues(t *testing.T, open Open) {
	s, ctx, limits := open(), t.Context(), store.LeagueLimits{PerCreator: 2, InAll: 5}
	addMatch := func(name string) error {
		return failure(s.AddMatch(ctx, store.Match{Match: &stored.Match{Id: name, Name: name}, DueMs: 1}, store.MatchLimits{PerCreator: 5, InAll: 5}))
	}
	check(addMatch("cup"))
	equal(t, "a match's name", failure(s.AddLeague(ctx, newLeague("cup"), limits)), store.ErrNameTaken)
	blitz, slow := must(s.AddLeague(ctx, newLeague("blitz"), limits)), must(s.AddLeague(ctx, newLeague("slow"), limits))
	equal(t, "a league's name", addMatch("blitz"), store.ErrNameTaken)
	equal(t, "a creator's third", failure(s.AddLeague(ctx, newLeague("more"), limits)), store.ErrTooManyMatches)
	equal(t, "a repeat", must(s.AddLeague(ctx, store.League{Name: blitz.Name, ID: "other", Terms: blitz.Terms}, limits)).ID, blitz.ID)
	equal(t, "from an app", failure(s.League(ctx, store.Name{AppID: "app", Name: "blitz"})), store.ErrNotFound)
	check(s.SetQuickMatch(ctx, slow.ID, true))
	equal(t, "the first listed", must(s.Leagues(ctx, "", 5))[0].ID, slow.ID)
	check(s.TakeQueue(ctx, blitz.ID))
	check(open().TakeQueue(ctx, blitz.ID))
}

func leagueMatches(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	l := must(s.AddLeague(ctx, newLeague("blitz"), store.LeagueLimits{PerCreator: 1, InAll: 1}))
	read := func() []store.Member { return []store.Member{must(s.Member(ctx, "A")), must(s.Member(ctx, "B"))} }
	m := store.Match{Match: &stored.Match{Id: "1", LeagueId: l.ID, ProgressMs: 77}, DueMs: 1}
	for id, name := range map[string]string{"A": "ann", "B": "bob"} {
		member := store.Member{Member: &stored.Member{Name: name}, ID: id, LeagueID: l.ID, PlayerID: name, EnteredMs: 5}
		check(s.PutMember(ctx, member))
		equal(t, "adding twice", s.PutMember(ctx, member), store.ErrFenced)
	}
	m.Members = read()
	for _, member := range m.Members {
		m.Entrants = append(m.Entrants, &stored.Entrant{MemberId: member.ID, PlayerId: member.PlayerID, Name: member.Name})
	}
	started := must(s.StartMatch(ctx, l, m))
	equal(t, "starting from the same entries", failure(s.StartMatch(ctx, l, m)), store.ErrFenced)
	equal(t, "the match, and a member", fmt.Sprint(started.Name, " ", read()[1].EnteredMs, read()[1].LastMatch), "blitz:1 0 1")
	equal(t, "plain matches, and all", [2]int{len(must(s.Matches(ctx, "", 5))), len(must(s.AllMatches(ctx, 5)))}, [2]int{0, 1})
	equal(t, "ranked before any match ends", must(s.CountRanked(ctx, l.ID)), 0)

	started.DueMs = 0
	equal(t, "ending it with outdated members", s.PutMatch(ctx, started, 0), store.ErrFenced)
	started.Members = read()
	for i := range started.Members {
		started.Members[i].Matches, started.Members[i].Rating = 1, float64(900+200*i)
	}
	check(s.PutMatch(ctx, started, 0))
	started.Members = read()
	equal(t, "ending it twice", s.PutMatch(ctx, started, 0), store.ErrFenced)
	equal(t, "the best", must(s.Ranked(ctx, l.ID, 0, 1))[0].Name, "bob")
	equal(t, "the other's rank", must(s.Rank(ctx, read()[0])), 2)
	equal(t, "her results", must(s.Results(ctx, "A")), []store.Result{{Number: 1, FinishedMs: 77, Rating: 900}})

	check(s.Erase(ctx, []string{"ann"}))
	listed := must(s.LeagueMatches(ctx, l.ID, "B", math.MaxInt64, 5))
	equal(t, "who is named", listed[0].Entrants[0].PlayerId+listed[0].Entrants[0].Name+listed[0].Entrants[1].Name, "bob")
	equal(t, "her matches", len(must(s.LeagueMatches(ctx, l.ID, "A", math.MaxInt64, 5))), 0)

	equal(t, "deleting it as unused", s.DeleteLeague(ctx, l.ID, 0), store.ErrFenced)
	check(s.DeleteLeague(ctx, l.ID, 1))
	equal(t, "what is left", [2]error{failure(s.Member(ctx, "B")), failure(s.Match(ctx, l.MatchName(1)))}, [2]error{store.ErrNotFound, store.ErrNotFound})
}
