package pick

import (
	"fmt"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
)

// A grid of the deck runs from aces down to twos, and from spades down to clubs, as a hand does.
var (
	GridRanks = []cards.Rank{cards.Ace, cards.King, cards.Queen, cards.Jack, cards.Ten, 9, 8, 7, 6, 5, 4, 3, 2}
	GridSuits = []cards.Suit{cards.Spades, cards.Hearts, cards.Diamonds, cards.Clubs}
)

// Tally shows which cards may come: a suit's symbol for one copy, a number for more, and the totals at the edges.
func Tally(theme *draw.Theme, pile *ladder.Pile) []string {
	ranks, totals := "", ""
	rows, inSuit := make([]string, len(GridSuits)), make([]int, len(GridSuits))
	for _, rank := range GridRanks {
		inRank := 0
		for y, suit := range GridSuits {
			copies := int(pile[cards.New(rank, suit)])
			inRank, inSuit[y] = inRank+copies, inSuit[y]+copies
			switch copies {
			case 0:
				rows[y] += theme.Faint.Render(". ")
			case 1:
				rows[y] += theme.Suit(suit) + " "
			default:
				rows[y] += theme.Accent.Render(Digit(copies)) + " "
			}
		}
		ranks, totals = ranks+rank.String()+" ", totals+Digit(inRank)+" "
	}
	lines := []string{theme.Strong.Render(ranks)}
	for y, row := range rows {
		lines = append(lines, row+theme.Faint.Render(fmt.Sprintf("%2d", inSuit[y])))
	}
	return append(lines, theme.Faint.Render(totals))
}

// Digit writes a count in one cell.
func Digit(n int) string {
	if n > 9 {
		return "+"
	}
	return fmt.Sprint(n)
}
