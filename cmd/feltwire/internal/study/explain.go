package study

import (
	"fmt"
	"io"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// explanation leads from classic's return to that of other rules, a rule at a time.
type explanation struct {
	ClassicEVPct float64     `json:"classic_ev_pct"`
	Steps        []ruleWorth `json:"explain"`
}

type ruleWorth struct {
	Rule     string  `json:"rule"`
	Value    string  `json:"value"`
	WorthPct float64 `json:"worth_pct"`
}

// explain adds each rule to those before it, since rules affect each other and some mean nothing alone.
func explain(rules *blackjack.Rules) (*explanation, error) {
	main := rules.WithoutSides()
	changes, steps := main.Changes(), []blackjack.Rules{blackjack.Classic()}
	for i, change := range changes {
		steps = append(steps, steps[i])
		if err := steps[i+1].Set(change[0], change[1]); err != nil {
			return nil, err
		}
	}
	returns := solver.Edges(len(steps), func(i int) float64 { return 100 * solver.Edge(&steps[i]) })
	e := &explanation{ClassicEVPct: returns[0], Steps: []ruleWorth{}}
	for i, change := range changes {
		e.Steps = append(e.Steps, ruleWorth{change[0], change[1], returns[i+1] - returns[i]})
	}
	return e, nil
}

func (e *explanation) write(w io.Writer) error {
	sum := e.ClassicEVPct
	lines := []string{"rule\tworth\treturn", fmt.Sprintf("classic\t\t%+.6f%%", sum)}
	for _, step := range e.Steps {
		sum += step.WorthPct
		lines = append(lines, fmt.Sprintf("%s=%s\t%+.6f%%\t%+.6f%%", step.Rule, step.Value, step.WorthPct, sum))
	}
	return writeTable(w, lines)
}

// sideReturns returns each offered side bet's exact return, in percent of its stake.
func sideReturns(rules *blackjack.Rules) map[string]float64 {
	returns := map[string]float64{}
	for side := range rules.Offered() {
		returns[side.String()] = 100 * solver.SideEdge(rules, side)
	}
	return returns
}

func writeSideReturns(w io.Writer, returns map[string]float64) {
	for side := range blackjack.Sides {
		if pct, offered := returns[side.String()]; offered {
			text := []string{fmt.Sprintf("%+.6f%%", pct)}
			if pct > solver.Tie {
				text = append(text, "favours the player")
			}
			writeFacts(w, [2]string{"side " + side.String(), strings.Join(text, ", which ")})
		}
	}
}
