package history

import (
	"fmt"
	"strings"
	"time"

	"github.com/feltwire/feltwire/clients/cli/internal/games"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Align is how the columns of a row line up, for draw.Columns.
const Align = "rllrrrl"

// Headings names the columns of a row.
func Headings(words *text.Printer) []string {
	return []string{
		"#", words.T("column.when"), words.T("column.game"), words.T("column.stake"), words.T("column.net"),
		words.T("screen.balance"), words.T("column.cards"),
	}
}

// Row words a line. An amount that is not in the player's own chips is in brackets, and has no balance.
func (l Line) Row(words *text.Printer) []string {
	amount, balance := text.Signed(l.Amount), ""
	if l.Balance != nil {
		balance = text.Chips(*l.Balance)
	}
	if l.Round == nil {
		change, when := l.AsChange(), ""
		if l.Change != nil {
			when = localTime(change.ChangedAt)
		}
		return []string{"", when, words.Term("change", change.Kind), "", amount, balance, text.Clean(change.Match)}
	}
	e := games.Recall(words, l.Number, l.Round)
	if whose := ChipsOf(l.Round); whose != Own {
		amount, balance = "("+amount+")", words.T("chips_of."+whose)
	}
	return []string{fmt.Sprint(l.Number), localTime(e.FinishedAt), e.Title, text.Chips(e.Staked), amount, balance, e.Cards}
}

// localTime leaves out this year's number, so that the cards fit in 80 columns.
func localTime(at time.Time) string {
	if at = at.Local(); at.Year() == time.Now().Year() {
		return at.Format("01-02 15:04")
	}
	return at.Format(time.DateOnly)
}

// Change is a line that is no finished round, as JSON has it.
type Change struct {
	ChangedAt time.Time `json:"changed_at,omitzero"`
	// Kind is a ChangeKind's word, or "earlier" for all that the dealer no longer keeps.
	Kind   string      `json:"kind"`
	Amount chips.Chips `json:"amount"`
	Match  string      `json:"match,omitempty"`
}

// AsChange describes a line that has no Round.
func (l Line) AsChange() Change {
	if l.Change == nil {
		return Change{Kind: "earlier", Amount: l.Amount}
	}
	kind := strings.ToLower(strings.TrimPrefix(l.Change.Kind.String(), "CHANGE_KIND_"))
	return Change{ChangedAt: l.Change.ChangedAt.AsTime(), Kind: kind, Amount: l.Amount, Match: l.Change.Match}
}
