package simulation

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/services/dealer/internal/match"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

var blitz = store.Name{Name: "blitz"}

func TestLeagueFaults(t *testing.T) {
	const fewest = 25 // that meet all of these
	runSeeds(t, max(*seeds/seedsForAMatch, fewest), simulateLeague, []string{
		"dealer crashed", "dealer became a zombie", "match write fenced", "start fenced",
		"match write lost", "match write unanswered", "match write late", "match write repeated",
		"start lost", "start unanswered", "start late", "start repeated",
		"rated match", "second rating", "leaver rated", "idler rated", "erased player in a rated match",
	})
}

func simulateLeague(t *testing.T, seed uint64) *world {
	return inWorld(t, seed, func(w *world) {
		w.openLeague(pick(w, int32(2), 2, 3))
		w.weather = weather{crash: pick(w, 0, 0.005, 0.02), journal: pick(w, 0.05, 0.2)}
		for range stormyPerPlayer * len(w.seats) {
			w.troubleLeague()
			w.step()
		}

		// With every player gone, a new dealer must play the matches out and rate them by itself.
		w.weather, w.deletion = weather{}, 0
		w.killAll()
		w.startDealer()
		playing := func(m *dealerv1.Match) bool { return m.State == dealerv1.MatchState_MATCH_STATE_PLAYING }
		for tries := 0; tries < 100 && slices.ContainsFunc(w.leagueMatches(), playing); tries++ {
			w.idle(2 * clock)
		}
		w.idle(20 * clock)
		w.checkErased()
		w.deliverLate()
		w.checkAtRest()
		w.reconcile()
		w.checkRatings()
	})
}

// openLeague has enough players for two matches at once. Its id is fixed, because the order of the seats follows from it.
func (w *world) openLeague(players int32) {
	for i := range players + 2 {
		w.addSeat(w.addPlayer(fmt.Sprint("player", i)), &dealerv1.Join{Match: blitz.Name})
	}
	terms, err := match.ResolveRated(&dealerv1.MatchTerms{
		Players: players, Rounds: pick(w, int32(1), 3), StackCents: int64(pick(w, 2*chips.One, 30*chips.One)), Rules: shortShoe, Clock: durationpb.New(clock),
	})
	check(w.t, err)
	_, err = w.current().AddLeague(w.t.Context(), store.League{Name: blitz, ID: "league", Terms: terms}, store.LeagueLimits{PerCreator: 1, InAll: 1})
	check(w.t, err)
	w.hasMatch, w.entries = true, map[string]int{}
}

// troubleLeague may start a call that enters the league or leaves it.
func (w *world) troubleLeague() {
	d, s := pick(w, w.living()...), pick(w, w.seats...)
	// An entry that is under way has no seat by which deleteSomebody could see it.
	if w.deletion = 0; len(w.parked) == 0 {
		w.deletion = 0.01
	}
	caller := d.as(fmt.Sprint(s.player, " at line ", len(w.trace)))
	switch {
	case s.gone:
	case w.chance(0.1):
		w.deletion = 0
		w.log("%s enters", s.player)
		request := &dealerv1.EnterMatchRequest{Standby: w.chance(0.1), Rematch: w.chance(0.1)}
		go d.leagues.Enter(caller, blitz, store.Player{ID: s.player, Name: nameOf(s.player)}, request) //nolint:errcheck // it meets faults
	case w.chance(0.01):
		w.log("%s leaves", s.player)
		go d.leagues.Leave(caller, blitz, s.player) //nolint:errcheck // likewise
	}
	w.settle()
}

func (d *dealer) PutMember(ctx context.Context, m store.Member) error {
	_, err := gate(ctx, d, "entry", fmt.Sprint(ctx.Value(callerKey{})), func(ctx context.Context) (any, error) {
		err := d.Store.PutMember(ctx, m)
		if err == nil && m.EnteredMs != 0 {
			d.world.entries[m.PlayerID]++
		}
		return nil, err
	})
	return err
}

// Member lets a table's read through, as Match does.
func (d *dealer) Member(ctx context.Context, id string) (store.Member, error) {
	caller := ctx.Value(callerKey{})
	if caller == nil {
		return d.Store.Member(ctx, id)
	}
	return gate(ctx, d, find, fmt.Sprint("member for ", caller), func(ctx context.Context) (store.Member, error) { return d.Store.Member(ctx, id) })
}

// StartMatch dies with its dealer, which the queue's own context does not.
func (d *dealer) StartMatch(ctx context.Context, l store.League, m store.Match) (store.Match, error) {
	return gate(d.ctx, d, "start", fmt.Sprint(ctx.Value(callerKey{})), func(ctx context.Context) (store.Match, error) {
		started, err := d.Store.StartMatch(ctx, l, m)
		if errors.Is(err, store.ErrFenced) {
			d.world.count("start fenced")
		}
		return started, err
	})
}

func (w *world) leagueMatches() []*dealerv1.Match {
	matches, _, err := w.current().leagues.ListMatches(w.t.Context(), blitz, "", math.MaxInt64, everything)
	check(w.t, err)
	return matches
}

// checkRatings wants each player's rating to have changed exactly once for each of their matches. So their results, in
// order, must be a chain from the first rating to the present one, with every match as one link.
func (w *world) checkRatings() {
	t, links := w.t, map[string]map[string]*dealerv1.MatchStanding{} // by player and match
	for _, m := range w.leagueMatches() {
		if w.counts["rated match"]++; m.State != dealerv1.MatchState_MATCH_STATE_DONE || len(m.Standings) != int(m.Terms.Players) {
			t.Fatalf("a match ended as %v", m)
		}
		for i, s := range m.Standings {
			if before := m.Standings[max(i-1, 0)]; before.Left && !s.Left || before.Idle && !s.Idle && !s.Left {
				t.Fatalf("%v is ranked below %v", s, before)
			} else if (s.Left || s.Idle) && s.RatingAfter.Value >= s.RatingBefore.Value {
				t.Fatalf("%v lost nothing by a forfeit", s)
			}
			if s.Left {
				w.counts["leaver rated"]++
			} else if s.Idle {
				w.counts["idler rated"]++
			}
			switch {
			case s.Name == "":
				w.counts["erased player in a rated match"]++
			case links[s.Name] == nil:
				links[s.Name] = map[string]*dealerv1.MatchStanding{m.Name: s}
			default:
				links[s.Name][m.Name] = s
				w.counts["second rating"]++
			}
		}
	}
	for _, player := range w.witness.players {
		record, err := w.current().leagues.Record(t.Context(), blitz, "", store.Player{ID: player})
		check(t, err)
		own, now := links[nameOf(player)], &dealerv1.Rating{Value: 1000, Deviation: 200}
		if len(own) > w.entries[player] {
			t.Fatalf("%s entered %d times, and played %d matches", player, w.entries[player], len(own))
		}
		if len(record.History) != len(own) || record.Standing.Matches != int64(len(own)) {
			t.Fatalf("%s finished %d matches, and has the record %v", player, len(own), record)
		}
		for _, point := range record.History {
			link := own[point.Match]
			if !proto.Equal(link.GetRatingBefore(), now) || !proto.Equal(link.GetRatingAfter(), point.Rating) {
				t.Fatalf("%s had %v before %v, which says %v", player, now, point, link)
			}
			now = point.Rating
		}
		if !proto.Equal(record.Standing.Rating, now) {
			t.Fatalf("%s has %v, and their matches give %v", player, record.Standing.Rating, now)
		}
	}
}
