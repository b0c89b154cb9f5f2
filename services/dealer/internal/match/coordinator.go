// Package match runs blackjack tournaments, above the tables that deal them.
//
// A match is one row. Any dealer may change it, by a write that fails unless the row is as that dealer read it, so a
// match has no owner to lose.
//
// Invariants:
//   - A ledger operation is in the row before it is sent, and stays there until it is answered.
//   - A buy-in is a stake, and it is settled once: for a prize, for nothing, or for itself.
//   - The prizes are written with the last round, in one change, and sum to the buy-ins less what leavers took back.
//   - The row has each table's last finished round, so a table that is lost is made again from there. A league's row may
//     lag a second's play behind.
//   - A league's ratings are written with the change that ends their match.
package match

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/lobby"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// SweepInterval is how often Sweep should be called.
const SweepInterval = time.Second

const (
	open      = dealerv1.MatchState_MATCH_STATE_OPEN
	playing   = dealerv1.MatchState_MATCH_STATE_PLAYING
	done      = dealerv1.MatchState_MATCH_STATE_DONE
	cancelled = dealerv1.MatchState_MATCH_STATE_CANCELLED
)

// Coordinator is one dealer's part in the matches. It keeps nothing in memory that a crash could lose.
type Coordinator struct {
	Store  Store
	Ledger lobby.Ledger
	Lobby  *lobby.Lobby

	playing atomic.Pointer[map[string][]Started] // by player id
}

// Store is the part of the dealer's store that matches are in.
type Store interface {
	store.Matches
	store.Leagues
}

// match is a row, with the rules by which it changes.
type match store.Match

func (c *Coordinator) load(ctx context.Context, name store.Name) (_ match, err error) {
	if name.Name, err = checkName(name.Name); err != nil {
		return match{}, err
	}
	row, err := c.Store.Match(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		err = refusal.New(dealerv1.Reason_REASON_MATCH_NOT_FOUND, "there is no match named %q", name.Name)
	}
	return match(row), err
}

// checkName returns a match's name in lower case. That of a league's match has a number.
func checkName(name string) (string, error) {
	if league, digits, _ := strings.Cut(name, store.NumberMark); digits != "" {
		if number, err := strconv.ParseUint(digits, 10, 63); err == nil {
			league, err = lobby.CheckName("league", league)
			return league + store.NumberMark + strconv.FormatUint(number, 10), err
		}
	}
	return lobby.CheckName("match", name)
}

// update changes a match, and starts again if somebody else has changed it meanwhile.
func (c *Coordinator) update(ctx context.Context, name store.Name, change func(match) error) (match, error) {
	for {
		m, err := c.load(ctx, name)
		if err != nil {
			return m, err
		}
		before := proto.CloneOf(m.Match)
		if err := change(m); err != nil || proto.Equal(before, m.Match) {
			return m, err
		}
		if m.DueMs = m.due(); m.rated() && m.State == done && before.State != done {
			if m.Members, err = c.rate(ctx, m); err != nil {
				return m, err
			}
		}
		if err := c.Store.PutMatch(ctx, store.Match(m), c.Ledger.Sequence()); !errors.Is(err, store.ErrFenced) {
			return m, err
		}
	}
}

func (m match) due() int64 {
	const always, never = 1, 0
	switch {
	case len(m.Operations) > 0 || m.State == playing:
		return always
	case m.State == open:
		return m.ExpiresMs
	default:
		return never
	}
}

// transact is update, followed by the work that the match then has at its tables and in the ledger.
func (c *Coordinator) transact(ctx context.Context, name store.Name, change func(match) error) (match, error) {
	var running []int32
	m, err := c.update(ctx, name, func(m match) error {
		running = m.running()
		return change(m)
	})
	if err == nil && m.State != playing {
		c.closeTables(ctx, m, running)
	}
	for err == nil && len(m.Operations) > 0 {
		sent := m.Operations
		var answers []*ledgerv1.Answer
		if answers, err = c.Ledger.Apply(ctx, sent); refusal.IsMalformed(err) {
			return m, fmt.Errorf("the ledger refuses this match's request: %s", status.Convert(err).Message())
		} else if err != nil {
			return m, refusal.LedgerAway
		}
		m, err = c.update(ctx, name, func(m match) (err error) {
			for i, answer := range answers {
				err = errors.Join(err, m.answered(sent[i], answer.Status))
			}
			return err
		})
	}
	return m, err
}

// Sweep does what nobody may be there to ask for: it finishes ledger work, cancels the matches that never filled, and
// starts the tables of those that have.
func (c *Coordinator) Sweep(ctx context.Context) error {
	names, failures := c.Store.DueMatches(ctx, time.Now().UnixMilli())
	playing := map[string][]Started{}
	defer c.playing.Store(&playing)
	for _, name := range names {
		if err := c.tend(ctx, name, playing); err != nil {
			failures = errors.Join(failures, fmt.Errorf("match %s: %w", name.Key(), err))
		}
	}
	return failures
}

func (c *Coordinator) tend(ctx context.Context, name store.Name, playing map[string][]Started) error {
	m, err := c.transact(ctx, name, func(m match) error {
		if m.State == open && time.Now().UnixMilli() >= m.ExpiresMs {
			m.cancel()
		}
		return nil
	})
	if err != nil {
		return unlessRefusal(err)
	}
	m.notePlayers(playing)
	for _, heat := range m.running() {
		t, failed := c.host(ctx, m, heat, nil)
		if leavers := m.leavers(heat); failed == nil && len(leavers) > 0 {
			failed = t.Dismiss(leavers)
		}
		if !errors.As(failed, new(*store.HeldError)) && !errors.Is(failed, table.ErrEnded) {
			err = errors.Join(err, unlessRefusal(failed))
		}
	}
	return err
}

// unlessRefusal drops a refusal, which the table or the health check has reported already. Call it before errors are
// joined, or one refusal would hide the rest.
func unlessRefusal(err error) error {
	if _, refused := refusal.As(err); refused {
		return nil
	}
	return err
}
