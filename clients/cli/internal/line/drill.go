package line

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/drill"
	"github.com/feltwire/feltwire/internal/narration"
)

// Drill asks questions until the input or ctx ends, or the player quits.
func Drill(ctx context.Context, session *drill.Session, in io.Reader, out *Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	lines := read(ctx, in)
	out.Tell(narration.Note{Text: session.Lesson()})
	for ctx.Err() == nil {
		out.Tell(session.Ask())
		if err := out.Flush(); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
		case next, more := <-lines:
			switch line := strings.ToLower(next.line); {
			case !more || line == "quit" || line == "q":
				stop()
			case next.err != nil && !errors.Is(next.err, errTooLong):
				return fmt.Errorf("reading answers: %w", next.err)
			default:
				verdict, answered := session.Answer(line)
				if out.Tell(verdict); answered {
					session.Next()
				}
			}
		}
	}
	out.Tell(session.Summary())
	return errors.Join(session.Err, out.Flush())
}
