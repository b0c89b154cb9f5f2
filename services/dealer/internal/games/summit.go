package games

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

func newSummit(overrides *summitv1.Rules) (Kind, error) {
	rules, err := summitwire.ParseRules(overrides)
	if err != nil {
		return Kind{}, err
	}
	if !rules.Daily {
		rules.Day = ""
	}
	whole := summitwire.Rules(&rules)
	whole.Content = summitwire.Content(rules.Content)
	kind := Kind{
		Rules:         &dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: whole}},
		Key:           summitKey(&rules, whole),
		Preset:        rules.Plain() && rules.Content == summit.BuiltIn(),
		MaxSeats:      1,
		FavoursPlayer: func() bool { return !rules.Daily && slices.Max(rules.ReturnsPct) > 100 },
		New:           func(stacked []cards.Card) table.Game { return &summitGame{game: summit.New(rules, stacked)} },
		Day:           rules.Day, Renews: true,
	}
	if kind.Preset {
		kind.Family = "summit"
	}
	return kind, nil
}

// summitKey is frozen. It leaves out the day, and whatever is this release's standard, so that a player who asks for
// Summit finds their open run again after midnight, and after a release that changes the content or the targets.
func summitKey(rules *summit.Rules, whole *summitv1.Rules) string {
	key, usual := "summit", new(summit.Standard()).Pairs()
	for _, pair := range rules.Pairs() {
		if !slices.Contains(usual, pair) {
			key += " " + pair[0] + "=" + pair[1]
		}
	}
	own := &summitv1.Rules{Jokers: whole.Jokers}
	if rules.Content != summit.BuiltIn() {
		own.Content = whole.Content
	}
	if encoded, _ := (proto.MarshalOptions{Deterministic: true}).Marshal(own); len(encoded) > 0 { // its names are valid text
		key += fmt.Sprintf(" %x", sha256.Sum256(encoded))
	}
	return key
}

// summitGame plays a run as one round, at position 0, on a shoe of its own.
type summitGame struct {
	game   *summit.Game
	key    shoe.Key
	replay *uint64 // the seed of the next run, whatever its shoe
}

// Replay gives the first run a seed, as a summary told it.
func (s *summitGame) Replay(seed uint64) { s.replay = &seed }

func (s *summitGame) Terms() table.Terms {
	if rules := s.game.State().Rules; !rules.Daily {
		return table.Terms{MinBet: rules.MinBet, MaxBet: rules.MaxBet, Free: true}
	}
	return table.Terms{Free: true} // the day's cards are known to whoever has played them
}

func (s *summitGame) Shuffle(key shoe.Key) { s.key = key }

func (s *summitGame) Retire() { s.game.Retire() }

func (s *summitGame) Drawn() int { return s.game.Drawn() }

func (s *summitGame) Deal(bets []*dealerv1.Bet) table.Progress {
	seed := summit.SeedOf(s.key)
	if s.replay != nil {
		seed, s.replay = *s.replay, nil
	}
	s.game.Start(seed, chips.Chips(bets[0].GetAmountCents()))
	return table.Progress{}
}

func (s *summitGame) Turn() int { return 0 }

func (s *summitGame) Ask(prompt *dealerv1.Prompt, _ chips.Chips) {
	prompt.Question = &dealerv1.Prompt_Summit{Summit: summitwire.Question(s.game.State())}
}

func (s *summitGame) Forced(chips.Chips) bool { return false }

func (s *summitGame) Default() *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Summit{Summit: summitwire.Move(s.game.State().Default())}}
}

func (s *summitGame) Cost(command *dealerv1.Command, _ chips.Chips) (chips.Chips, error) {
	_, err := CheckSummit(s.game.State(), command)
	return 0, err
}

// CheckSummit returns the move of a command, or the refusal that a table gives it.
func CheckSummit(state *summit.State, command *dealerv1.Command) (summit.Move, error) {
	if command.GetSummit().GetAction() == summitv1.Action_ACTION_UNSPECIFIED {
		return summit.Move{}, refusal.New(dealerv1.Reason_REASON_ILLEGAL_MOVE, "answer with a Summit move, from the question's options")
	}
	move, err := summitwire.ParseMove(command.GetSummit())
	if err != nil {
		return move, refusal.BadRequest("%v", err)
	}
	if refused := state.Check(move); refused != nil {
		return move, refusal.New(summitwire.Reason(refused.Fault), "%v", refused)
	}
	return move, nil
}

func (s *summitGame) Apply(command *dealerv1.Command) table.Progress {
	move, _ := summitwire.ParseMove(command.GetSummit()) // Cost has parsed it
	if s.game.Apply(move); s.game.State().Open() {
		return table.Progress{}
	}
	return table.Progress{ShoeSpent: true, Results: []*dealerv1.Result{{
		PayoutCents: int64(s.game.Payout()),
		Outcome:     &dealerv1.Result_Summit{Summit: summitwire.Outcome(s.game)},
	}}}
}

func (s *summitGame) Steps() *dealerv1.Steps {
	return &dealerv1.Steps{Game: &dealerv1.Steps_Summit{Summit: summitwire.Steps(s.game)}}
}

func (s *summitGame) Record() *dealerv1.Steps {
	return &dealerv1.Steps{Game: &dealerv1.Steps_Summit{Summit: summitwire.Record(s.game)}}
}

func (s *summitGame) Show(snapshot *dealerv1.Snapshot) {
	snapshot.View = &dealerv1.Snapshot_Summit{Summit: summitwire.View(s.game.State())}
}

// Seen counts the cards of the rung in play, since each rung has a shuffle of its own.
func (s *summitGame) Seen() *cardsv1.Tally {
	tally := &cardsv1.Tally{ByRank: make([]uint32, cards.King)}
	if state := s.game.State(); state.Open() {
		for _, card := range slices.Concat(state.Spent, state.Hand) {
			tally.ByRank[card.Face.Rank()-cards.Ace]++
		}
	}
	return tally
}

func (s *summitGame) Checkpoint() []byte { return s.game.Checkpoint() }

func (s *summitGame) Restore(key shoe.Key, checkpoint []byte) error {
	s.key = key
	return s.game.Restore(checkpoint)
}
