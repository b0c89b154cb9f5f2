package rulesflag

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// AddSides adds --side, whose values are for blackjack.Rules.ParseStakes.
func AddSides(flags *pflag.FlagSet, sides *[]string) {
	flags.StringSliceVar(sides, "side", nil, "make a side bet with each bet, as `NAME[=CHIPS]`, such as pairs=5; may be repeated")
}

// WarnOfPayTables tells whoever sets up a table of each side bet that favours the player.
func (f *Flags) WarnOfPayTables(cmd *cobra.Command) {
	rules, err := f.Blackjack()
	if err != nil { // another game's rules, or an error that is reported where they are used
		return
	}
	for _, side := range solver.FavourableSides(&rules) {
		command.Warn(cmd, fmt.Sprintf("the pay table of side_%v favours the player, who gains %.2f%% of each stake", side, 100*solver.SideEdge(&rules, side)))
	}
}
