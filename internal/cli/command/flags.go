package command

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

const maxRounds = 1e12

// Rounds is a flag for a number of rounds, which is often too long to write out.
type Rounds int64

var roundsNotation = strings.NewReplacer("_", "", "k", "e3", "m", "e6", "g", "e9", "b", "e9")

// Set implements pflag.Value.
func (r *Rounds) Set(text string) error {
	n, err := strconv.ParseFloat(roundsNotation.Replace(strings.ToLower(strings.TrimSpace(text))), 64)
	if err != nil || n < 1 || n > maxRounds || n != math.Trunc(n) {
		return errors.New("rounds are a whole number from 1 to 1,000,000,000,000, such as 5000, 2.5M or 1e9")
	}
	*r = Rounds(n)
	return nil
}

func (r *Rounds) String() string { return strconv.FormatInt(int64(*r), 10) }

// Type implements pflag.Value.
func (*Rounds) Type() string { return "N" }

var takes = map[string]string{
	"int": "a whole number", "int64": "a whole number", "uint64": "a whole number from 0", "float64": "a number",
	"bool": "true or false", "duration": "a time with its unit, such as 15s",
}

// ExplainFlagError says what a flag takes, where pflag would quote Go's parser.
func ExplainFlagError(_ *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if what := takes[invalid.GetFlag().Value.Type()]; what != "" {
			return fmt.Errorf("--%s takes %s, not %.40q", invalid.GetFlag().Name, what, invalid.GetValue())
		}
	}
	return err
}

// Excludes refuses any of the other flags if the first is given, since that one decides what they would.
func Excludes(flags *pflag.FlagSet, name string, others ...string) error {
	for _, other := range others {
		if other != name && flags.Changed(name) && flags.Changed(other) {
			return usage.Errorf("--%s cannot go with --%s, which decides that", other, name)
		}
	}
	return nil
}
