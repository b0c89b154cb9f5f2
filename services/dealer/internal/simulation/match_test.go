package simulation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/durationpb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	cup             = "cup"
	buyIn           = smallPurse + chips.One // more than a player has who gets no further grant
	seedsForAMatch  = 8
	stormyPerPlayer = 250
)

var operator = access.Caller{Role: access.Admin}

func TestMatchFaults(t *testing.T) {
	const fewest = 25 // that meet all of these
	runSeeds(t, max(*seeds/seedsForAMatch, fewest), simulateMatch, []string{
		"dealer crashed", "dealer became a zombie", "ledger restarted", "match write fenced",
		"match write lost", "match write unanswered", "match write late", "match write repeated",
		"apply lost", "apply unanswered", "apply late", "apply repeated", "stake refused",
		"match done", "match cancelled", "match with heats", "entry taken back", "prize shared", "player out of chips", "round with company",
		"deleted in a running match",
	})
}

func simulateMatch(t *testing.T, seed uint64) *world {
	return inWorld(t, seed, func(w *world) {
		w.openMatch(pick(w, int32(2), 3, 3, 5, 8))
		w.chooseWeather()
		for steps := stormyPerPlayer * len(w.seats); steps > 0 && w.troubleMatch(); steps-- {
			w.step()
		}

		// With every player gone, a new dealer must play the match out and pay for it by itself.
		w.weather, w.deletion = weather{}, 0
		w.killAll()
		w.startDealer()
		w.idle(clock)
		if d := w.current(); w.readMatch().State == dealerv1.MatchState_MATCH_STATE_OPEN {
			go d.matches.Cancel(d.as("the operator"), operator, cup) //nolint:errcheck // checkMatch does
		}
		for tries := 0; tries < 100 && w.readMatch().State == dealerv1.MatchState_MATCH_STATE_PLAYING; tries++ {
			w.idle(2 * clock)
		}
		w.idle(20 * clock)
		w.checkErased()
		w.deliverLate()
		w.checkAtRest()
		w.reconcile()
		w.checkMatch()
	})
}

// troubleMatch may start a call that changes the entries. It reports false once the match is over.
func (w *world) troubleMatch() bool {
	match, d, s := w.readMatch(), pick(w, w.living()...), pick(w, w.seats...)
	open := match.State == dealerv1.MatchState_MATCH_STATE_OPEN
	for _, s := range w.seats {
		s.gone = open || !slices.ContainsFunc(match.Standings, func(standing *dealerv1.MatchStanding) bool { return standing.Name == nameOf(s.player) }) ||
			s.player == w.witness.deleted
	}
	if !open { // An entry that is under way has no seat by which deleteSomebody could see it.
		w.deletion = 0.01
	}
	switch {
	case open && len(w.parked) < 2:
		go d.matches.Enter(d.as(s.player+" entering"), store.Name{Name: cup}, store.Player{ID: s.player, Name: nameOf(s.player)}, nil) //nolint:errcheck // it meets faults
	case open && w.chance(0.03):
		go d.matches.Leave(d.as(s.player+" leaving"), store.Name{Name: cup}, s.player) //nolint:errcheck // likewise
	case w.chance(0.0005):
		go d.matches.Cancel(d.as("the operator"), operator, cup) //nolint:errcheck // likewise
	}
	w.settle()
	return open || match.State == dealerv1.MatchState_MATCH_STATE_PLAYING
}

// openMatch has one player more than there are places, and one who cannot pay.
func (w *world) openMatch(players int32) {
	d := w.current()
	for i := range players + 2 {
		name := w.addPlayer(fmt.Sprint("player", i))
		if w.addSeat(name, &dealerv1.Join{Match: cup}); i > 0 {
			_, err := (&access.Gate{Ledger: d.bank}).Grant(d.ctx, timeid.New(), name, smallPurse, "more chips")
			check(w.t, err)
		}
	}
	w.hasMatch = true
	_, err := d.matches.Create(d.ctx, operator, cup, &dealerv1.MatchTerms{
		Players: players, Rounds: pick(w, int32(2), 4), BuyInCents: int64(buyIn), StackCents: int64(pick(w, 2*chips.One, 30*chips.One, 100*chips.One)),
		Rules: shortShoe, Clock: durationpb.New(clock),
	})
	check(w.t, err)
}

func (w *world) readMatch() *dealerv1.Match {
	match, err := w.current().matches.Get(w.t.Context(), store.Name{Name: cup})
	check(w.t, err)
	return match
}

// Match lets a table's read through: those who wait for a table to open would be released together, and race.
func (d *dealer) Match(ctx context.Context, name store.Name) (store.Match, error) {
	caller := ctx.Value(callerKey{})
	if caller == nil {
		return d.Store.Match(ctx, name)
	}
	return gate(ctx, d, find, fmt.Sprint("match for ", caller), func(ctx context.Context) (store.Match, error) { return d.Store.Match(ctx, name) })
}

func (d *dealer) PutMatch(ctx context.Context, m store.Match, sequence int64) error {
	_, err := gate(ctx, d, "match write", fmt.Sprint(m.Name, " version ", m.Version, ctx.Value(callerKey{})), func(ctx context.Context) (any, error) {
		err := d.Store.PutMatch(ctx, m, sequence)
		if errors.Is(err, store.ErrFenced) {
			d.world.count("match write fenced")
		}
		return nil, err
	})
	return err
}

// checkMatch holds the standings to the ledger and to the rounds in history.
func (w *world) checkMatch() {
	t, match := w.t, w.readMatch()
	done := match.State == dealerv1.MatchState_MATCH_STATE_DONE
	w.counts["match "+strings.ToLower(strings.TrimPrefix(match.State.String(), "MATCH_STATE_"))]++
	if done && len(match.Standings) != int(match.Terms.Players) || !done && match.State != dealerv1.MatchState_MATCH_STATE_CANCELLED {
		t.Fatalf("the match ended as %v", match)
	}
	opened, settled, _ := w.readLedger()
	gained := map[string]int64{}
	for wager, stake := range opened {
		gained[stake.Account] += stake.AccountCents + settled[wager].AccountCents
		if done && strings.HasSuffix(settled[wager].Reference, "refund") {
			w.counts["entry taken back"]++
		}
	}
	var prizes int64
	for i, s := range match.Standings {
		if !done {
			if s.Left { // The house keeps a deleted player's buy-in, as it keeps their balance.
				gained[table.Account(w.witness.deleted)] += int64(buyIn)
			}
			continue
		}
		prizes += s.PrizeCents
		player := cmp.Or(strings.TrimPrefix(s.Name, namePrefix), w.witness.deleted)
		if gained[table.Account(player)] -= s.PrizeCents - int64(buyIn); s.Left {
			w.counts["deleted in a running match"]++
		} else {
			w.checkStack(match, player, s)
		}
		if before := match.Standings[max(i-1, 0)]; s.PrizeCents > before.PrizeCents || before.Idle && !s.Idle && !s.Left ||
			s.Heat == before.Heat && s.Idle == before.Idle && s.StackCents > before.StackCents {
			t.Fatalf("%v is ranked below %v", s, before)
		} else if i > 0 && s.Place == before.Place && s.PrizeCents > 0 {
			w.counts["prize shared"]++
		}
	}
	if pool := int64(match.Terms.Players) * int64(buyIn); done && prizes != pool {
		t.Fatalf("the prizes sum to %d, and the pool is %d", prizes, pool)
	}
	for account, cents := range gained {
		if cents != 0 {
			t.Fatalf("the ledger gave %s %d more than %v explains", account, cents, match)
		}
	}
}

// checkStack adds up a player's rounds at their last table. Each that they skipped while they could bet costs a chip.
func (w *world) checkStack(match *dealerv1.Match, player string, s *dealerv1.MatchStanding) {
	rounds := w.roundsOf(player)
	stack := match.Terms.StackCents
	for number := range uint64(s.Rounds) {
		at := slices.IndexFunc(rounds, func(r *dealerv1.Round) bool {
			return r.Result.Round == number+1 && strings.HasSuffix(w.witness.keys[r.TableId], fmt.Sprint("/", s.Heat))
		})
		if at >= 0 {
			stack += rounds[at].Result.PayoutCents - rounds[at].Result.StakedCents
		} else if stack >= int64(chips.One) {
			stack -= int64(chips.One)
		}
	}
	if stack != s.StackCents || s.Rounds > match.Terms.Rounds {
		w.t.Fatalf("history gives a stack of %d to %v", stack, s)
	}
	if s.Heat > 0 {
		w.counts["match with heats"]++
	}
	if stack < int64(chips.One) {
		w.counts["player out of chips"]++
	}
}

// offTheBooks is the record of a round of a match or for table chips, which the ledger never hears of.
func offTheBooks(round *dealerv1.Round) record {
	return record{round, &ledgerv1.Entry{}, &ledgerv1.Entry{}}
}
