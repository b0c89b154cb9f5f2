package swarm

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// A strategy that is refused this often in a row will never be taken.
const maxRefusals = 20

// bot is one player and its stream.
type bot struct {
	swarm   *Swarm
	number  int
	name    string
	players *players
	shard   *shard
	client  *sdk.Client

	rules    *dealerv1.Rules // of its tables
	tag      string          // known only in a match
	standing *dealerv1.MatchStanding
	rating   Rating

	mu       sync.Mutex
	session  *sdk.Session
	seats    []*seat // by the session's number; nil once gone
	held     int
	hurrying bool   // the run is over, so it thinks no more
	purse    *purse // nil unless seats share an account
}

type seat struct {
	number uint32
	join   *dealerv1.Join
	player *player // for the table's rules, once they are known
	seed   uint64  // of its strategy's random choices
	quota  int64   // rounds still to play; below 0 there is no limit

	unlimited   bool // its chips, at practice
	inRound     bool
	waiting     bool // detached or paused
	refusals    int
	satOutRound uint64
	sentAt      time.Duration // after the swarm began; 0 if no reply is awaited
	afterEnd    bool          // that command came after the end of a paced run, when all leave at once

	refilling, refused bool  // since the last prompt
	riding             int64 // its share of the purse's
	queued             bool

	thinking *time.Timer
	dueAt    time.Duration   // when its thinking ends. Latency counts from then, so that a stalled swarm cannot hide a stall.
	prompt   *dealerv1.Event // not yet answered
}

// play runs the bot until its seats are gone. It calls seated once each has had its answer from the dealer.
func (b *bot) play(ctx context.Context, seated func()) error {
	defer seated()
	if b.swarm.plan.League != "" {
		return b.playLeague(ctx)
	}
	session := b.client.Play(ctx)
	defer b.close()
	unseated := b.sitDown(session)

	var early []*dealerv1.Event // prompts that came before every seat was taken
	for remaining := true; remaining; {
		event, err := session.Recv()
		if err != nil {
			b.lose(b.seats...)
			return fmt.Errorf("%s: %w", b.name, err)
		}
		if unseated == 0 {
			remaining = b.handle(event)
			continue
		}
		if event.GetPrompt() != nil {
			early = append(early, event)
			continue
		}
		if seat := b.seats[event.GetSeat()]; seat != nil && seat.player == nil && (event.GetSnapshot() != nil || isLast(event)) {
			unseated--
		}
		if remaining = b.handle(event); unseated == 0 {
			seated()
			b.swarm.seating.Wait()
			for _, prompt := range early {
				b.handle(prompt)
			}
			early = nil
		}
	}
	return nil
}

func isLast(event *dealerv1.Event) bool {
	return event.GetDetached() != nil && !event.GetDetached().GetRejoin()
}

// sitDown asks for the bot's seats, and returns how many.
func (b *bot) sitDown(session *sdk.Session) int {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.session = session
	for i := range b.swarm.plan.Seats {
		if seat := b.newSeat(i); seat.quota != 0 {
			b.take(seat)
		}
	}
	return b.held
}

// newSeat returns the bot's ith seat, which it has yet to take.
func (b *bot) newSeat(i int) *seat {
	plan := &b.swarm.plan
	n, seed := b.number*plan.Seats+i, rand.Uint64()
	if fixed := plan.seed(); fixed != nil {
		seed = sdk.SeatSeed(*fixed, n)
	}
	table, tableNumber := plan.table(b.number, n)
	join := &dealerv1.Join{Match: cmp.Or(plan.Match, plan.League), PromptsOnly: true, WithTally: b.players.needsTally, Graded: plan.Graded}
	if join.Match == "" {
		join.Table, join.Settings, join.Key = table, plan.settings(tableNumber), fmt.Sprintf("bot/%d/%d", b.swarm.instance, i)
	}
	return &seat{quota: plan.quota(n), seed: seed, join: join}
}

func (b *bot) take(seat *seat) {
	seat.number = b.session.Join(seat.join)
	b.seats = append(b.seats, seat)
	b.held++
}

func (b *bot) takeAgain(seat *seat) {
	seat.inRound, seat.refilling, seat.sentAt = false, false, 0
	b.take(seat)
}

func (b *bot) close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.session.Close()
	for _, seat := range b.seats {
		if seat != nil {
			b.drop(seat)
		}
	}
}

// lose counts seats that ended against the bot's will.
func (b *bot) lose(seats ...*seat) {
	for _, seat := range seats {
		if seat != nil {
			b.shard.count(func(t *tally) { t.errors++ })
		}
	}
}

func (b *bot) drop(seat *seat) {
	b.setWaiting(seat, false, "")
	b.seats[seat.number], seat.prompt = nil, nil
	b.held--
	if b.purse != nil {
		b.purse.ride(seat, 0)
		b.purse.refilling = b.purse.refilling && !seat.refilling
	}
}

// handle takes one event, and reports whether any seat remains.
func (b *bot) handle(event *dealerv1.Event) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	seat := b.seats[event.GetSeat()]
	if seat == nil {
		return b.held > 0
	}
	if seat.sentAt != 0 && event.GetPause() == nil && event.GetDetached() == nil {
		if !seat.afterEnd {
			b.shard.addLatency(time.Since(b.swarm.began) - seat.sentAt)
		}
		seat.sentAt = 0
	}

	switch kind := event.GetKind().(type) {
	case *dealerv1.Event_Prompt:
		b.consider(seat, event)
	case *dealerv1.Event_Settled:
		b.shard.addRound(kind.Settled, b.swarm.plan.Graded)
		seat.inRound, seat.refusals = false, 0
		if b.purse != nil {
			b.purse.free += kind.Settled.GetResult().GetPayoutCents()
			b.purse.ride(seat, 0)
		}
		if seat.quota > 0 {
			seat.quota--
		}
		b.leaveIfDone(seat)
	case *dealerv1.Event_Snapshot:
		b.arrive(seat, kind.Snapshot)
	case *dealerv1.Event_Refusal:
		b.shard.count(func(t *tally) { t.errors++ })
		seat.refused = true
		if seat.refusals++; seat.refusals == maxRefusals {
			b.giveUp(seat, fmt.Errorf("the dealer keeps refusing: %s", kind.Refusal.GetMessage()))
		}
	case *dealerv1.Event_Pause:
		b.setWaiting(seat, kind.Pause.GetPaused(), kind.Pause.GetMessage())
	case *dealerv1.Event_Match:
		b.follow(kind.Match)
	case *dealerv1.Event_Detached:
		b.detach(seat, kind.Detached)
	}
	b.wake()
	return b.held > 0
}

func (b *bot) arrive(seat *seat, snapshot *dealerv1.Snapshot) {
	b.setWaiting(seat, false, "")
	seat.prompt = nil
	// It may have a bet down, or one on its way again, so it stays until a prompt or a result says otherwise.
	var bet int64
	for _, occupant := range snapshot.GetOccupants() {
		if occupant.GetPosition() == snapshot.GetPosition() {
			bet = occupant.GetBetCents()
		}
	}
	seat.inRound = seat.inRound || bet > 0
	staked := snapshot.GetTable().GetSettings().GetPractice() == nil
	if staked && b.swarm.plan.Match == "" {
		b.swarm.staked.Store(true)
	}
	tableChips := snapshot.GetTable().GetTableChips()
	if tableChips {
		b.swarm.tableChips.Store(true)
	}
	seat.unlimited = snapshot.GetPurse().GetUnlimited()
	ownAccount := staked && !tableChips && snapshot.GetPurse().GetChallenge() == dealerv1.Challenge_CHALLENGE_UNSPECIFIED
	if seat.player == nil && b.swarm.plan.Seats > 1 && ownAccount { // its first time, which is before any seat bets
		b.purse = cmp.Or(b.purse, &purse{})
		b.purse.free, b.purse.round = snapshot.GetPurse().GetBalanceCents(), snapshot.GetPhase().GetRound()
		b.purse.ride(seat, bet)
	}
	if seat.player != nil && proto.Equal(b.rules, snapshot.GetTable().GetSettings().GetRules()) {
		return
	}
	b.rules = snapshot.GetTable().GetSettings().GetRules()
	var err error
	if seat.player, err = b.players.forSeat(b.rules, seat.seed); err != nil {
		seat.player = &player{} // it has arrived, though only to leave
		b.giveUp(seat, err)
	}
}

func (b *bot) detach(seat *seat, detached *dealerv1.Detached) {
	reason := detached.GetReason()
	if reason == dealerv1.Reason_REASON_MATCH_WAITING {
		b.awaitTable(seat, detached.GetMessage())
		return
	}
	if detached.GetRejoin() {
		if !seat.waiting {
			b.shard.count(func(t *tally) { t.reconnects++ })
		}
		b.setWaiting(seat, true, detached.GetMessage())
		return
	}
	b.drop(seat)
	if reason == dealerv1.Reason_REASON_LEFT && b.inLeagueMatch(seat) { // Its match began just as it left the queue.
		b.takeAgain(seat)
		return
	}
	if reason == dealerv1.Reason_REASON_LEFT || reason == dealerv1.Reason_REASON_MATCH_OVER ||
		seat.quota == 0 || reason == dealerv1.Reason_REASON_TABLE_CLOSED && seat.quota < 0 {
		return
	}
	b.lose(seat)
	err := fmt.Errorf("%s: %s", b.name, detached.GetMessage())
	switch reason {
	case dealerv1.Reason_REASON_TIMED_OUT:
		if !b.swarm.stopping.Load() || b.inLeagueMatch(seat) {
			b.takeAgain(seat)
		}
	case dealerv1.Reason_REASON_TABLE_FULL:
		b.swarm.fail(fmt.Errorf("%w; use fewer bots, or spread them with --tables", err))
	case dealerv1.Reason_REASON_BAD_REQUEST, dealerv1.Reason_REASON_BAD_RULES, dealerv1.Reason_REASON_TABLE_DIFFERS:
		b.swarm.fail(usage.Mark(err))
	default:
		b.swarm.fail(err)
	}
}

func (b *bot) setWaiting(seat *seat, waiting bool, why string) {
	switch {
	case waiting && !seat.waiting:
		b.swarm.trouble.Store(&why)
		b.swarm.waiting.Add(1)
	case !waiting && seat.waiting:
		b.swarm.waiting.Add(-1)
	}
	seat.waiting = waiting
}

// giveUp fails the run, and leaves a seat that cannot play on.
func (b *bot) giveUp(seat *seat, err error) {
	b.swarm.fail(fmt.Errorf("%s: %w", b.name, err))
	seat.quota, seat.prompt = 0, nil
	b.session.Leave(seat.number)
}

func (b *bot) leaveIfDone(seat *seat) bool {
	if seat.inRound || b.inLeagueMatch(seat) || seat.quota != 0 && !b.swarm.stopping.Load() {
		return false
	}
	seat.prompt = nil
	b.session.Leave(seat.number)
	return true
}

// windDown has the seats that are between rounds leave, and the others stop thinking.
func (b *bot) windDown() {
	b.mu.Lock()
	defer b.mu.Unlock()
	inLeague := b.swarm.plan.League != ""
	b.hurrying = !inLeague // A match is played to its end, at the pace that its other players know.
	for _, seat := range b.seats {
		switch {
		case seat == nil:
		case inLeague:
			b.leaveIfDone(seat)
		case seat.player == nil || seat.waiting || seat.sentAt != 0: // It is not at its table, and may yet find a round open there.
		case !b.leaveIfDone(seat) && seat.prompt != nil:
			b.answer(seat)
		}
	}
}
