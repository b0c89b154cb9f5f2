package fairness

import (
	"bufio"
	"encoding/hex"
	"encoding/json"
	"io"
)

// exportedRound is the form that `feltwire verify --help` describes, and tools/verify.py reads.
type exportedRound struct {
	place
	Game        string                     `json:"game"`
	Rules       map[string]json.RawMessage `json:"rules"`
	Shoe        exportedShoe               `json:"shoe"`
	CardsBefore int32                      `json:"cards_before"`
	Bets        []exportedBet              `json:"bets"`
	Moves       []string                   `json:"moves"`
	Cards       []string                   `json:"cards"`
	Decks       []string                   `json:"decks,omitempty"`
	StakedCents int64                      `json:"staked_cents"`
	PayoutCents int64                      `json:"payout_cents"`
	Noted       noted                      `json:"noted"`
}

type exportedShoe struct {
	ID         string   `json:"id"`
	Algorithm  int32    `json:"algorithm,omitempty"`
	Commitment string   `json:"commitment,omitempty"`
	Secret     string   `json:"secret,omitempty"`
	Seeds      []string `json:"seeds"`
}

type exportedBet struct {
	Position int32            `json:"position"`
	Cents    int64            `json:"cents"`
	SideBets map[string]int64 `json:"side_bets,omitempty"`
}

func (e evidence) exported() exportedRound {
	result, steps := e.round.GetResult(), e.round.GetSteps()
	out := exportedRound{
		place: place{Table: e.round.GetTableId(), Round: result.GetRound(), Position: result.GetPosition()},
		Game:  e.rules.module.Info().Name, Rules: map[string]json.RawMessage{},
		Shoe: exportedShoe{
			ID: hex.EncodeToString(e.round.GetShoeId()), Algorithm: e.shoe.GetAlgorithm(), Seeds: []string{},
			Commitment: hex.EncodeToString(e.shoe.GetCommitment()), Secret: hex.EncodeToString(e.shoe.GetSecret()),
		},
		CardsBefore: e.round.GetCardsBefore(), Moves: []string{}, Cards: e.rules.module.Cards(steps),
		StakedCents: result.GetStakedCents(), PayoutCents: result.GetPayoutCents(), Noted: e.noted,
	}
	for _, step := range e.rules.module.Steps(steps) {
		if step.Move != nil {
			out.Moves = append(out.Moves, step.Words.String())
		}
	}
	if climb := e.rules.kind.Climb; climb != nil && climb.Decks != nil {
		out.Decks = climb.Decks(e.round)
	}
	for _, pair := range e.rules.pairs {
		out.Rules[pair[0]] = json.RawMessage(pair[1]) // TOML writes these values as JSON does
	}
	for _, seed := range e.shoe.GetSeeds() {
		out.Shoe.Seeds = append(out.Shoe.Seeds, hex.EncodeToString(seed))
	}
	for _, bet := range e.round.GetBets() {
		out.Bets = append(out.Bets, exportedBet{bet.GetPosition(), bet.GetAmountCents(), centsByName(bet.GetSideBets())})
	}
	return out
}

// exporter writes a JSON array a round at a time, so that a long history is never in memory at once.
type exporter struct {
	out       *bufio.Writer // keeps its first error for Flush
	separator string
}

func newExporter(out io.Writer) *exporter {
	x := &exporter{out: bufio.NewWriter(out)}
	_, _ = x.out.WriteString("[\n")
	return x
}

func (x *exporter) add(e evidence) error {
	_, _ = x.out.WriteString(x.separator)
	x.separator = ","
	return json.NewEncoder(x.out).Encode(e.exported())
}

func (x *exporter) finish() error {
	_, _ = x.out.WriteString("]\n")
	return x.out.Flush()
}
