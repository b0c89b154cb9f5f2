package lobby

import (
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
)

const cachedRules = 256

// storedRules are a row's rules in every form that a table keeps. Tables share them, which saves each about 2 KiB.
type storedRules struct {
	message *dealerv1.Rules
	encoded []byte
	kind    games.Kind
}

func encodeRules(message *dealerv1.Rules) ([]byte, error) {
	return proto.MarshalOptions{Deterministic: true}.Marshal(message)
}

func (l *Lobby) sharedRules(message *dealerv1.Rules) (*storedRules, error) {
	encoded, err := encodeRules(message)
	if err != nil {
		return nil, err
	}
	if known, ok := l.rules.Get(string(encoded)); ok {
		return known, nil
	}
	kind, err := all.Resolve(message)
	if err != nil {
		return nil, err
	}
	rules := &storedRules{message, encoded, kind}
	l.rules.Add(string(encoded), rules)
	return rules, nil
}
