// Package history explains a player's balance. It merges their rounds with the statement of their account. A finished
// round is one line, which stands for all its stakes and its payout. Every other change of balance is a line of its own.
package history

import (
	"context"
	"iter"

	"github.com/feltwire/feltwire/clients/internal/pages"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// A Line is a round, a change of balance or, with neither, the sum of all that the dealer no longer keeps.
type Line struct {
	Round  *dealerv1.Round
	Change *dealerv1.Change
	// Number counts the rounds from 1, the latest.
	Number int
	// Amount is what the player gained. The amounts of the lines in their own chips add up to their balance.
	Amount chips.Chips
	// Balance is the balance after the line. It is nil if the chips are not the player's own, or the statement has ended.
	Balance *chips.Chips
}

// Own is what ChipsOf returns for a round that was played from the player's balance.
const Own = "own"

// ChipsOf says whose chips a round's amounts are in: Own, "match", "challenge" or "table".
func ChipsOf(round *dealerv1.Round) string {
	switch {
	case round.GetMatch() != "":
		return "match"
	case round.GetRules().GetBlackjack().GetBankrollCents() > 0:
		return "challenge"
	case round.GetTableChips():
		return "table"
	}
	return Own
}

type roundKey struct {
	tableID string
	round   uint64
}

// A pager reads a list an item at a time.
type pager[T any] struct {
	pages *pages.Reader[[]*T]
	page  []*T
	// opened is told of each page before its items are read, unless it is nil.
	opened func(page []*T)
}

// peek returns the next item, or nil at the end.
func (p *pager[T]) peek() (_ *T, err error) {
	for len(p.page) == 0 {
		if !p.pages.More() {
			return nil, nil
		}
		if p.page, err = p.pages.Next(); err != nil {
			return nil, err
		}
		if p.opened != nil {
			p.opened(p.page)
		}
	}
	return p.page[0], nil
}

func (p *pager[T]) skip() { p.page = p.page[1:] }

// A Reader reads a player's history, newest first.
type Reader struct {
	changes pager[dealerv1.Change]
	rounds  pager[dealerv1.Round]
	// paid has the rounds whose payouts have been read.
	paid map[roundKey]bool
	// latest is the newest change. The lines explain the balance that it left.
	latest      *dealerv1.Change
	unexplained chips.Chips
	number      int
}

// Open starts to read the caller's history, so many rounds to a page.
func Open(ctx context.Context, dealer dealerv1.DealerServiceClient, pageSize int32) (*Reader, error) {
	r := &Reader{paid: map[roundKey]bool{}}
	r.changes.opened = r.notePayouts
	r.changes.pages = pages.NewReader(func(token string) ([]*dealerv1.Change, string, error) {
		page, err := dealer.GetStatement(ctx, &dealerv1.GetStatementRequest{PageSize: pageSize, PageToken: token})
		return page.GetChanges(), page.GetNextPageToken(), err
	})
	r.rounds.pages = pages.NewReader(func(token string) ([]*dealerv1.Round, string, error) {
		page, err := dealer.ListRounds(ctx, &dealerv1.ListRoundsRequest{PageSize: pageSize, PageToken: token})
		return page.GetRounds(), page.GetNextPageToken(), err
	})
	var err error
	if r.latest, err = r.changes.peek(); err != nil {
		return nil, err
	}
	if r.latest != nil {
		r.unexplained = chips.Chips(r.latest.BalanceCents)
		return r, nil
	}
	player, err := dealer.GetPlayer(ctx, &dealerv1.GetPlayerRequest{})
	r.unexplained = chips.Chips(player.GetBalanceCents())
	return r, err
}

func (r *Reader) notePayouts(changes []*dealerv1.Change) {
	for _, change := range changes {
		if change.Kind == dealerv1.ChangeKind_CHANGE_KIND_PAYOUT {
			r.paid[roundKey{change.TableId, change.Round}] = true
		}
	}
}

// Lines yields the lines that have not been read yet, and stops after an error.
func (r *Reader) Lines() iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for {
			line, found, err := r.next()
			if !found && err == nil || !yield(line, err) || err != nil {
				return
			}
		}
	}
}

func (r *Reader) next() (_ Line, found bool, _ error) {
	for {
		change, err := r.changes.peek()
		if err != nil {
			return Line{}, false, err
		}
		round, err := r.rounds.peek()
		if err != nil {
			return Line{}, false, err
		}
		switch {
		case change != nil && (round == nil || !change.ChangedAt.AsTime().Before(round.FinishedAt.AsTime())):
			r.changes.skip()
			if change.AmountCents != 0 && !r.paid[roundKey{change.TableId, change.Round}] {
				return r.explain(Line{Change: change, Amount: chips.Chips(change.AmountCents)}), true, nil
			}
		case round != nil:
			r.rounds.skip()
			if r.number++; !r.tooNew(round) {
				return r.roundLine(round, change != nil), true, nil
			}
		default:
			rest := r.explain(Line{Amount: r.unexplained})
			return rest, rest.Amount != 0, nil
		}
	}
}

// tooNew reports whether a round has ended since the statement was read, so that the balance does not have it.
func (r *Reader) tooNew(round *dealerv1.Round) bool {
	return r.latest != nil && ChipsOf(round) == Own && round.Result.GetStakedCents() > 0 &&
		!round.FinishedAt.AsTime().Before(r.latest.ChangedAt.AsTime()) && !r.paid[roundKey{round.TableId, round.Result.GetRound()}]
}

func (r *Reader) roundLine(round *dealerv1.Round, inStatement bool) Line {
	line := Line{Round: round, Number: r.number, Amount: chips.Chips(round.Result.GetPayoutCents() - round.Result.GetStakedCents())}
	if ChipsOf(round) == Own {
		line = r.explain(line)
	}
	if !inStatement {
		line.Balance = nil
	}
	return line
}

// explain gives a line its balance, and leaves the balance before it for the older lines to explain.
func (r *Reader) explain(line Line) Line {
	line.Balance = new(r.unexplained)
	r.unexplained -= line.Amount
	return line
}
