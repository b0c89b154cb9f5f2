package dealer_test

import (
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/services/dealer"
)

func (c *client) say(text string) {
	c.send(&dealerv1.Command{Kind: &dealerv1.Command_Say{Say: &dealerv1.Say{What: &dealerv1.Say_Text{Text: text}}}})
}

func (c *client) hears(want string) *dealerv1.Chat {
	c.t.Helper()
	chat := await(c, (*dealerv1.Event).GetChat)
	equal(c.t, "the chat", chat.Name+": "+chat.Said.GetText(), want)
	return chat
}

func TestChatIsCheckedLimitedAndMuted(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	ann := r.sit(p.token, lounge())
	for _, bad := range []string{" ", "\x1b[2J", "two\nlines", strings.Repeat("가", 201)} {
		ann.say(bad)
		ann.refused(dealerv1.Reason_REASON_BAD_REQUEST)
	}
	must(r.Rename(r.as(p.token), &dealerv1.RenameRequest{Name: "anna"}))
	ann.say(" <b>hi</b> ")
	ann.hears("anna: <b>hi</b>")
	equal(t, "the seat's name after a Join", r.sit(p.token, lounge()).snapshot.Occupants[0].Name, "anna")

	ann = r.sit(p.token, lounge())
	must(r.admin.SetMuted(r.as(adminToken), &dealerv1.SetMutedRequest{PlayerId: p.id, Muted: true}))
	ann.say("let me out")
	ann.refused(dealerv1.Reason_REASON_MUTED)
	must(r.admin.SetMuted(r.as(adminToken), &dealerv1.SetMutedRequest{PlayerId: p.id}))
	for range 6 {
		ann.say("thanks")
	}
	ann.refused(dealerv1.Reason_REASON_LIMIT_REACHED)
}

func TestChatGoesOnWhileTheTableWaitsForTheLedger(t *testing.T) {
	r := start(t)
	ann := r.sit(r.register("ann").token, lounge())
	r.stopLedger()
	ann.answer(sdk.Bet(1_00))
	await(ann, (*dealerv1.Event).GetPause)
	writes := r.metric("journal_writes_total")
	ann.say("is it stuck?")
	ann.hears("ann: is it stuck?")
	equal(t, "journal writes", r.metric("journal_writes_total"), writes)
	r.startLedger()
	ann.finish()
}

func TestChatAndKicksReachRelayedSeats(t *testing.T) {
	url := pgtest.Start(t).NewDatabase(t)
	r := start(t, func(c *dealer.Config) { c.Database = url })
	other := &rig{t: t, config: r.config}
	other.startDealer()
	near, far := r.register("sam"), r.register("sam")
	holder := r.sit(near.token, lounge())
	holder.say("anyone?")
	holder.hears("sam: anyone?")
	relayed := other.sit(far.token, lounge())
	relayed.say("hello")
	tag := holder.hears("sam: hello").Tag
	relayed.hears("sam: hello")
	if occupants := relayed.snapshot.Occupants; occupants[1].Tag != tag || occupants[0].Tag == tag {
		t.Errorf("the chat's tag is %s, and the seats are %v", tag, occupants)
	}
	must(other.admin.Kick(other.as(adminToken), &dealerv1.KickRequest{PlayerId: far.id}))
	relayed.detached(dealerv1.Reason_REASON_KICKED)
	for i, event := range relayed.heard {
		equal(t, "the sequence", event.Sequence, uint64(i+1))
	}
}
