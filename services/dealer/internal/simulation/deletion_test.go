package simulation

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/erasure"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// deletionLimit is how long a deletion may take once the faults have stopped.
const deletionLimit = 10 * time.Second

// deleteSomebody may delete a player, and reports whether it did. It waits until none of their joins is under way and no
// call is late, because the gate can hold a call for longer than the seconds that the eraser allows for one.
func (w *world) deleteSomebody() bool {
	if w.witness.deleted != "" || len(w.late) > 0 || !w.chance(w.deletion) {
		return false
	}
	player := pick(w, w.seats...).player
	if slices.ContainsFunc(w.seats, func(s *seat) bool { return s.player == player && s.line != nil && !s.line.joined() }) {
		return false
	}
	w.count("player deleted")
	check(w.t, w.current().Delete(w.t.Context(), player))
	w.witness.deleted = player
	if len(w.openWagersOf(player)) > 0 {
		w.count("deleted with a wager open")
	}
	for _, s := range w.seats {
		if s.player == player {
			s.line, s.gone = nil, true
		}
	}
	return true
}

func (w *world) openWagersOf(player string) []*ledgerv1.Wager {
	page, err := w.books.client().ListOpenWagers(w.t.Context(), &ledgerv1.ListOpenWagersRequest{PageSize: everything})
	check(w.t, err)
	return slices.DeleteFunc(page.Wagers, func(wager *ledgerv1.Wager) bool { return wager.Account != table.Account(player) })
}

// erase starts a sweep. Each has an Eraser of its own, since the fake clock cannot wait for a mutex.
func (d *dealer) erase() {
	d.world.log("dealer %d erases", d.number)
	eraser := &erasure.Eraser{Store: d.Store, Ledger: d, Lobby: d.lobby, Matches: d.matches}
	go eraser.Sweep(d.as(fmt.Sprint("the eraser of line ", len(d.world.trace)))) //nolint:errcheck // it meets faults too
}

// noteDeletion keeps what a deletion erases, so that the checker can still account for every wager and card.
func (w *witness) noteDeletion(write store.Write, entry *stored.Entry, state *stored.State) {
	for _, published := range write.History.GetRounds() {
		round, err := store.DecodeRound(slices.Concat(published.Sitting, published.Rest), published.FinishedMs)
		check(w.t, err)
		round.Rules = &dealerv1.Rules{}
		check(w.t, proto.Unmarshal(write.Rules, round.Rules))
		w.published[published.PlayerId] = append(w.published[published.PlayerId], round)
	}
	if slices.ContainsFunc(entry.History.GetRounds(), func(r *stored.PlayerRound) bool { return r.PlayerId == w.deleted }) {
		return // Their round was played to its end.
	}
	before := w.states[write.Table]
	for _, was := range before.GetSeats() {
		stays := slices.ContainsFunc(state.Seats, func(now *stored.Seat) bool { return now.Position == was.Position && now.PlayerId != "" })
		if w.deleted != "" && was.PlayerId == w.deleted && was.BetCents > 0 && was.Name == "" && !stays {
			w.count("wager called off")
			w.calledOff[place{roundID{strconv.FormatInt(write.Table, 10), before.Round}, was.Position}] = string(was.WagerId)
		}
	}
}

// roundsOf returns a player's history, or what it was if they have been deleted.
func (w *world) roundsOf(player string) []*dealerv1.Round {
	rounds, _, err := w.current().Rounds(w.t.Context(), player, 0, everything)
	check(w.t, err)
	if player != w.witness.deleted {
		return rounds
	}
	if len(rounds) > 0 {
		w.t.Fatalf("the deleted player still has %d rounds", len(rounds))
	}
	return w.witness.published[player]
}

// checkErased wants the deleted player to have no row, no chips and no wager, and their name to be in no row of any table.
func (w *world) checkErased() {
	t, d, player := w.t, w.current(), w.witness.deleted
	if player == "" {
		return
	}
	if _, err := d.Player(t.Context(), player); !errors.Is(err, store.ErrNotFound) {
		t.Fatalf("the deletion is not finished: %v", err)
	}
	balance, err := d.bank.Balance(t.Context(), table.Account(player), 0)
	if open := w.openWagersOf(player); err != nil || balance != 0 || len(open) > 0 {
		t.Fatalf("the deleted player has %d cents and the wagers %v (%v)", balance, open, err)
	}
	db, err := sql.Open("sqlite", filepath.Join(w.dir, "dealer.db"))
	check(t, err)
	rowsAlone := filepath.Join(w.dir, "rows.db")
	_, err = db.Exec("VACUUM INTO ?", rowsAlone)
	check(t, errors.Join(err, db.Close()))
	rows, err := os.ReadFile(rowsAlone)
	if check(t, err); bytes.Contains(rows, []byte(nameOf(player))) {
		t.Fatal("the database still holds the deleted player's name")
	}
}
