package cli

import (
	"bufio"
	"cmp"
	"context"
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
	"github.com/feltwire/feltwire/clients/cli/internal/history"
	"github.com/feltwire/feltwire/clients/cli/internal/screen"
	"github.com/feltwire/feltwire/clients/internal/connect"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const (
	roundsListed = 20
	// historyPageSize is the dealer's largest.
	historyPageSize   = 1000
	exportBufferBytes = 64 << 10
)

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
		Long: "History lists your rounds and every other change of your balance, newest first. Practice keeps no history.\n" +
			"A result in brackets is in the chips of a match, a challenge or a table, and leaves your balance as it was.\n" +
			"Whatever the server no longer keeps is summed up in the last line.\n" +
			"\n" +
			"In CSV and JSON, each round's 'chips' is own, match, challenge or table. The JSON also has the events of each\n" +
			"round, 'net' for the rounds in your own chips, and the other 'changes' of your balance.",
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
		write = f.exportJSON
	case f.format == "csv" && replay:
		return usage.Errorf("a replay is text or JSON, not CSV")
	case f.format == "csv":
		write = f.exportCSV
	case f.format != "text":
		return usage.Errorf("--format is text, csv or json, not %.20q", f.format)
	case !cmd.Flags().Changed("limit"):
		f.limit = roundsListed
	}
	if replay {
		return f.replayOne(cmd)
	}
	out := bufio.NewWriterSize(cmd.OutOrStdout(), exportBufferBytes)
	if err := f.withHistory(cmd.Context(), f.limit, func(lines iter.Seq[history.Line]) error { return write(out, lines) }); err != nil {
		return err // unflushed, so that a part cannot pass for the whole
	}
	return out.Flush()
}

// withHistory gives `use` the player's history as far as their latest so many rounds, or with a limit of 0 all of it.
func (t *terminal) withHistory(ctx context.Context, limit int, use func(iter.Seq[history.Line]) error) error {
	_, client, err := t.lobby.Open(ctx)
	if err != nil {
		return err
	}
	reader, err := history.Open(ctx, client.Dealer(), int32(min(cmp.Or(limit, historyPageSize), historyPageSize-1)+1))
	if err != nil {
		return err
	}
	var failure error
	err = use(func(yield func(history.Line) bool) {
		for line, err := range reader.Lines() {
			if failure = err; err != nil || limit > 0 && line.Number > limit || !yield(line) {
				return
			}
		}
	})
	return errors.Join(failure, err)
}

func (f *historyFlags) replayOne(cmd *cobra.Command) error {
	var found *dealerv1.Round
	count := 0
	err := f.withHistory(cmd.Context(), f.replay, func(lines iter.Seq[history.Line]) error {
		for line := range lines {
			if line.Round != nil {
				count, found = line.Number, line.Round
			}
		}
		return nil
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

func (f *historyFlags) list(out io.Writer, lines iter.Seq[history.Line]) error {
	rows, played := [][]string{history.Headings(f.words)}, false
	for line := range lines {
		rows, played = append(rows, line.Row(f.words)), played || line.Round != nil
	}
	printed := draw.Columns(history.Align, rows...)
	if !played {
		printed = append(printed, f.words.T("history.none"))
	}
	_, err := fmt.Fprintln(out, strings.Join(printed, "\n"))
	return err
}

func (t *terminal) exportJSON(out io.Writer, lines iter.Seq[history.Line]) error {
	err := t.writeHistory(out, lines)
	fmt.Fprintln(out)
	return err
}

// writeHistory writes one object, a round at a time, since a bot's history may not fit in memory.
func (t *terminal) writeHistory(out io.Writer, lines iter.Seq[history.Line]) (err error) {
	fmt.Fprint(out, `{"rounds":[`)
	var encoded []byte
	comma, net, changes := "", chips.Chips(0), []history.Change{}
	for line := range lines {
		if line.Round == nil {
			changes = append(changes, line.AsChange())
			continue
		}
		whose := history.ChipsOf(line.Round)
		if encoded, err = games.Export(t.words, line.Number, line.Round).AppendJSON(append(encoded[:0], comma...)); err != nil {
			return err
		}
		if encoded, err = narration.JoinObjects(encoded, narration.Fields{"chips": whose}); err != nil {
			return err
		}
		if _, err := out.Write(encoded); err != nil {
			return err
		}
		if comma = ","; whose == history.Own {
			net += line.Amount
		}
	}
	if encoded, err = json.Marshal(changes); err == nil {
		_, err = fmt.Fprintf(out, `],"changes":%s,"net":%s}`, encoded, net)
	}
	return err
}

func (t *terminal) exportCSV(out io.Writer, lines iter.Seq[history.Line]) error {
	sheet := csv.NewWriter(out)
	err := sheet.Write([]string{"finished_at", "table", "game", "rules", "round", "bet", "staked", "payout", "net", "cards", "chips"})
	for line := range lines {
		if err != nil {
			return err
		}
		if line.Round == nil {
			continue
		}
		e := games.Export(t.words, line.Number, line.Round)
		err = sheet.Write([]string{
			e.FinishedAt.Format(time.RFC3339), textCell(e.Table), e.Game, textCell(e.Rules), fmt.Sprint(e.Round),
			e.Bet.String(), e.Staked.String(), e.Payout.String(), e.Net.String(), e.Cards, history.ChipsOf(line.Round),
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
