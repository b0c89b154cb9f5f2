package games

import (
	"context"
	"strconv"

	"google.golang.org/grpc/metadata"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// CallerRevision returns the latest revision of the rules that the program behind a call knows.
func CallerRevision(ctx context.Context) int {
	revision := 1
	for _, text := range metadata.ValueFromIncomingContext(ctx, wire.RevisionKey) {
		given, _ := strconv.Atoi(text)
		revision = max(revision, given)
	}
	return revision
}

// Admit refuses to show rules to a program that is older than they are, and would take them for others.
func Admit(callerRevision int, rules *dealerv1.Rules) error {
	if needed := wire.RevisionOf(rules); needed > callerRevision {
		return refusal.New(dealerv1.Reason_REASON_BAD_RULES,
			"the game or its rules are %v (a program that knows them sends the metadata `%s: %d`)", wire.ErrTooNew, wire.RevisionKey, needed)
	}
	return nil
}
