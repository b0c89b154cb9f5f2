package command

import (
	"fmt"

	"github.com/spf13/cobra"
)

// Warn tells of something that a command goes on in spite of. It says nothing of "".
func Warn(cmd *cobra.Command, text string) {
	if text != "" {
		fmt.Fprintln(cmd.ErrOrStderr(), "warning:", text)
	}
}
