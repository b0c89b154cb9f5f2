package cli

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/games"
	"github.com/feltwire/feltwire/clients/cli/internal/screen"
	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/internal/connect"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const roundsListed = 20

type historyFlags struct {
	terminal
	limit, replay int
	format        string
}

// History returns `feltwire history`.
func History(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "history",
		Short: "List, replay or export your past rounds",
		Long:  "History lists your staked rounds, newest first. Practice keeps no history.",
		Example: "  feltwire history\n  feltwire history --replay 1\n" +
			"  feltwire history --format csv > rounds.csv\n  feltwire history --json --limit 100",
		Args: cobra.NoArgs,
	}
	f, flags := &historyFlags{}, cmd.Flags()
	flags.IntVar(&f.limit, "limit", 0, "show the latest `N` rounds; 0 is all (default: 20 as text, and all in an export)")
	flags.IntVar(&f.replay, "replay", 0, "replay round `N` of the list card by card; 1 is the latest")
	flags.StringVar(&f.format, "format", "text", "text, csv or json")
	complete(cmd, "format", "text", "csv", "json")
	f.addScreenFlags(cmd)
	f.attach(cmd, func() error { return f.run(cmd) })
	f.addDealerFlags(cmd, local)
	cmd.MarkFlagsMutuallyExclusive("format", "json")
	cmd.MarkFlagsMutuallyExclusive("limit", "replay")
	return cmd
}

func (f *historyFlags) run(cmd *cobra.Command) error {
	replay, write := cmd.Flags().Changed("replay"), f.list
	switch f.json = f.json || f.format == "json"; {
	case f.limit < 0:
		return usage.Errorf("--limit cannot be negative")
	case replay && f.replay < 1:
		return usage.Errorf("--replay counts from 1, the latest round")
	case f.json:
		write = exportJSON
	case f.format == "csv" && replay:
		return usage.Errorf("a replay is text or JSON, not CSV")
	case f.format == "csv":
		write = exportCSV
	case f.format != "text":
		return usage.Errorf("--format is text, csv or json, not %.20q", f.format)
	case !cmd.Flags().Changed("limit"):
		f.limit = roundsListed
	}
	if replay {
		return f.replayOne(cmd)
	}
	var failure error
	out := bufio.NewWriter(cmd.OutOrStdout())
	err := write(out, func(yield func(games.Entry) bool) {
		failure = f.lobby.EachRound(cmd.Context(), f.limit, func(number int, round *dealerv1.Round) bool {
			return yield(games.Recall(f.words, number, round))
		})
	})
	if err = errors.Join(failure, err); err != nil {
		return err // unflushed, so that a part cannot pass for the whole
	}
	return out.Flush()
}

func (f *historyFlags) replayOne(cmd *cobra.Command) error {
	var found *dealerv1.Round
	count := 0
	err := f.lobby.EachRound(cmd.Context(), f.replay, func(number int, round *dealerv1.Round) bool {
		count, found = number, round
		return true
	})
	if err != nil {
		return err
	} else if count < f.replay {
		return usage.Errorf("there is no round %d to replay: your history holds %d", f.replay, count)
	}
	if f.fullScreen(cmd) {
		return screen.Replay(cmd.Context(), f.screen(), found)
	}
	out := f.lines(cmd.OutOrStdout())
	out.Tell(games.Recall(f.words, count, found).Events...)
	return out.Flush()
}

func (f *historyFlags) list(out io.Writer, entries iter.Seq[games.Entry]) error {
	rows := [][]string{games.EntryHeadings(f.words)}
	for entry := range entries {
		rows = append(rows, entry.Row)
	}
	lines := draw.Columns(games.EntryAlign, rows...)
	if len(rows) == 1 {
		lines = []string{f.words.T("history.none")}
	}
	_, err := fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}

func exportJSON(out io.Writer, entries iter.Seq[games.Entry]) error {
	err := writeRounds(out, entries)
	fmt.Fprintln(out)
	return err
}

// writeRounds writes one object, a round at a time, since a bot's history may not fit in memory.
func writeRounds(out io.Writer, entries iter.Seq[games.Entry]) error {
	fmt.Fprint(out, `{"rounds":[`)
	comma, net := "", chips.Chips(0)
	for entry := range entries {
		encoded, err := json.Marshal(entry)
		if err == nil {
			_, err = fmt.Fprintf(out, "%s%s", comma, encoded)
		}
		if err != nil {
			return err
		}
		if comma = ","; entry.Match == "" && !entry.TableChips {
			net += entry.Net
		}
	}
	_, err := fmt.Fprintf(out, "],\"net\":%s}", net)
	return err
}

func exportCSV(out io.Writer, entries iter.Seq[games.Entry]) error {
	sheet := csv.NewWriter(out)
	err := sheet.Write([]string{"finished_at", "table", "game", "rules", "round", "bet", "staked", "payout", "net", "cards"})
	for e := range entries {
		if err != nil {
			return err
		}
		err = sheet.Write([]string{
			e.FinishedAt.Format(time.RFC3339), textCell(e.Table), e.Game, textCell(e.Rules), fmt.Sprint(e.Round),
			e.Bet.String(), e.Staked.String(), e.Payout.String(), e.Net.String(), e.Cards,
		})
	}
	sheet.Flush()
	return sheet.Error()
}

// textCell keeps a spreadsheet from taking a name for a formula.
func textCell(name string) string {
	if name = strings.TrimSpace(text.Clean(name)); strings.IndexAny(name, "=+-@") == 0 {
		return "'" + name
	}
	return name
}
