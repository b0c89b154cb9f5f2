package portable

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protopath"
	"google.golang.org/protobuf/reflect/protorange"
	"google.golang.org/protobuf/reflect/protoreflect"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// Rewrites are the migrations of both dialects that are written in Go. Never change one that has been released.
var Rewrites = map[database.Version]database.Rewrite{8: removePresetPrefix, 11: cancelMixedMatches}

// Schema 6 stored this before the preset of any rules that the first release could not read.
const presetPrefix = "too new, upgrade feltwire: "

func removePresetPrefix(ctx context.Context, tx *sql.Tx) error {
	for _, column := range []struct {
		table, key, name string
		message          proto.Message
	}{
		{"tables", "id", "settings", &dealerv1.Settings{}},
		{"rules", "id", "encoded", &dealerv1.Rules{}},
		{"records", "player_id", "stats", &dealerv1.Stats{}},
		{"matches", "name", "encoded", &stored.Match{}},
	} {
		changed, err := rowsWithPrefix(ctx, tx, "SELECT "+column.key+", "+column.name+" FROM "+column.table)
		if err != nil {
			return err
		}
		for key, encoded := range changed {
			if encoded, err = withoutPrefix(encoded, column.message); err != nil {
				return fmt.Errorf("row %v of %s: %w", key, column.table, err)
			}
			_, err = tx.ExecContext(ctx, "UPDATE "+column.table+" SET "+column.name+" = $1 WHERE "+column.key+" = $2", encoded, key)
			if err == nil && column.table == "rules" {
				_, err = tx.ExecContext(ctx, "UPDATE rules SET hash = $1 WHERE id = $2", hashRules(encoded), key)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// rowsWithPrefix runs a query for a key and a message, and returns the messages that hold the prefix, by key.
func rowsWithPrefix(ctx context.Context, tx *sql.Tx, query string) (map[any][]byte, error) {
	rows, err := tx.QueryContext(ctx, query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	found := map[any][]byte{}
	for rows.Next() {
		var key any
		var encoded []byte
		if err := rows.Scan(&key, &encoded); err != nil {
			return nil, err
		}
		if strings.Contains(string(encoded), presetPrefix) {
			found[key] = encoded
		}
	}
	return found, rows.Err()
}

func withoutPrefix(encoded []byte, message proto.Message) ([]byte, error) {
	if err := proto.Unmarshal(encoded, message); err != nil {
		return nil, err
	}
	err := protorange.Range(message.ProtoReflect(), func(path protopath.Values) error {
		if inner, ok := path.Index(-1).Value.Interface().(protoreflect.Message); ok {
			if rules, ok := inner.Interface().(*blackjackv1.Rules); ok && strings.HasPrefix(rules.Preset, presetPrefix) {
				// Every rule that differs from classic is set, so the rules need no preset to stay the same.
				rules.Preset, rules.Revision = "", 0
				if rules.Name != "custom" {
					rules.Preset = rules.Name
				}
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return proto.Marshal(message)
}
