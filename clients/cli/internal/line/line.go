// Package line is line mode: one command a line in, and one sentence or JSON object a line out.
// It never moves the cursor or uses colour, so it suits scripts and screen readers.
package line

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/feltwire/feltwire/clients/cli/internal/seat"
	"github.com/feltwire/feltwire/internal/narration"
)

// Writer prints notes as sentences or as JSON. Its first failure is returned by Flush.
type Writer struct {
	out  *bufio.Writer
	json bool
	err  error
}

// NewWriter returns a writer, which must be flushed.
func NewWriter(out io.Writer, asJSON bool) *Writer {
	return &Writer{out: bufio.NewWriter(out), json: asJSON}
}

// Tell prints notes.
func (w *Writer) Tell(notes ...narration.Note) {
	for _, note := range notes {
		switch {
		case w.json && note.Event != "":
			w.encode(note)
		case !w.json && note.Text != "":
			fmt.Fprintln(w.out, note.Text)
		}
	}
}

func (w *Writer) encode(value any) { w.err = errors.Join(w.err, json.NewEncoder(w.out).Encode(value)) }

// Flush writes out what has been told.
func (w *Writer) Flush() error { return errors.Join(w.err, w.out.Flush()) }

// Play runs a sitting until the input or ctx ends, or the player quits. It then leaves, and prints the summary.
// A spectator never has a prompt, so it reads nothing.
func Play(ctx context.Context, sitting *seat.Sitting, in io.Reader, out *Writer) (*seat.Summary, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	err := follow(ctx, sitting, in, out)
	out.Tell(sitting.Finish()...)
	summary := sitting.Summary()
	switch {
	case sitting.Table.Game == nil:
	case out.json:
		last, encodeErr := sitting.Table.Summary(summary.Fields())
		out.err = errors.Join(out.err, encodeErr)
		out.encode(last)
	default:
		for _, sentence := range summary.Sentences() {
			out.Tell(narration.Note{Text: sentence})
		}
	}
	return summary, errors.Join(err, sitting.Err, out.Flush())
}

func follow(ctx context.Context, sitting *seat.Sitting, in io.Reader, out *Writer) error {
	var lines <-chan input
	for ctx.Err() == nil {
		if pending, _ := sitting.Pending(); pending {
			out.Tell(sitting.Step()...)
			continue
		}
		if sitting.Over || out.Flush() != nil {
			return nil
		}
		var asked <-chan input
		if sitting.Table.Prompt != nil {
			if lines == nil {
				lines = read(ctx, in)
			}
			asked = lines
		}
		select {
		case <-ctx.Done():
		case <-sitting.Ready():
		case next, more := <-asked:
			switch {
			case errors.Is(next.err, errTooLong):
				out.Tell(sitting.Table.Refuse(errors.New(sitting.Table.Words.T("prompt.too_long"))), sitting.Table.Ask(time.Now()))
			case next.err != nil:
				return fmt.Errorf("reading commands: %w", next.err)
			case !more || !obey(ctx, sitting, next.line, out):
				return nil
			}
		}
	}
	return nil
}

// obey reports false if the line says to quit.
func obey(ctx context.Context, sitting *seat.Sitting, line string, out *Writer) bool {
	reply := sitting.Do(line)
	if reply.Refusal != nil {
		out.Tell(*reply.Refusal)
	}
	if reply.Job != nil {
		note, err := reply.Job(ctx)
		if err != nil {
			note = sitting.Fail(err)
		}
		out.Tell(note)
	}
	if sitting.Table.Prompt != nil && !reply.Quit {
		out.Tell(sitting.Table.Ask(time.Now()))
	}
	return !reply.Quit
}
