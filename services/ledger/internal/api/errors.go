package api

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/protoadapt"
	"google.golang.org/protobuf/types/known/durationpb"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/batch"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
)

const (
	errorDomain = "ledger.feltwire"
	retryDelay  = 500 * time.Millisecond
)

var reasonCodes = map[ledgerv1.Reason]codes.Code{
	ledgerv1.Reason_REASON_BAD_REQUEST:   codes.InvalidArgument,
	ledgerv1.Reason_REASON_BAD_TOKEN:     codes.Unauthenticated,
	ledgerv1.Reason_REASON_NOT_ALLOWED:   codes.PermissionDenied,
	ledgerv1.Reason_REASON_OTHER_LEDGER:  codes.FailedPrecondition,
	ledgerv1.Reason_REASON_LEDGER_BEHIND: codes.FailedPrecondition,
	ledgerv1.Reason_REASON_CURSOR_PRUNED: codes.OutOfRange,
	ledgerv1.Reason_REASON_NOT_FOUND:     codes.NotFound,
	ledgerv1.Reason_REASON_LIMIT_REACHED: codes.ResourceExhausted,
	ledgerv1.Reason_REASON_UNAVAILABLE:   codes.Unavailable,
}

func refuse(reason ledgerv1.Reason, format string, args ...any) error {
	code := reasonCodes[reason]
	details := []protoadapt.MessageV1{
		&errdetails.ErrorInfo{Domain: errorDomain, Reason: strings.TrimPrefix(reason.String(), "REASON_")},
	}
	if code == codes.Unavailable || code == codes.ResourceExhausted {
		details = append(details, &errdetails.RetryInfo{RetryDelay: durationpb.New(retryDelay)})
	}
	detailed, _ := status.New(code, fmt.Sprintf(format, args...)).WithDetails(details...) // fails only for the code OK
	return detailed.Err()
}

func badRequest(format string, args ...any) error {
	return refuse(ledgerv1.Reason_REASON_BAD_REQUEST, format, args...)
}

func stopping() error { return refuse(ledgerv1.Reason_REASON_UNAVAILABLE, "the ledger is stopping") }

// failure turns an error from the store or the writer into the call's status. Callers are services that the operator
// trusts, so they are told the cause.
func failure(ctx context.Context, err error) error {
	switch {
	case ctx.Err() != nil:
		return status.FromContextError(ctx.Err()).Err()
	case errors.Is(err, batch.ErrFull):
		return refuse(ledgerv1.Reason_REASON_LIMIT_REACHED, "over %d operations are waiting", maxWaiting)
	case errors.Is(err, batch.ErrClosed):
		return stopping()
	case database.IsDamage(err):
		return refuse(ledgerv1.Reason_REASON_UNAVAILABLE, "the ledger's database is damaged; restore a backup: %v", err)
	}
	return refuse(ledgerv1.Reason_REASON_UNAVAILABLE, "the ledger cannot use its database: %v", err)
}

// checkMark refuses a caller who relies on other books than these, or on more of them than there is.
func checkMark(have, required book.Mark) error {
	switch {
	case have.Reached(required):
		return nil
	case have.Reached(book.Mark{LedgerID: required.LedgerID}):
		return refuse(ledgerv1.Reason_REASON_LEDGER_BEHIND,
			"the ledger's last entry is %d, but the caller has seen entry %d: is it an old copy?", have.Sequence, required.Sequence)
	}
	return refuse(ledgerv1.Reason_REASON_OTHER_LEDGER, "this is ledger %s, but the caller belongs to ledger %.64q", have.LedgerID, required.LedgerID)
}
