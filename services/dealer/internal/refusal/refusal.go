// Package refusal holds the dealer's one kind of error for clients: a typed reason and a message. It can be sent as a
// Refusal, a Detached or a gRPC status. Any other error is internal, and its text stays in the log.
package refusal

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/protoadapt"
	"google.golang.org/protobuf/types/known/durationpb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/platform/database"
)

const (
	domain     = "dealer.feltwire"
	retryDelay = 500 * time.Millisecond
)

// Error is a refusal that a client may see.
type Error struct {
	Reason  dealerv1.Reason
	Message string
	Field   string // the request's field that is to blame, if one is
}

// Refusals that pass by themselves.
var (
	Draining   = New(dealerv1.Reason_REASON_DRAINING, "the dealer is shutting down")
	Moved      = New(dealerv1.Reason_REASON_TABLE_MOVED, "the table has moved to another dealer")
	LedgerAway = New(dealerv1.Reason_REASON_UNAVAILABLE,
		"the dealer is waiting for the ledger; nothing is lost, and play resumes when it answers")
	StoreAway = New(dealerv1.Reason_REASON_UNAVAILABLE,
		"the dealer's database is away or its disk is full; nothing is lost, and play resumes when it is mended")
)

// Damaged does not pass, so that no client goes on waiting and saying that all is safe.
var Damaged = New(dealerv1.Reason_REASON_TABLE_STOPPED, "the dealer's database is damaged, and its host must restore a backup")

// BadPageToken refuses the page token of any list.
var BadPageToken = BadField("page_token", "is not one that this call gave")

// BadRequest returns the refusal of a field that is missing, malformed or out of bounds.
func BadRequest(format string, args ...any) *Error {
	return New(dealerv1.Reason_REASON_BAD_REQUEST, format, args...)
}

// BadField is BadRequest for one field. The message starts with the field's name, and the format goes on from there.
func BadField(field, format string, args ...any) *Error {
	refused := BadRequest(field+" "+format, args...)
	refused.Field = field
	return refused
}

// Limit returns the refusal of something past a limit.
func Limit(format string, args ...any) *Error {
	return New(dealerv1.Reason_REASON_LIMIT_REACHED, format, args...)
}

// New returns a refusal. Text from a client belongs in a %q with a width, so that it stays short and stays text.
func New(reason dealerv1.Reason, format string, args ...any) *Error {
	return &Error{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// As returns the refusal in err, whether the dealer or a game made it.
func As(err error) (*Error, bool) {
	if refused, ok := errors.AsType[*games.Refusal](err); ok {
		return &Error{Reason: refused.Reason, Message: refused.Message}, true
	}
	return errors.AsType[*Error](err)
}

// From returns the refusal in err. Any other failure is the dealer's own, and worth another try.
func From(err error) *Error {
	if refused, ok := As(err); ok {
		return refused
	}
	if database.IsDamage(err) {
		return Damaged
	}
	return StoreAway
}

// Is reports whether err is a refusal for this reason.
func Is(err error, reason dealerv1.Reason) bool {
	refused, ok := As(err)
	return ok && refused.Reason == reason
}

// IsMalformed reports whether the ledger refused a request for its form, so that repeating it cannot help.
func IsMalformed(err error) bool { return status.Code(err) == codes.InvalidArgument }

func (e *Error) Error() string { return e.Message }

// Passing reports whether the same request may succeed a moment later.
func (e *Error) Passing() bool { return e.code() == codes.Unavailable }

// Detached returns the refusal as the last event of a seat.
func (e *Error) Detached() *dealerv1.Event {
	return &dealerv1.Event{Kind: &dealerv1.Event_Detached{
		Detached: &dealerv1.Detached{Reason: e.Reason, Message: e.Message, Rejoin: e.Passing()},
	}}
}

// Event returns the refusal as the answer to a command.
func (e *Error) Event(turnID uint64) *dealerv1.Event {
	return &dealerv1.Event{Kind: &dealerv1.Event_Refusal{
		Refusal: &dealerv1.Refusal{Reason: e.Reason, Message: e.Message, TurnId: turnID},
	}}
}

// GRPCStatus lets a handler return the refusal as it is.
func (e *Error) GRPCStatus() *status.Status {
	info := &errdetails.ErrorInfo{Domain: domain, Reason: strings.TrimPrefix(e.Reason.String(), "REASON_")}
	if e.Field != "" {
		info.Metadata = map[string]string{"field": e.Field}
	}
	details := []protoadapt.MessageV1{info}
	if e.Passing() || e.Reason == dealerv1.Reason_REASON_LIMIT_REACHED {
		details = append(details, &errdetails.RetryInfo{RetryDelay: durationpb.New(retryDelay)})
	}
	detailed, _ := status.New(e.code(), e.Message).WithDetails(details...) // fails only for the code OK
	return detailed
}

func (e *Error) code() codes.Code {
	switch e.Reason {
	case dealerv1.Reason_REASON_BAD_REQUEST, dealerv1.Reason_REASON_BAD_RULES:
		return codes.InvalidArgument
	case dealerv1.Reason_REASON_BAD_TOKEN:
		return codes.Unauthenticated
	case dealerv1.Reason_REASON_NOT_ALLOWED, dealerv1.Reason_REASON_BANNED, dealerv1.Reason_REASON_INVITE_NEEDED,
		dealerv1.Reason_REASON_RULES_NOT_STAKED:
		return codes.PermissionDenied
	case dealerv1.Reason_REASON_LIMIT_REACHED, dealerv1.Reason_REASON_SLOW_READER:
		return codes.ResourceExhausted
	case dealerv1.Reason_REASON_UNAVAILABLE, dealerv1.Reason_REASON_DRAINING, dealerv1.Reason_REASON_TABLE_MOVED,
		dealerv1.Reason_REASON_MATCH_WAITING:
		return codes.Unavailable
	case dealerv1.Reason_REASON_PLAYER_NOT_FOUND, dealerv1.Reason_REASON_TABLE_NOT_FOUND, dealerv1.Reason_REASON_TABLE_CLOSED,
		dealerv1.Reason_REASON_MATCH_NOT_FOUND, dealerv1.Reason_REASON_LEAGUE_NOT_FOUND:
		return codes.NotFound
	case dealerv1.Reason_REASON_TABLE_DIFFERS, dealerv1.Reason_REASON_MATCH_DIFFERS:
		return codes.AlreadyExists
	case dealerv1.Reason_REASON_TABLE_STOPPED:
		return codes.Internal
	default:
		return codes.FailedPrecondition
	}
}
