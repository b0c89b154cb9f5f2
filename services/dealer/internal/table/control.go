package table

import (
	"slices"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

const (
	defaultKeepOut = 10 * time.Minute
	longestKeepOut = 7 * 24 * time.Hour
	maxExclusions  = 32
)

var removed = refusal.New(dealerv1.Reason_REASON_REMOVED, "the table's owner has removed you")

// Control does what the table's owner asks. The caller has checked who is asking.
func (t *Table) Control(request *dealerv1.ControlTableRequest) error {
	return t.call(func() error {
		switch action := request.Action.(type) {
		case *dealerv1.ControlTableRequest_RemoveSeat:
			return t.removeSeat(action.RemoveSeat)
		case *dealerv1.ControlTableRequest_DealNow:
			return t.dealNow(action.DealNow.GetRound())
		case *dealerv1.ControlTableRequest_Paused:
			return t.setPaused(action.Paused)
		default:
			return refusal.BadRequest("set one of remove_seat, deal_now and paused")
		}
	})
}

// Expel frees these players' seats, and tells their clients why.
func (t *Table) Expel(playerIDs []string, why *refusal.Error) error {
	return t.call(func() error {
		if seats := t.seatsOf(playerIDs); len(seats) > 0 {
			return t.expel(seats, why)
		}
		return nil
	})
}

func (t *Table) expel(seats []*stored.Seat, why *refusal.Error) error {
	for _, seat := range seats {
		t.returnBet(seat)
	}
	return t.dismiss(seats, why)
}

func (t *Table) removeSeat(request *dealerv1.RemoveSeat) error {
	tag, keepOut := request.GetTag(), defaultKeepOut
	if !isTag(tag) {
		return refusal.BadField("remove_seat.tag", "remove_seat.tag is the four digits and capitals of a player's tag, not %.20q", tag)
	}
	if request.KeepOut != nil {
		keepOut = request.KeepOut.AsDuration()
	}
	if keepOut < 0 || keepOut > longestKeepOut {
		return refusal.BadField("remove_seat.keep_out", "remove_seat.keep_out is from 0 to a week, not %s", keepOut)
	}
	now := time.Now()
	kept := slices.DeleteFunc(t.state.Exclusions, func(e *stored.Exclusion) bool { return e.Tag == tag || e.UntilMs <= now.UnixMilli() })
	if keepOut > 0 {
		kept = append(kept, &stored.Exclusion{Tag: tag, UntilMs: now.Add(keepOut).UnixMilli()})
	}
	t.state.Exclusions = kept[max(0, len(kept)-maxExclusions):]
	return t.expel(slices.DeleteFunc(slices.Clone(t.state.Seats), func(seat *stored.Seat) bool {
		return Tag(seat.PlayerId) != tag || request.Position != nil && seat.Position != request.GetPosition()
	}), removed)
}

// checkExclusions refuses a player whom the owner keeps out.
func (t *Table) checkExclusions(playerID string) error {
	for _, e := range t.state.Exclusions {
		if wait := time.Until(time.UnixMilli(e.UntilMs)); wait > 0 && e.Tag == Tag(playerID) && playerID != t.cfg.Owner {
			return refusal.New(dealerv1.Reason_REASON_REMOVED, "%s; you may sit here again in %s", removed.Message, wait.Round(time.Second))
		}
	}
	return nil
}

// returnBet calls off a bet that has not been dealt, for a seat that is about to be freed.
func (t *Table) returnBet(seat *stored.Seat) {
	if !t.state.Playing {
		t.callOff(seat)
	}
}

func (t *Table) dealNow(round uint64) error {
	switch {
	case round > t.state.Round:
		return refusal.BadField("deal_now.round", "deal_now.round is %d, but the table is at round %d", round, t.state.Round)
	case t.state.Playing || round != 0 && round < t.state.Round:
		return nil
	case !t.wagersOpen():
		return refusal.New(dealerv1.Reason_REASON_NO_BETS, "nobody has bet yet, so there is no round to deal")
	}
	t.state.Paused = false
	for _, seat := range t.state.Seats {
		if seat.TurnId != 0 {
			t.tellMissed(seat, dealerv1.MissedCause_MISSED_CAUSE_DEALT_EARLY)
			t.sitOut(seat)
		}
	}
	return t.commit()
}

func (t *Table) setPaused(paused bool) error {
	if t.state.Paused == paused {
		return nil
	}
	t.state.Paused, t.change.pauseSwitched = paused, true
	if !paused && !t.state.Playing { // The window starts afresh, and whoever sat out during the pause is asked again.
		for _, seat := range t.state.Seats {
			if seat.SittingOut {
				seat.SittingOut = false
				t.openTurn(seat)
			}
		}
		t.change.newPhase = true
	}
	return t.commit()
}

// holdsDeal reports whether the owner's pause is keeping the next round from being dealt.
func (t *Table) holdsDeal() bool { return t.state.Paused && !t.state.Playing && !t.state.Closing }
