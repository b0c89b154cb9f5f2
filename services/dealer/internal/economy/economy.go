// Package economy lets an app move and follow its own players' chips, without a token of the ledger's.
//
// A grant or a charge is written down under the app's key, with a fresh operation id, before it is sent to the ledger.
// Every call with that key sends the same operation until one has recorded the answer, so a crash at any point moves the
// chips once. The id cannot be derived from the key, because the ledger forgets old ids and a key is kept for good.
//
// Changes are the ledger's own entries, and the dealer keeps no copy. The ledger indexes them by group, and each app's
// players are put in its group when the app next reads its changes.
package economy

import (
	"github.com/feltwire/feltwire/internal/platform/fair"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/records"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// Economy keeps nothing in memory, so any dealer can answer any call.
type Economy struct {
	Store    store.Economies
	Gate     *access.Gate
	Recorder *records.Recorder

	listings *fair.Queue
}

// New returns an Economy. Listing an app's players holds them all in memory, so each app lists once at a time, and two
// apps at most do so at once.
func New(economies store.Economies, gate *access.Gate, recorder *records.Recorder) *Economy {
	return &Economy{Store: economies, Gate: gate, Recorder: recorder, listings: fair.New(fair.Limits{Workers: 1, Spare: 1})}
}
