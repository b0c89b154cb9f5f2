package summit

import (
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
)

// House is what a dealer adds to the rules that it is asked for: its host's jokers, and the day. The zero House has
// only the built-in content.
type House struct{ content *summitv1.Content }

// NewHouse returns a house whose shops also offer these jokers.
func NewHouse(jokers []*summitv1.Joker) (House, error) {
	rules, err := summitwire.ParseRules(&summitv1.Rules{Jokers: jokers})
	if err != nil || len(jokers) == 0 {
		return House{}, err
	}
	return House{summitwire.Content(rules.Content.With(rules.Jokers))}, nil
}

// Resolve returns the game of a table that is made now. It has the Key of the rules as they were asked for, so what the
// house adds does not hide a player's open run, or change whether the rules may be staked.
func (h House) Resolve(rules *dealerv1.Rules, now time.Time) (games.Kind, error) {
	rules = proto.CloneOf(rules)
	own := rules.GetSummit()
	if proto.Equal(own.Content, h.content) || proto.Equal(own.Content, summitwire.Content(engine.BuiltIn())) {
		own.Content = nil
	}
	if own.Daily && own.Content != nil {
		return games.Kind{}, errors.New("the daily run has the dealer's own content: leave it out")
	}
	own.Day = now.UTC().Format(time.DateOnly)
	asked, err := Module{}.Resolve(rules)
	if err != nil || own.Content != nil || h.content == nil {
		return asked, err
	}
	own.Content = h.content
	kind, err := Module{}.Resolve(rules)
	kind.Key, kind.Family, kind.Preset, kind.Scoring = asked.Key, asked.Family, asked.Preset, asked.Scoring
	return kind, err
}

// ResolveStored returns the game of rules that Resolve made earlier. It keeps their day and their content, and scores
// the house's content as standard.
func (h House) ResolveStored(rules *dealerv1.Rules) (games.Kind, error) {
	kind, err := Module{}.Resolve(rules)
	if err != nil || h.content == nil || !proto.Equal(rules.GetSummit().GetContent(), h.content) {
		return kind, err
	}
	rules = proto.CloneOf(rules)
	rules.GetSummit().Content = nil
	asked, err := Module{}.Resolve(rules)
	kind.Scoring = asked.Scoring
	return kind, err
}

// DifficultyWon names the personal best that opens Summit's difficulties.
const DifficultyWon = "difficulty_won"

// Unlock refuses rules that a player has yet to earn. It asks for their record only if it must.
func (Module) Unlock(rules *dealerv1.Rules, stats func() (*dealerv1.Stats, error)) error {
	needs := int64(rules.GetSummit().GetDifficulty()) - 1
	if needs < 1 {
		return nil
	}
	record, err := stats()
	if err != nil {
		return err
	}
	for _, game := range record.GetGames() {
		for _, best := range game.GetBests() {
			if best.GetName() == DifficultyWon && best.GetValue() >= needs {
				return nil
			}
		}
	}
	return games.Refuse(dealerv1.Reason_REASON_LOCKED, "difficulty %d opens after a win at difficulty %d; until then it can be played at practice", needs+1, needs)
}
