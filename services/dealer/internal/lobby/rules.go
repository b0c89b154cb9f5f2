package lobby

import (
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/platform/bounded"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
)

const (
	// Rules are in memory as they were asked for, as the game writes them, and in the engine's own form.
	formsOfRules = 3
	// Rules that take less than this cost about as much as the seat that plays them, which has a limit of its own.
	freeRulesBytes = 8 << 10
)

// sharedRules are one set of rules in every form that a table keeps. All tables with the same rules share them.
type sharedRules struct {
	message   *dealerv1.Rules
	encoded   []byte
	kind      games.Kind
	costBytes int // 0 for small rules and for the dealer's presets

	payers map[string]*payer // by caller, under the shelf's lock
}

// A payer is charged once for a set of rules, however many of their tables use it.
type payer struct {
	charge *access.Charge
	holds  int
}

// A rulesShelf holds the rules that are in use, and no others.
type rulesShelf struct {
	memory *access.Memory
	house  all.House

	mu    sync.Mutex
	inUse map[string]*sharedRules // by their encoding
}

// theDealer holds rules free of charge, since no budget may keep a table from being recovered or closed.
var theDealer access.Caller

func encodeRules(message *dealerv1.Rules) ([]byte, error) {
	return proto.MarshalOptions{Deterministic: true}.Marshal(message)
}

// hold keeps rules in memory at a caller's expense, until release is called.
func (s *rulesShelf) hold(caller access.Caller, message *dealerv1.Rules) (_ *sharedRules, release func(), err error) {
	encoded, err := encodeRules(message)
	if err != nil {
		return nil, nil, err
	}
	s.mu.Lock()
	rules := s.inUse[string(encoded)]
	s.mu.Unlock()
	if rules == nil {
		if rules, err = s.resolve(message, encoded); err != nil {
			return nil, nil, err
		}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	first := s.inUse[string(encoded)]
	if first != nil {
		rules = first
	}
	if rules.costBytes == 0 {
		caller = theDealer
	}
	p := rules.payers[caller.ID]
	if p == nil {
		p = &payer{charge: s.memory.Open(caller)}
		if caller.ID != theDealer.ID {
			if err := p.charge.Raise(rules.costBytes); err != nil {
				return nil, nil, err
			}
		}
		rules.payers[caller.ID] = p
	}
	if p.holds++; first == nil {
		s.inUse[string(encoded)] = rules
	}
	callerID := caller.ID
	return rules, func() { s.release(rules, callerID) }, nil
}

func (s *rulesShelf) release(rules *sharedRules, callerID string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := rules.payers[callerID]
	if p.holds--; p.holds > 0 {
		return
	}
	p.charge.Close()
	if delete(rules.payers, callerID); len(rules.payers) == 0 {
		delete(s.inUse, string(rules.encoded))
	}
}

func (s *rulesShelf) resolve(message *dealerv1.Rules, encoded []byte) (*sharedRules, error) {
	kind, err := s.house.ResolveStored(message)
	if err != nil {
		return nil, err
	}
	rules := &sharedRules{message: message, encoded: encoded, kind: kind, payers: map[string]*payer{}}
	cost := formsOfRules * bounded.Weight(message.ProtoReflect().Descriptor(), encoded)
	if cost > freeRulesBytes && !kind.Preset && !s.isHousePreset(message) {
		rules.costBytes = cost
	}
	return rules, nil
}

// isHousePreset reports whether rules are a preset with only what this dealer's host adds.
func (s *rulesShelf) isHousePreset(message *dealerv1.Rules) bool {
	kind, err := s.house.Resolve(message, time.Now())
	return err == nil && kind.Preset
}
