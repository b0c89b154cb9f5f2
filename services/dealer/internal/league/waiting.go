package league

import (
	"context"
	"errors"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/match"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	// holdTime is how long a Join waits in the queue before its client is told to send another.
	holdTime = 5 * time.Second
	// lookAgain is how often a waiting player looks for opponents, as their range widens.
	lookAgain = 250 * time.Millisecond
	// startTimeout bounds the start of a match, which goes on although the player who began it hangs up.
	startTimeout = 15 * time.Second
)

var stoppedWaiting = refusal.New(dealerv1.Reason_REASON_LEFT, "you stopped waiting for a match")

// Join seats a link in a match, or in the player's match in a league. It waits a while in the league's queue for that,
// unless gaveUp is closed.
func (o *Organizer) Join(ctx context.Context, name store.Name, link *table.Link, gaveUp <-chan struct{}) (*table.Table, error) {
	l, isLeague, err := o.lookUp(ctx, name)
	if err != nil {
		return nil, err
	} else if !isLeague {
		return o.Matches.Join(ctx, name, link)
	}
	until := time.Now().Add(holdTime)
	for first := true; ; first = false {
		member, err := o.member(ctx, l, link.PlayerID)
		switch {
		case err != nil:
			return nil, err
		case member.EnteredMs == 0 && !first && member.LastMatch <= l.Matches:
			return nil, stoppedWaiting // They called LeaveMatch, and have not been seated since the league was read.
		case isSeated(member):
			return o.Matches.Join(ctx, l.MatchName(member.LastMatch), link)
		case member.EnteredMs == 0:
			return nil, notEntered(l)
		case first:
			if err := o.Store.TakeQueue(ctx, l.ID); err != nil {
				return nil, err
			}
			link.Listener.Hear([]*dealerv1.Event{{Kind: &dealerv1.Event_Match{Match: unstarted(l, member)}}})
		}
		member.Bot = member.Bot || link.Bot
		number, err := o.wait(ctx, l, member, until, gaveUp)
		if err != nil {
			return nil, err
		} else if number > 0 {
			return o.Matches.Join(ctx, l.MatchName(number), link)
		}
	}
}

// wait returns the number of the match that a member has been seated in, or 0 if their row must be read again.
func (o *Organizer) wait(ctx context.Context, l store.League, member store.Member, until time.Time, gaveUp <-chan struct{}) (int64, error) {
	t := &ticket{member: member, called: make(chan struct{})}
	o.withQueue(l, func(q *queue) { q.add(t) })
	look := time.NewTicker(lookAgain)
	defer look.Stop()
	var why error
	for why == nil {
		var group []*ticket
		o.withQueue(l, func(q *queue) { group = q.takeGroup(t, time.Now()) })
		if group != nil {
			o.start(ctx, l, group)
		}
		select {
		case <-t.called:
			return t.number, t.err
		case <-gaveUp:
			why = stoppedWaiting
		case <-ctx.Done():
			why = ctx.Err()
		case now := <-look.C:
			if !now.Before(until) {
				why = match.Waiting
			}
		}
	}
	removed := false
	if o.withQueue(l, func(q *queue) { removed = q.remove(t) }); removed {
		return 0, why
	}
	<-t.called // It is too late to go, since their match is being started.
	return t.number, t.err
}

// start makes a group's match, and tells each of its tickets what came of that.
func (o *Organizer) start(ctx context.Context, l store.League, group []*ticket) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), startTimeout)
	defer cancel()
	number, err := o.Matches.StartRated(ctx, l, seating(group))
	if errors.Is(err, store.ErrFenced) || errors.Is(err, store.ErrNotFound) { // An entry has changed, so all read theirs again.
		err = nil
	}
	for _, t := range group {
		t.call(number, err)
	}
}

// recall has a member's waiting Join read their row again.
func (o *Organizer) recall(member store.Member) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if q := o.queues[member.LeagueID]; q != nil {
		q.dismiss(member.ID, nil)
	}
}

func (o *Organizer) countSeekers(l store.League) (count int) {
	o.withQueue(l, func(q *queue) { count = len(q.seekers) })
	return count
}

func (o *Organizer) withQueue(l store.League, do func(*queue)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	q := o.queues[l.ID]
	if q == nil {
		if o.queues == nil {
			o.queues = map[string]*queue{}
		}
		q = &queue{seats: int(l.Terms.Players), tickets: map[string]*ticket{}}
		o.queues[l.ID] = q
	}
	q.latest = max(q.latest, l.Matches)
	if do(q); len(q.tickets) == 0 {
		delete(o.queues, l.ID)
	}
}
