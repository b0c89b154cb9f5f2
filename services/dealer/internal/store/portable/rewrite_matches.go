package portable

import (
	"context"
	"database/sql"
	"fmt"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// cancelMixedMatches calls off each unfinished match that has an entrant from another namespace, who could neither play
// it nor leave it. The dealer's next sweep sends the refunds.
func cancelMixedMatches(ctx context.Context, tx *sql.Tx) error {
	db := database.On(ctx, tx)
	type row struct {
		key, appID string
		encoded    []byte
	}
	rows, err := database.List(db, func(found database.Row) (r row, err error) {
		err = found.Scan(&r.key, &r.appID, &r.encoded)
		return r, err
	}, "SELECT name, app_id, encoded FROM matches WHERE due_ms > 0")
	if err != nil {
		return err
	}
	for _, r := range rows {
		m := &stored.Match{}
		if err := proto.Unmarshal(r.encoded, m); err != nil {
			return fmt.Errorf("match %s: %w", r.key, err)
		}
		mixed, err := hasOutsider(db, m, r.appID)
		if err != nil {
			return err
		}
		if !mixed || m.State != dealerv1.MatchState_MATCH_STATE_OPEN && m.State != dealerv1.MatchState_MATCH_STATE_PLAYING {
			continue
		}
		cancelWithRefunds(m)
		encoded, err := proto.Marshal(m)
		if err == nil {
			_, err = db.Exec("UPDATE matches SET encoded = $1, due_ms = 1 WHERE name = $2", encoded, r.key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func hasOutsider(db database.Session, m *stored.Match, appID string) (bool, error) {
	for _, e := range m.Entrants {
		found, err := database.List(db, database.Column[string], "SELECT id FROM players WHERE id = $1 AND app_id <> $2 AND NOT deleted", e.PlayerId, appID)
		if err != nil || len(found) > 0 && !e.Left {
			return true, err
		}
	}
	return false, nil
}

// cancelWithRefunds repeats what the match package does, because a migration must not change when that package does.
func cancelWithRefunds(m *stored.Match) {
	m.State = dealerv1.MatchState_MATCH_STATE_CANCELLED
	for _, e := range m.Entrants {
		if buyIn := m.Terms.GetBuyInCents(); buyIn > 0 && e.Paid && !e.Left {
			m.Operations = append(m.Operations, &ledgerv1.Operation{
				Id: timeid.New(), Reference: fmt.Sprintf("match %.28s: refund", m.Name),
				Kind: &ledgerv1.Operation_Settle{Settle: &ledgerv1.Settle{WagerId: e.WagerId, StakedCents: buyIn, PayoutCents: buyIn}},
			})
		}
	}
}
