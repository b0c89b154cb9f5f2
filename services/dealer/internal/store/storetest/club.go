package storetest

import (
	"math"
	"testing"
	"time"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

func devices(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	first, code := []byte("first"), []byte("code")
	must(s.AddPlayer(ctx, store.Player{ID: "ann", Name: "Ann", TokenHash: first, SeenMs: 1}))
	phone := store.Device{TokenHash: []byte("phone"), Name: "phone", LinkedMs: 10, SeenMs: 10}
	equal(t, "one device", must(s.Devices(ctx, "ann")), []store.Device{{TokenHash: first, SeenMs: 1}})
	equal(t, "signing it out", s.SignOut(ctx, "ann", first), store.ErrLastDevice)

	check(s.PutLinkCode(ctx, "ann", []byte("replaced"), 99))
	check(s.PutLinkCode(ctx, "ann", code, 10))
	equal(t, "a replaced code", s.Link(ctx, []byte("replaced"), phone, 2), store.ErrNotFound)
	equal(t, "an expired code", s.Link(ctx, code, phone, 2), store.ErrNotFound)
	check(s.PutLinkCode(ctx, "ann", code, 11))
	check(s.Link(ctx, code, phone, 2))
	equal(t, "a used code", s.Link(ctx, code, store.Device{TokenHash: []byte("third")}, 9), store.ErrNotFound)
	check(s.PutLinkCode(ctx, "ann", code, 11))
	equal(t, "one too many", s.Link(ctx, code, store.Device{TokenHash: []byte("third")}, 2), store.ErrTooManyDevices)

	check(s.SetSeen(ctx, "ann", first, 20))
	equal(t, "two devices", must(s.Devices(ctx, "ann")), []store.Device{{TokenHash: first, SeenMs: 20}, phone})
	byPhone := must(s.PlayerByToken(ctx, phone.TokenHash))
	equal(t, "the phone's player and visit", []any{byPhone.ID, byPhone.SeenMs}, []any{"ann", int64(10)})
	check(s.SignOut(ctx, "ann", first))
	equal(t, "a signed-out token", failure(s.PlayerByToken(ctx, first)), store.ErrNotFound)
	equal(t, "a code from before that", s.Link(ctx, code, store.Device{TokenHash: first}, 9), store.ErrNotFound)

	check(s.SetToken(ctx, "ann", []byte("reset")))
	equal(t, "a device after a reset", failure(s.PlayerByToken(ctx, phone.TokenHash)), store.ErrNotFound)
}

func erasure(t *testing.T, open Open) {
	s, ctx, now := open(), t.Context(), time.Now()
	user := store.Player{ID: "ann", Name: "Ann", AppID: "app", UserID: "7"}
	check(s.PutInvites(ctx, store.Invite{SecretHash: []byte("lost"), Name: "Ann"}, store.Invite{SecretHash: []byte("used"), Name: "Ann"}))
	check(s.AddAction(ctx, store.Action{Action: "invite", Detail: "Ann"}))
	must(s.AddInvitedPlayer(ctx, user, []byte("used")))
	lounge := must(s.Take(ctx, must(s.AddTable(ctx, store.NewTable{Key: "lounge", Name: "lounge", Limit: 9})).ID))
	for _, entry := range []string{"ann sits down", "ann is still here"} {
		seated := Next(&lounge, entry)
		seated.SeatsTaken = 1
		check(s.Write(ctx, seated))
	}
	addPlayer(t, s, "bo")
	solo := must(s.AddTable(ctx, store.NewTable{Key: "ann/1", Limit: 9}))
	table := TakeNew(t, s, 1)
	w := withRound(Next(&table, "entry"), "bo", 1, now)
	for range 600 {
		w = withRound(w, "ann", 2, now)
	}
	check(s.Write(ctx, w))
	_, last, err := s.Uncounted(ctx)
	check(err)
	must(s.ChangeRecords(ctx, recordChange("ann", 0, last)))

	check(s.Delete(ctx, "ann"))
	equal(t, "lifting the ban", s.SetBanned(ctx, "ann", false), store.ErrNotFound)
	equal(t, "members", len(must(s.Members(ctx, "", "", 9))), 1)
	user.ID = "ann again"
	equal(t, "the app's user", must(s.AddPlayer(ctx, user)).ID, user.ID)
	deleted := must(s.Deleted(ctx, 9))
	equal(t, "who is deleted, and whether just now", []any{len(deleted), deleted[0].ID, deleted[0].SeenMs >= now.UnixMilli()}, []any{1, "ann", true})
	equal(t, "their tables", must(s.TablesOf(ctx, []string{"ann"})), map[int64][]string{solo.ID: {"ann"}, lounge.ID: {"ann"}})
	check(s.Erase(ctx, []string{"ann"}))
	equal(t, "the invites and the log", []any{len(must(s.Invites(ctx, 9))), must(s.Actions(ctx, math.MaxInt64, 9))[0].Detail}, []any{0, ""})
	equal(t, "an entry that Erase must keep", string(must(s.Take(ctx, lounge.ID)).Entry), "ann is still here")
	check(s.Remove(ctx, "ann"))
	equal(t, "the row", failure(s.Player(ctx, "ann")), store.ErrNotFound)
	equal(t, "their rounds", roundNumbers(t, s, "ann", 9), nil)

	s = open()
	table = must(s.Take(ctx, table.ID))
	check(s.Write(ctx, withRound(Next(&table, "entry"), "bo", 3, now)))
	equal(t, "another's rounds", roundNumbers(t, s, "bo", 9), []uint64{3, 1})
	equal(t, "rounds after the erased ids", len(must(s.PlayedBetween(ctx, last, math.MaxInt64, 9))), 1)
}

func refills(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	addPlayer(t, s, "ann")
	count := func(day int64) bool { return must(s.CountRefill(ctx, "ann", day, 2)) }
	equal(t, "three in a day", []bool{count(5), count(5), count(5)}, []bool{true, true, false})
	check(s.UncountRefill(ctx, "ann", 5))
	equal(t, "after one was taken back", []bool{count(5), count(5)}, []bool{true, false})
	equal(t, "the next day, beside a dealer whose clock is behind", []bool{count(6), count(5), count(6), count(6)}, []bool{true, false, true, false})
}

func hosting(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	for id, name := range map[string]string{"a": "Joanna", "b": "ANN", "c": "100%", "an": "Bo"} {
		must(s.AddPlayer(ctx, store.Player{ID: id, Name: name}))
	}
	found := func(query, after string) (ids []string) {
		for _, player := range must(s.Members(ctx, query, after, 9)) {
			ids = append(ids, player.ID)
		}
		return ids
	}
	equal(t, "by part of a name", found("ann", ""), []string{"a", "b"})
	equal(t, "by id", found("an", ""), []string{"an"})
	equal(t, "by a wildcard", found("%", ""), []string{"c"})
	equal(t, "a later page", found("", "an"), []string{"b", "c"})

	invite := func(secret, name string, at int64) store.Invite {
		return store.Invite{SecretHash: []byte(secret), Name: name, IssuedMs: at}
	}
	use := func(secret, id string) error {
		return failure(s.AddInvitedPlayer(ctx, store.Player{ID: id, TokenHash: []byte(id)}, []byte(secret)))
	}
	check(s.PutInvites(ctx, invite("1", "cy", 1), invite("2", "cy", 2), invite("3", "di", 3), invite("4", "", 4)))
	check(s.RevokeInvite(ctx, "di"))
	equal(t, "invites, used in turn", []error{use("1", "x"), use("2", "y"), use("2", "z"), use("3", "z")},
		[]error{store.ErrNotFound, nil, store.ErrNotFound, store.ErrNotFound})
	equal(t, "revoking a used one", s.RevokeInvite(ctx, "cy"), store.ErrNotFound)
	listed := must(s.Invites(ctx, 9))
	equal(t, "the list", []any{len(listed), listed[0].Revoked, listed[1].PlayerID}, []any{3, true, "y"})

	check(s.AddAction(ctx, store.Action{AtMs: 1, Action: "ban", PlayerID: "a"}))
	check(s.AddAction(ctx, store.Action{AtMs: 2, Action: "app", Detail: "shop"}))
	newest := must(s.Actions(ctx, math.MaxInt64, 1))[0]
	equal(t, "the log", []string{newest.Detail, must(s.Actions(ctx, newest.ID, 9))[0].PlayerName}, []string{"shop", "Joanna"})
}
