package command

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// CheckOutput watches what every command under root writes to standard output. The function that it returns gives the
// first write that failed, so that no command can report success after its output was lost to a full disk.
func CheckOutput(root *cobra.Command) (failure func() error) {
	out := &checkedWriter{to: os.Stdout}
	if !term.IsTerminal(int(os.Stdout.Fd())) { // Commands recognise a terminal by its file, and a terminal cannot fill.
		root.SetOut(out)
	}
	return func() error {
		if err := out.failed.Load(); err != nil {
			return fmt.Errorf("the output is incomplete: %w", *err)
		}
		return nil
	}
}

type checkedWriter struct {
	to     io.Writer
	failed atomic.Pointer[error]
}

func (w *checkedWriter) Write(p []byte) (int, error) {
	n, err := w.to.Write(p)
	if err != nil {
		w.failed.CompareAndSwap(nil, new(err))
	}
	return n, err
}
