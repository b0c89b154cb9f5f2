package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	mathrand "math/rand/v2"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/bot/internal/program"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/plot"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	module "github.com/feltwire/feltwire/internal/games/blackjack"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/exam"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/platform/printable"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const maxExaminees = 32

// A Proctor puts a paper to the MCP client on standard input and output, until that hangs up. It hands in the marks as
// soon as the last question is answered.
type Proctor = func(ctx context.Context, paper *exam.Paper, handIn func(*exam.Marks) error) error

type examFlags struct {
	rules     rulesflag.Flags
	entrants  []string
	questions int
	seed      uint64
	timeout   time.Duration
	out       string
	mcp, json bool
}

type examResults struct {
	Seed      uint64       `json:"seed"`
	Rules     string       `json:"rules"`
	Questions int          `json:"questions"`
	Results   []examResult `json:"results"`
}

// examResult has either an error or the marks.
type examResult struct {
	Name  string `json:"name"`
	Error string `json:"error,omitempty"`
	*exam.Marks
}

// ExamCommand returns `feltwire exam`, which needs no dealer.
func ExamCommand(proctor Proctor) *cobra.Command {
	var f examFlags
	cmd := &cobra.Command{
		Use:   "exam",
		Short: "Set a paper of blackjack decisions, and price the answers",
		Long:  examHelp,
		Example: `  feltwire exam --strategy basic --strategy dealer
  feltwire exam --strategy 'exec:python bot.py' --seed 1
  feltwire exam --mcp --seed 1 --out marks.json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd, proctor) },
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.entrants, "strategy", nil,
		"an `entrant`: "+strings.Join(strategy.Names(), ", ")+", a chart file or exec:COMMAND; may be repeated")
	flags.BoolVar(&f.mcp, "mcp", false, "serve the paper over MCP, and print the results on standard error")
	flags.IntVar(&f.questions, "questions", 100, "how many to ask, if the rules have so many situations")
	flags.Uint64Var(&f.seed, "seed", 0, "fixes the paper (default: random, and printed)")
	flags.StringVar(&f.out, "out", "", "also write the results to this JSON `file`")
	flags.DurationVar(&f.timeout, "timeout", 20*time.Second, "how long a program may take to start, and over each answer")
	f.rules.Add(flags)
	flags.Lookup("rules").Usage = "a `preset` or a TOML file; 'feltwire rules' lists the presets (default: drawn by the seed)"
	command.JSONFlag(flags, &f.json)
	return cmd
}

func (f *examFlags) setPaper(cmd *cobra.Command) (*exam.Paper, error) {
	switch {
	case f.mcp == (len(f.entrants) > 0) || len(f.entrants) > maxExaminees:
		return nil, usage.Errorf("give either --strategy, up to %d times, or --mcp", maxExaminees)
	case f.questions < 1 || f.questions > exam.MaxQuestions:
		return nil, usage.Errorf("--questions is from 1 to %d, not %d", exam.MaxQuestions, f.questions)
	case f.timeout <= 0:
		return nil, usage.Errorf("--timeout must be above 0")
	}
	if f.out != "" {
		if err := plot.CheckPath(f.out); err != nil {
			return nil, usage.Errorf("--out: %w", err)
		}
	}
	if !cmd.Flags().Changed("seed") {
		f.seed = uint64(mathrand.Uint32()) // short enough to type again
	}
	if !f.rules.Given() {
		f.rules.Set = exam.Twists(f.seed)
	}
	rules, err := f.rules.Blackjack()
	if err != nil {
		return nil, err
	}
	return exam.Set(rules, f.seed, f.questions)
}

func (f *examFlags) run(cmd *cobra.Command, proctor Proctor) error {
	paper, err := f.setPaper(cmd)
	if err != nil {
		return err
	}
	if f.mcp {
		return proctor(cmd.Context(), paper, func(marks *exam.Marks) error {
			return f.report(cmd.ErrOrStderr(), paper, examResult{Name: "mcp", Marks: marks})
		})
	}
	examinees := make([]examinee, len(f.entrants))
	for i, name := range f.entrants {
		if examinees[i], err = f.enrol(name, paper); err != nil {
			return usage.Errorf("--strategy: %w", err)
		}
	}
	results, unfinished := make([]examResult, len(examinees)), errors.New("no entrant finished")
	for i, sit := range examinees {
		results[i].Name = printable.Text(f.entrants[i])
		answers := make([]blackjack.Action, len(paper.Questions))
		if err := sit(cmd.Context(), answers); cmd.Context().Err() != nil {
			return fmt.Errorf("stopped before the end: %w", context.Cause(cmd.Context()))
		} else if err != nil {
			results[i].Error = err.Error()
		} else {
			results[i].Marks, unfinished = paper.Mark(answers), nil
		}
	}
	return cmp.Or(f.report(cmd.OutOrStdout(), paper, results...), unfinished)
}

// examinee fills in a legal answer to each question.
type examinee func(ctx context.Context, answers []blackjack.Action) error

func (f *examFlags) enrol(name string, paper *exam.Paper) (examinee, error) {
	line, err := program.Line(name)
	if err != nil || line != "" {
		return func(ctx context.Context, answers []blackjack.Action) error {
			return f.examine(ctx, line, paper, answers)
		}, err
	}
	plays, err := strategy.New(name, &paper.Rules, strategy.Options{Seed: paper.Seed})
	return func(_ context.Context, answers []blackjack.Action) error {
		for i := range answers {
			answers[i] = plays.Decide(&paper.Questions[i].Question, nil)
		}
		return nil
	}, err
}

func (f *examFlags) examine(ctx context.Context, line string, paper *exam.Paper, answers []blackjack.Action) error {
	job := program.Job{
		Rules: module.Message(paper.Rules),
		Token: rand.Text(), Pieces: len(answers), Progress: program.NewProgress(),
	}
	job.Do = func(seat *program.Seat, i int) error {
		q := &paper.Questions[i]
		prompt := &dealerv1.Prompt{Question: &dealerv1.Prompt_Blackjack{Blackjack: blackjackwire.Question(&paper.Rules, q.Question)}}
		answer, err := seat.Ask(prompt, func() *cardsv1.Tally { return blackjackwire.Tally(paper.Seen(q)) })
		if err != nil {
			return err
		}
		if answers[i], err = blackjackwire.ParseAction(answer.GetBlackjack().GetAction()); err != nil {
			return fmt.Errorf("answered with no action, where the choices were %v", q.Actions)
		} else if !q.Actions.Has(answers[i]) {
			return fmt.Errorf("answered %v, where the choices were %v", answers[i], q.Actions)
		}
		return nil
	}
	batches, err := program.ServeBatches(ctx, job)
	if err != nil {
		return err
	}
	defer batches.Stop()
	return program.Run(ctx, line, program.Env(batches.Address, job.Token, "exam", batches.Address), f.timeout, job.Progress, batches.Close)
}

func (f *examFlags) report(w io.Writer, paper *exam.Paper, results ...examResult) error {
	all := examResults{paper.Seed, cmp.Or(paper.Rules.PresetName(), paper.Rules.Canonical()), len(paper.Questions), results}
	object, err := json.Marshal(all)
	if object = append(object, '\n'); err == nil && f.out != "" {
		err = os.WriteFile(f.out, object, 0o644)
	}
	if f.json {
		_, unwritten := w.Write(object)
		return errors.Join(err, unwritten)
	}
	fmt.Fprintf(w, "%d questions under %s, with --seed %d\n", all.Questions, all.Rules, all.Seed)
	for _, result := range results {
		if fmt.Fprintf(w, "\n%s\n", result.Name); result.Marks == nil {
			fmt.Fprintln(w, "did not finish: it", command.Printable(result.Error))
		} else {
			err = errors.Join(err, result.Write(w))
		}
	}
	fmt.Fprintln(w, "\nA cost is exact, in opening bets. Per 100 rounds is an estimate, from how often such hands arise.")
	return err
}
