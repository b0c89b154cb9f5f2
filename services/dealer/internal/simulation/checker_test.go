package simulation

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const everything = 1000

// checkAtRest wants no work left at any table, and no wager open but those of rounds that wait for their player.
func (w *world) checkAtRest() {
	t, db := w.t, w.current().Store
	waiting := map[string]int64{}
	for _, id := range slices.Sorted(maps.Keys(w.witness.epochs)) {
		row, err := db.Take(t.Context(), id)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		check(t, err)
		entry, state := decode(t, row.Entry)
		if len(entry.Operations) > 0 || entry.History != nil {
			t.Fatalf("nobody finished the last entry of table %d", id)
		}
		if row.Settings.TurnClock != nil && len(state.Seats) > 0 {
			t.Fatalf("nobody ran the clock of table %d", id)
		}
		for _, seat := range state.Seats {
			if seat.WagerId != nil && !seat.TableChips {
				waiting[string(seat.WagerId)] = seat.StakedCents
			}
		}
	}
	page, err := w.books.client().ListOpenWagers(t.Context(), &ledgerv1.ListOpenWagersRequest{PageSize: everything})
	check(t, err)
	open := map[string]int64{}
	for _, wager := range page.Wagers {
		open[string(wager.WagerId)] = wager.StakedCents
	}
	if !maps.Equal(open, waiting) {
		t.Fatalf("the ledger has the open wagers %x, and the tables have %x", open, waiting)
	}
}

// record is a finished round in the dealer's history, with its entries in the ledger.
type record struct {
	*dealerv1.Round
	opened, settled *ledgerv1.Entry
}

// reconcile runs once every player has left.
func (w *world) reconcile() {
	records := w.matchHistoryWithLedger()
	shoes := w.checkShoes(records)
	truths := w.replay(records, shoes)

	for _, seen := range w.witness.bets {
		if w.witness.calledOff[seen.place] != "" {
			continue
		}
		if r := records[seen.place]; r.GetResult().GetBetCents() != seen.what || r.opened.Sequence > seen.sequence {
			w.t.Fatalf("%v: a bet of %d was shown at entry %d, and the record is %v", seen.place, seen.what, seen.sequence, r)
		}
	}
	for _, seen := range w.witness.results {
		if w.witness.calledOff[seen.place] != "" {
			continue
		}
		if r := records[seen.place]; !proto.Equal(r.GetResult(), seen.what) || r.settled.Sequence > seen.sequence {
			w.t.Fatalf("%v: the result %v was shown at entry %d, and the record is %v", seen.place, seen.what, seen.sequence, r)
		}
	}
	for _, seen := range w.witness.facts {
		if !slices.ContainsFunc(truths[seen.roundID], func(truth proto.Message) bool { return proto.Equal(truth, seen.what) }) {
			w.t.Fatalf("%v saw what never happened: %v", seen.place, seen.what)
		}
	}
}

// matchHistoryWithLedger wants one settled wager for each round and one round for each wager, alike to the cent.
func (w *world) matchHistoryWithLedger() map[place]record {
	t, db := w.t, w.current().Store
	opened, settled, grants := w.readLedger()
	records := map[place]record{}
	for _, player := range w.witness.players {
		for _, round := range w.roundsOf(player) {
			result, wager := round.Result, string(round.WagerId)
			at, r := place{roundID{round.TableId, result.Round}, result.Position}, record{round, opened[wager], settled[wager]}
			if round.TableChips {
				w.counts["round of table chips"]++
			}
			if round.Match != "" || round.TableChips {
				r = offTheBooks(round)
			}
			if _, twice := records[at]; twice || r.settled == nil {
				t.Fatalf("%v is in history twice, or was never settled", at)
			}
			if records[at] = r; round.Match != "" || round.TableChips {
				continue
			}
			owner, bankrolled := "player/"+player, grants[grant{r.settled.Account, "bankroll for player/" + player}]
			if round.Rules.GetBlackjack().GetBankrollCents() > 0 && bankrolled == 1 {
				owner = r.settled.Account
				w.counts["round of a challenge"]++
			}
			opening := result.BetCents // the ledger gets it with the side bets, as one stake
			for _, side := range result.SideBets {
				opening += side.StakedCents
			}
			if r.settled.Account != owner || r.settled.Reference != fmt.Sprintf("%s/%d", at.table, at.round) ||
				r.opened.WagerCents != opening || -r.settled.WagerCents != result.StakedCents || r.settled.AccountCents != result.PayoutCents {
				t.Fatalf("%v: history has %v for %s, and the ledger has %v and %v", at, result, player, r.opened, r.settled)
			}
			delete(opened, wager)
		}
		if player == w.witness.deleted {
			continue
		}
		row, err := db.Player(t.Context(), player)
		check(t, err)
		if refills := grants[grant{"player/" + player, "refill"}]; row.Refills != refills {
			t.Fatalf("%s had %d refills by the dealer's count, and %d by the ledger's", player, row.Refills, refills)
		}
		w.counts["refill"] += int(row.Refills)
	}
	for _, wager := range w.witness.calledOff {
		if entry := settled[wager]; entry != nil && entry.AccountCents != -entry.WagerCents {
			t.Fatalf("a wager that was called off was settled as %v", entry)
		}
		delete(opened, wager)
	}
	for _, stake := range opened {
		if !w.hasMatch { // whose stakes are for checkMatch
			t.Fatalf("no round explains the stake %v", stake)
		}
	}
	return records
}

type grant struct{ account, reference string }

func (w *world) readLedger() (opened, settled map[string]*ledgerv1.Entry, grants map[grant]int64) {
	t, client := w.t, w.books.client()
	audit, err := client.Audit(t.Context(), &ledgerv1.AuditRequest{})
	check(t, err)
	if !audit.Ok || audit.OpenWagers != 0 {
		t.Fatalf("the audit found %d open wagers. %s", audit.OpenWagers, strings.Join(audit.Problems, "; "))
	}
	page, err := client.ListEntries(t.Context(), &ledgerv1.ListEntriesRequest{PageSize: everything})
	check(t, err)
	opened, settled, grants = map[string]*ledgerv1.Entry{}, map[string]*ledgerv1.Entry{}, map[grant]int64{}
	for _, entry := range page.Entries { // newest first, so a wager's first stake is the one that stays
		switch entry.Kind {
		case ledgerv1.EntryKind_ENTRY_KIND_STAKE:
			opened[string(entry.WagerId)] = entry
		case ledgerv1.EntryKind_ENTRY_KIND_SETTLE:
			settled[string(entry.WagerId)] = entry
		default:
			grants[grant{entry.Account, entry.Reference}]++
		}
	}
	return opened, settled, grants
}

// checkShoes wants each shoe retired, true to its commitment, and secret until its last wager was settled.
func (w *world) checkShoes(records map[place]record) map[string]*dealerv1.Shoe {
	t := w.t
	shoes, lastSettled := map[string]*dealerv1.Shoe{}, map[string]int64{}
	for _, r := range records {
		lastSettled[string(r.ShoeId)] = max(lastSettled[string(r.ShoeId)], r.settled.Sequence)
	}
	for id := range lastSettled {
		found, err := w.current().Shoes(t.Context(), [][]byte{[]byte(id)})
		check(t, err)
		if len(found) == 0 {
			t.Fatalf("shoe %x was never retired", id)
		}
		shoes[id] = found[0]
		if shown, hash := w.witness.commitments[id], sha256.Sum256(found[0].Secret); shown != nil && !bytes.Equal(shown, hash[:]) {
			t.Fatalf("the secret of shoe %x is not the one that was committed to", id)
		}
	}
	for _, seen := range w.witness.secrets {
		retired, closed := shoes[string(seen.what.Id)], lastSettled[string(seen.what.Id)]
		if !proto.Equal(seen.what, retired) || seen.sequence < closed {
			t.Fatalf("shoe %v was revealed at entry %d. Its last wager closed at %d, and history has %v", seen.what, seen.sequence, closed, retired)
		}
	}
	return shoes
}
