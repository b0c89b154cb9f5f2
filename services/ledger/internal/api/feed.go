package api

import (
	"context"
	"time"

	"google.golang.org/grpc"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
)

// pollEvery is how soon a feed sees another ledger's entries, or that its token is revoked.
const pollEvery = 200 * time.Millisecond

// WatchEntries implements LedgerService. It reads from the database at the reader's pace, so a slow one costs no memory.
func (s *Server) WatchEntries(request *ledgerv1.WatchEntriesRequest, stream grpc.ServerStreamingServer[ledgerv1.WatchEntriesResponse]) error {
	ctx := stream.Context()
	if request.GetAfterSequence() < 0 {
		return badRequest("after_sequence is 0 or more, not %d", request.GetAfterSequence())
	}
	select {
	case s.feeds <- struct{}{}:
		defer func() { <-s.feeds }()
	default:
		return refuse(ledgerv1.Reason_REASON_LIMIT_REACHED, "a ledger serves up to %d feeds", maxFeeds)
	}
	s.metrics.feeds.Inc()
	defer s.metrics.feeds.Dec()

	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	cursor := book.Mark{LedgerID: request.GetLedgerId(), Sequence: request.GetAfterSequence()}
	for s.draining.Err() == nil {
		committed := s.store.Committed() // before the read, so that no commit falls between the two
		entries, err := s.advance(ctx, &cursor)
		if err == nil && len(entries) > 0 {
			err = stream.Send(&ledgerv1.WatchEntriesResponse{Entries: entries})
		}
		if err != nil {
			return err
		}
		if len(entries) == maxPage {
			continue
		}
		select {
		case <-committed:
		case <-poll.C:
		case <-s.draining.Done():
		case <-ctx.Done():
			return failure(ctx, ctx.Err())
		}
	}
	return stopping()
}

func cursorPruned(after int64, head book.Head) error {
	return refuse(ledgerv1.Reason_REASON_CURSOR_PRUNED,
		"entries %d to %d have been pruned: the feed can start after %[2]d", after+1, head.Pruned.Sequence)
}

// advance returns the next page of a feed, and moves its cursor.
func (s *Server) advance(ctx context.Context, cursor *book.Mark) ([]*ledgerv1.Entry, error) {
	if _, err := s.identify(ctx); err != nil { // The token may have been revoked since the feed began.
		return nil, err
	}
	entries, head, err := s.store.EntriesAfter(ctx, cursor.Sequence, maxPage)
	if err != nil {
		return nil, failure(ctx, err)
	}
	if err := checkMark(head.Mark(), *cursor); err != nil {
		return nil, err
	}
	if cursor.Sequence < head.Pruned.Sequence {
		return nil, cursorPruned(cursor.Sequence, head)
	}
	if len(entries) > 0 {
		*cursor = book.Mark{LedgerID: head.LedgerID, Sequence: entries[len(entries)-1].Sequence}
	}
	return entryProtos(entries), nil
}
