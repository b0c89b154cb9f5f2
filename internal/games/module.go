// Package games says what a game is to the rest of the program. Each game is a [Module] in a folder of its own below
// this one, and package all lists them. A Module checks rules and returns a [Kind], which makes a [Game] for each table.
package games

import (
	"fmt"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/episode"
)

// Module is one game. The dealer, the bots, the arena, the verifier and the commands reach a game only through it.
type Module interface {
	Info() Info
	// Presets returns the rules that a dealer offers unless it is told otherwise.
	Presets() []Named
	// Draft returns rules to be changed key by key, starting from what --rules names. No name is the usual rules.
	Draft(preset string) (Draft, error)
	// Resolve checks rules of this game, and fills in their defaults.
	Resolve(*dealerv1.Rules) (Kind, error)
	// Strategies names the strategies that are built in, the default first.
	Strategies() []string
	// Train returns the environments that a training stream asks for. An error that is no Refusal is a bad request.
	Train(*trainv1.Open) (episode.Spec, error)

	// Steps takes apart what a Game's Steps or a recorded round holds.
	Steps(*dealerv1.Steps) []Step
	// Cards writes a finished round's cards in the order in which they were drawn, one text for each shuffle.
	Cards(*dealerv1.Steps) []string
}

// Info is what holds for a game under any rules.
type Info struct {
	// Name is the game's field in each oneof of the contract, and what --game takes. Title is its name in a sentence.
	Name, Title string
	MaxSeats    int
	// Renews is true if a dealer adds to the rules something that changes over time, such as the day.
	Renews bool
	// TellsSeeds is true if its Game is a Replayer.
	TellsSeeds bool
	// ParseCards reads a list of cards to deal first.
	ParseCards func(string) ([]cards.Card, error)
}

// Draft is a game's rules while flags and files change them.
type Draft interface {
	Set(key, value string) error
	// Validate checks the rules once every key is set.
	Validate() error
	// Pairs returns every key, with its value written as TOML.
	Pairs() [][2]string
	// Message returns the rules as a client asks for them.
	Message() *dealerv1.Rules
}

// Named is a set of rules that a dealer offers. Only a preset has a name.
type Named struct {
	Name  string
	Rules *dealerv1.Rules
}

// Kind is a game under one set of checked rules.
type Kind struct {
	Info
	// Rules has every rule set.
	Rules *dealerv1.Rules
	// Key is the same text for the same rules, and stays so in later releases: solo tables are stored under it.
	Key string
	// Family is the Key of the rules that these are a player's choice within, such as a deck. It may be empty.
	Family string
	// Daily rules deal everybody the same cards for a day, and take no bet. Day is that day, once a dealer has set it.
	Daily bool
	Day   string
	// Preset is true if the rules are one of those that ship.
	Preset bool
	// FavoursPlayer reports whether some bet, well played and without counting, may return more than it costs.
	// It is asked when a dealer starts, so for a preset it must be quick.
	FavoursPlayer func() bool
	// SafeToStake reports whether a shared dealer may let these rules play for the players' own chips. It may run a
	// solver, unless the rules are a Preset. It is nil for rules that are known at a glance not to be safe.
	SafeToStake func() bool
	// Phrases words what the rules hold, as a RulesDescription does. It is nil if they hold nothing to word.
	Phrases func() map[string]*dealerv1.Phrase
	// Form lists the rules that a form can change. It is nil if the game has no form.
	Form func() []*dealerv1.RuleSetting
	// Scoring says how its rounds count in the records.
	Scoring Scoring
	// New returns a game with no shoe yet, that deals the stacked cards first.
	New func(stacked []cards.Card) Game
	// Pairs returns every key of the rules, with its value written as TOML.
	Pairs func() [][2]string
	// NewStrategy returns a strategy by name, or with no name the default. The options are the game's own type, or nil.
	NewStrategy func(name string, options any) (Strategy, error)
	// Climb is set for a game of rungs.
	Climb *Climb
}

// Step is one thing that happened in a round.
type Step struct {
	// Message is the step as history keeps it.
	Message proto.Message
	// Older is the step as earlier releases kept it, where that differs.
	Older proto.Message
	// Move is set if the step is a player's move. Words then writes that move as line mode reads it.
	Move  *dealerv1.Command
	Words fmt.Stringer
}

// Planner is a Module whose prompts hold all that a player knows, so it can advise from a prompt alone. Its errors are
// refusals.
type Planner interface {
	// Preview scores a play without making it.
	Preview(*dealerv1.Prompt, *dealerv1.Command) (*dealerv1.PreviewResponse, error)
	// Hint checks a prompt, and returns the work of answering it, which may take a while.
	Hint(*dealerv1.Prompt) (think func() *dealerv1.HintResponse, err error)
}

// Unlocker is a Module with rules that a player must earn.
type Unlocker interface {
	// Unlock refuses rules that the player has not earned yet. It asks for their record only if it needs it.
	Unlock(rules *dealerv1.Rules, stats func() (*dealerv1.Stats, error)) error
}

// Refusal is an error that a client may be told, with its reason in the contract.
type Refusal struct {
	Reason  dealerv1.Reason
	Message string
}

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a *Refusal.
func Refuse(reason dealerv1.Reason, format string, args ...any) error {
	return &Refusal{reason, fmt.Sprintf(format, args...)}
}

// BadRequest returns the refusal of a field that is missing, malformed or out of bounds.
func BadRequest(format string, args ...any) error {
	return Refuse(dealerv1.Reason_REASON_BAD_REQUEST, format, args...)
}

// BadRules returns the refusal of rules that are invalid, or nil if err is nil.
func BadRules(err error) error {
	if err == nil {
		return nil
	}
	return Refuse(dealerv1.Reason_REASON_BAD_RULES, "%v", err)
}

// IllegalMove returns the refusal of a move that does not answer the open question.
func IllegalMove(format string, args ...any) error {
	return Refuse(dealerv1.Reason_REASON_ILLEGAL_MOVE, format, args...)
}
