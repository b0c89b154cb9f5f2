package command

import (
	"context"
	"fmt"
	"io"
	"sync"

	"github.com/feltwire/feltwire/internal/platform/link"
)

// TellWaits returns a context whose slow calls to a dealer say what they wait for. A crowd of them says it once.
func TellWaits(ctx context.Context, stderr io.Writer) context.Context {
	var told sync.Map
	return link.OnWait(ctx, func(cause error) {
		line := "waiting for the dealer to answer"
		if cause != nil {
			line = "still trying: " + Printable(cause.Error())
		}
		if _, again := told.LoadOrStore(line, true); !again {
			fmt.Fprintln(stderr, "feltwire:", line)
		}
	})
}
