package command

import (
	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Excludes refuses any of the other flags if the first is given, since that one decides what they would.
func Excludes(flags *pflag.FlagSet, name string, others ...string) error {
	for _, other := range others {
		if other != name && flags.Changed(name) && flags.Changed(other) {
			return usage.Errorf("--%s cannot go with --%s, which decides that", other, name)
		}
	}
	return nil
}
