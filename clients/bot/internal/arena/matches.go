package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync/atomic"
	"text/tabwriter"

	"github.com/feltwire/feltwire/clients/bot/internal/program"
	"github.com/feltwire/feltwire/clients/sdk"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/matchplay"
	"github.com/feltwire/feltwire/internal/games/paired"
	"github.com/feltwire/feltwire/internal/platform/printable"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const (
	maxMatches       = 1_000_000_000
	usualMatchRounds = 20
)

// Matches is a contest in which the entrants play each other: NewMatches, then Run, then print.
type Matches struct {
	*paired.Matches
	// Warning says how the table's limit cuts an entrant's bets, or is "".
	Warning string

	cfg      Config
	entrants []matchEntrant
	played   atomic.Int64
}

// matchEntrant is a strategy, or else a program's command.
type matchEntrant struct {
	name  string
	plays *strategy.Strategy
	line  string
}

// NewMatches checks the configuration and loads the strategies.
func NewMatches(cfg Config) (*Matches, error) {
	if err := cfg.checkMatches(); err != nil {
		return nil, err
	}
	rules, err := cfg.Rules.Blackjack()
	if err != nil {
		return nil, err
	}
	stack := cmp.Or(cfg.Stack, matchplay.UsualStack)
	if rules.Bankroll > 0 {
		return nil, usage.Errorf("a match is played by rules that set no challenge")
	} else if err := matchplay.CheckStack(stack, rules.MinBet); err != nil {
		return nil, usage.Errorf("--stack: %w", err)
	}
	m := &Matches{cfg: cfg, Matches: paired.NewMatches(rules, cfg.Seed, cfg.Matches, len(cfg.Entrants), int(cmp.Or(cfg.Rounds, usualMatchRounds)), stack)}
	for _, given := range cfg.Entrants {
		e := matchEntrant{name: printable.Text(given)}
		if e.line, err = program.Line(given); err == nil && e.line == "" {
			e.plays, err = loadStrategy(given, &m.Rules, &cfg.Counting, &m.Warning)
		}
		if err != nil {
			return nil, usage.Errorf("--strategy: %w", err)
		}
		m.entrants = append(m.entrants, e)
	}
	return m, nil
}

func (cfg *Config) checkMatches() error {
	switch entrants := len(cfg.Entrants); {
	case entrants < 2 || entrants > matchplay.MaxSeats:
		return usage.Errorf("give --strategy once for each seat, 2 to %d times, such as --strategy tournament --strategy basic", matchplay.MaxSeats)
	case cfg.Matches <= int64(entrants) || cfg.Matches > maxMatches:
		return usage.Errorf("--matches is from %d to %s: the same shoes are played once for each seat, and an error needs other shoes too", entrants+1, count(maxMatches))
	case cfg.Rounds > matchplay.MaxRounds:
		return usage.Errorf("with --matches, --rounds is the length of a match, from 1 to %d", matchplay.MaxRounds)
	case cfg.Rules.Game().Info().MaxSeats == 1:
		return usage.Errorf("--matches is for blackjack")
	}
	return nil
}

// Run plays the matches, and shows their progress. If a program fails they all end, since every result depends on it.
func (m *Matches) Run(ctx context.Context, progress io.Writer) error {
	defer command.ShowProgress(progress, "matches", m.played.Load, m.Count)()
	programs := make([]*matchProgram, len(m.entrants))
	for i, e := range m.entrants {
		if e.line == "" {
			continue
		}
		started, err := m.startProgram(ctx, e.line)
		if err != nil {
			return fmt.Errorf("%s %w", e.name, err)
		}
		defer started.stop()
		programs[i] = started
	}
	playBlock := func(ctx context.Context, block int) (paired.Block, error) {
		players := make([]paired.MatchPlayer, len(m.entrants))
		for i, e := range m.entrants {
			if players[i] = programs[i]; e.plays != nil {
				players[i] = paired.MatchBot{Plays: e.plays.Seeded(sdk.SeatSeed(m.Seed, block*len(players)+i))}
			}
		}
		played, err := m.PlayBlock(ctx, block, players)
		m.played.Add(played)
		return paired.Block{}, err
	}
	var err error
	if slices.ContainsFunc(m.entrants, func(e matchEntrant) bool { return e.line != "" }) { // A program plays one match at a time.
		for block := 0; block < m.Blocks && err == nil; block++ {
			_, err = playBlock(ctx, block)
		}
	} else {
		_, err = m.Play(ctx, playBlock)
	}
	if ctx.Err() != nil {
		return fmt.Errorf("stopped before the end: %w", context.Cause(ctx))
	} else if failed, ok := errors.AsType[*paired.EntrantError](err); ok {
		return fmt.Errorf("%s %w, after %s matches", m.entrants[failed.Entrant].name, failed.Err, count(m.played.Load()))
	}
	return err
}

// MatchSummary is the contest as --json prints it.
type MatchSummary struct {
	Seed    uint64        `json:"seed"`
	Matches int64         `json:"matches"`
	Rounds  int           `json:"rounds"`
	Stack   chips.Chips   `json:"stack"`
	Results []matchResult `json:"results"`
}

type matchResult struct {
	Name         string  `json:"name"`
	Matches      int64   `json:"matches"`
	WinPct       float64 `json:"win_pct"`
	WinStderrPct float64 `json:"win_stderr_pct"`
	Place        float64 `json:"place"`
	PlaceStderr  float64 `json:"place_stderr"`
	FinalStack   float64 `json:"final_stack"`
}

// Summary returns the results, in the order in which the entrants were given.
func (m *Matches) Summary() MatchSummary {
	s := MatchSummary{Seed: m.Seed, Matches: m.Count, Rounds: m.Rounds, Stack: m.Stack}
	for i, e := range m.entrants {
		r := m.Result(i)
		s.Results = append(s.Results, matchResult{e.name, m.Count, r.WinPct.Value, r.WinPct.Stderr, r.Place.Value, r.Place.Stderr, r.Stack.Value})
	}
	return s
}

// Print writes the results as a table for people.
func (m *Matches) Print(w io.Writer) error {
	fmt.Fprintf(w, "%s matches of %d rounds of %s, from stacks of %s, with --seed %d",
		count(m.Count), m.Rounds, cmp.Or(m.Rules.PresetName(), m.Rules.Canonical()), m.Stack, m.Seed)
	if m.Blocks < fewBlocks {
		fmt.Fprint(w, tooFewToTrust)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "\n\nSTRATEGY\tWON %\tPLACE\tFINAL STACK\n")
	for i, e := range m.entrants {
		r := m.Result(i)
		fmt.Fprintf(table, "%s\t%.1f ± %.1f\t%.2f ± %.2f\t%.0f\n", e.name, r.WinPct.Value, r.WinPct.Margin(), r.Place.Value, r.Place.Margin(), r.Stack.Value)
	}
	fmt.Fprintf(table, "\nAn equal share is %.1f%%. Places and stacks are means. ± gives 95%% intervals.\n", 100/float64(len(m.entrants)))
	return table.Flush()
}
