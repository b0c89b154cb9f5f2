package main

import (
	"errors"
	"io"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/platform/fair"
	"github.com/feltwire/feltwire/internal/train"
)

func gymCommand() *cobra.Command {
	return &cobra.Command{
		Use: "gym", Short: "Step practice games for a training program, over standard input and output", Args: cobra.NoArgs,
		Long: `gym answers the messages of feltwire.train.v1, each after its length in four little-endian bytes, until its
input ends. It has no port and no data folder. The Python package starts one when it is given no server.`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			host := train.Host{Cores: fair.New(fair.Limits{Workers: runtime.GOMAXPROCS(0)}), Local: true}
			ended := make(chan error, 1) // a signal cannot end a read
			go func() { ended <- host.Serve(cmd.Context(), train.Pipe(cmd.InOrStdin(), cmd.OutOrStdout())) }()
			select {
			case <-cmd.Context().Done():
			case err := <-ended:
				if !errors.Is(err, io.EOF) {
					return err
				}
			}
			return nil
		},
	}
}
