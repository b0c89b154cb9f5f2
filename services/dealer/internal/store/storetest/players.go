package storetest

import (
	"fmt"
	"testing"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

func addPlayer(t *testing.T, s store.Store, id string) store.Player {
	return must(s.AddPlayer(t.Context(), store.Player{ID: id, Name: "name of " + id, TokenHash: []byte("hash of " + id)}))
}

func ledgerMark(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	equal(t, "new mark", must(s.Ledger(ctx)), store.Mark{})
	first := store.Mark{LedgerID: "books", Sequence: 7}
	equal(t, "bound", must(s.BindLedger(ctx, first)), first)
	equal(t, "bound again", must(s.BindLedger(ctx, store.Mark{LedgerID: "others", Sequence: 900})), first)

	check(s.SetFunded(ctx, addPlayer(t, s, "ann").ID, 20))
	equal(t, "after funding", must(s.Ledger(ctx)).Sequence, 20)
	table := TakeNew(t, s, 1)
	for _, sequence := range []int64{200, 136, 0, 21} {
		w := Next(&table, "entry")
		w.LedgerSequence = sequence
		check(s.Write(ctx, w))
	}
	again := open()
	equal(t, "never lowered", must(again.Ledger(ctx)), store.Mark{LedgerID: "books", Sequence: 200})
	equal(t, "id", again.ID(), s.ID())
	equal(t, "length of the id", len(s.ID()), 32)
}

func players(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	got := make([]store.Player, 8)
	together(len(got), func(i int) {
		got[i] = must(s.AddPlayer(ctx, store.Player{ID: fmt.Sprint("b", i), Name: "김 '; --", TokenHash: []byte{0, 1}}))
	})
	kim := must(s.PlayerByToken(ctx, []byte{0, 1}))
	for _, p := range got {
		equal(t, "a repeated registration", p, kim)
	}
	older := must(s.AddPlayer(ctx, store.Player{ID: "a", Name: kim.Name, TokenHash: []byte{2}}))
	equal(t, "by name", must(s.FindPlayers(ctx, kim.Name, 5)), []store.Player{older, kim})
	equal(t, "limited", must(s.FindPlayers(ctx, kim.Name, 1)), []store.Player{older})
	must(s.AddPlayer(ctx, store.Player{ID: "impostor", Name: kim.ID, TokenHash: []byte("impostor")}))
	equal(t, "by id, which wins over a name", must(s.FindPlayers(ctx, kim.ID, 5)), []store.Player{kim})

	check(s.SetFunded(ctx, kim.ID, 1))
	check(s.SetBanned(ctx, kim.ID, true))
	check(s.SetToken(ctx, kim.ID, []byte{3}))
	kim.Funded, kim.Banned, kim.TokenHash = true, true, []byte{3}
	equal(t, "changed", must(s.Player(ctx, kim.ID)), kim)
	equal(t, "the old token", failure(s.PlayerByToken(ctx, []byte{0, 1})), store.ErrNotFound)

	for _, id := range []string{"nobody", "", "a\x00", "\xff"} {
		equal(t, "Player", failure(s.Player(ctx, id)), store.ErrNotFound)
		equal(t, "SetFunded", s.SetFunded(ctx, id, 1), store.ErrNotFound)
		equal(t, "SetBanned", s.SetBanned(ctx, id, true), store.ErrNotFound)
		equal(t, "SetToken", s.SetToken(ctx, id, []byte{9}), store.ErrNotFound)
		equal(t, "FindPlayers", len(must(s.FindPlayers(ctx, id, 5))), 0)
	}
}

func apps(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	check(s.PutApp(ctx, store.App{ID: "app1", Name: "chat", TokenHash: []byte{1}}))
	check(s.PutApp(ctx, store.App{ID: "app2", Name: "chat", TokenHash: []byte{2}}))
	equal(t, "a new token", must(s.AppByToken(ctx, []byte{2})), store.App{ID: "app1", Name: "chat", TokenHash: []byte{2}})
	equal(t, "the old token", failure(s.AppByToken(ctx, []byte{1})), store.ErrNotFound)

	first := store.Player{ID: "p1", Name: "Ann", AppID: "app1", UserID: "u\x00"}
	equal(t, "made", must(s.AddPlayer(ctx, first)), first)
	equal(t, "made again", must(s.AddPlayer(ctx, store.Player{ID: "p2", Name: "Bo", AppID: "app1", UserID: "u\x00"})), first)
	equal(t, "another app's", must(s.AddPlayer(ctx, store.Player{ID: "p3", AppID: "app3", UserID: "u\x00"})).ID, "p3")
	for _, none := range [][]byte{nil, {}} {
		equal(t, "no token", failure(s.PlayerByToken(ctx, none)), store.ErrNotFound)
	}
}

func revocations(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	check(s.SetBanned(ctx, addPlayer(t, s, "early").ID, true))
	ids, cursor, err := s.Revoked(ctx, -1)
	check(err)
	equal(t, "at the start", len(ids), 0)

	check(s.SetToken(ctx, addPlayer(t, s, "bo").ID, []byte{1}))
	check(s.PutApp(ctx, store.App{ID: "app", Name: "chat", TokenHash: []byte{1}}))
	check(s.PutApp(ctx, store.App{ID: "unused", Name: "chat", TokenHash: []byte{2}}))
	check(s.SetBanned(ctx, "early", false))
	ids, cursor, err = s.Revoked(ctx, cursor)
	check(err)
	equal(t, "revoked", ids, []string{"bo", "app", "app", "early"})
	ids, next, err := s.Revoked(ctx, cursor)
	check(err)
	equal(t, "no more", len(ids), 0)
	equal(t, "cursor", next, cursor)
}

func grades(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	for _, id := range []string{"ann", "bo", "cy", "new", "banned"} {
		addPlayer(t, s, id)
	}
	must(s.AddPlayer(ctx, store.Player{ID: "user", Name: "an app's", AppID: "app", UserID: "1"}))
	check(s.SetBanned(ctx, "banned", true))
	cheap := store.Mistake{Slip: store.Slip{Hand: "hard 16", Upcard: 10, Played: 2, Best: 1}, Count: 2, LostBets: 0.125}
	costly := store.Mistake{Slip: store.Slip{Hand: "soft 18", Upcard: 1, Played: 2, Best: 1}, Count: 1, LostBets: 0.5}
	together(4, func(i int) {
		all := []store.Grade{
			{PlayerID: "ann", Rules: "classic", Rounds: 10, Decisions: 12, LostBets: 0.5, Mistakes: []store.Mistake{cheap, costly}},
			{PlayerID: "ann", Rules: "other", Rounds: 1},
			{PlayerID: "bo", Rules: "classic", Rounds: 5},
			{PlayerID: "cy", Rules: "classic", Rounds: 6},
			{PlayerID: "new", Rules: "classic", Rounds: 1},
			{PlayerID: "banned", Rules: "classic", Rounds: 50},
			{PlayerID: "user", Rules: "classic", Rounds: 50},
		}
		check(s.AddGrades(ctx, append(all[i:], all[:i]...)))
	})
	cheap.Count, cheap.LostBets, costly.Count, costly.LostBets = 8, 0.5, 4, 2
	equal(t, "sums", must(s.Grade(ctx, "ann", "classic")),
		store.Grade{PlayerID: "ann", Rules: "classic", Rounds: 40, Decisions: 48, LostBets: 2, Mistakes: []store.Mistake{costly, cheap}})
	equal(t, "ungraded", must(s.Grade(ctx, "ann", "unknown")), store.Grade{PlayerID: "ann", Rules: "unknown"})

	want := []store.Leader{
		{Name: "name of cy", Rounds: 24},
		{Name: "name of bo", Rounds: 20},
		{Name: "name of ann", Rounds: 40, Decisions: 48, Mistakes: 12, LostBets: 2},
	}
	equal(t, "leaders", must(s.Leaders(ctx, store.LeaderQuery{Rules: "classic", MinRounds: 5, Limit: 10})), want)
	equal(t, "a page", must(s.Leaders(ctx, store.LeaderQuery{Rules: "classic", MinRounds: 5, Offset: 1, Limit: 1})), want[1:2])
	equal(t, "an app's", must(s.Leaders(ctx, store.LeaderQuery{Rules: "classic", AppID: "app", Limit: 10})),
		[]store.Leader{{UserID: "1", Name: "an app's", Rounds: 200}})
}
