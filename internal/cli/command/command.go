// Package command holds what all of the binary's commands share: flags with environment forms, the data folder and JSON
// output.
package command

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

const envAnnotation = "environment"

// FromEnv gives flags an environment form: --service-token becomes FELTWIRE_SERVICE_TOKEN.
// The value is read only when the command runs, so that a secret never shows in --help as a default.
func FromEnv(flags *pflag.FlagSet, names ...string) {
	for _, name := range names {
		variable := "FELTWIRE_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
		flag := flags.Lookup(name)
		flag.Usage += " [$" + variable + "]"
		_ = flags.SetAnnotation(name, envAnnotation, []string{variable}) // the flag exists: it was just used
	}
}

// ReadEnv fills the FromEnv flags that the command line left out. A command that has such flags calls it first.
func ReadEnv(cmd *cobra.Command) error {
	var errs []error
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		for _, variable := range flag.Annotations[envAnnotation] {
			if value := os.Getenv(variable); value != "" && !flag.Changed {
				if err := cmd.Flags().Set(flag.Name, value); err != nil {
					errs = append(errs, usage.Errorf("%s: %w", variable, err))
				}
			}
		}
	})
	return errors.Join(errs...)
}

// DataFlag adds --data.
func DataFlag(flags *pflag.FlagSet, dir *string) {
	flags.StringVar(dir, "data", filepath.Join(xdg.DataHome, "feltwire"), "folder for databases and saved tokens")
	FromEnv(flags, "data")
}

// JSONFlag adds --json.
func JSONFlag(flags *pflag.FlagSet, on *bool) {
	flags.BoolVar(on, "json", false, "print JSON; the last line is one object")
}

// PrintJSON writes a value to the command's output as one line.
func PrintJSON(cmd *cobra.Command, value any) error {
	return json.NewEncoder(cmd.OutOrStdout()).Encode(value)
}
