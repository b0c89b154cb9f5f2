package narration

import (
	"fmt"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Game is one game's part of a Table, which keeps seats, clocks, bets and results and never asks which game it is.
// One goroutine calls it. It is made anew for each snapshot.
type Game interface {
	// Load takes the cards from a snapshot, and tells of any round in play. A replay's snapshot has no view.
	Load(*dealerv1.Snapshot) []Note
	// Shuffle begins a new shoe.
	Shuffle()
	// Start clears the table for a round.
	Start(*dealerv1.RoundStarted)
	// Apply plays steps onto the table, and tells of each.
	Apply(*dealerv1.Steps) []Note
	// Ask takes note of one of the game's own prompts, and tells it, without the list of what is legal.
	Ask(*dealerv1.Prompt) Note
	// Title names the game and its rules in a word or two.
	Title() string
	// Rules gives the rules that matter most, a few words each.
	Rules() []string
}

// Concluder is a Game that sums a round up, once the seat is paid.
type Concluder interface {
	Conclude(*dealerv1.Result) Note
}

// Placard is a Game whose house edges are known exactly. Each is a share of its own stake, and may take a moment.
type Placard interface {
	HouseEdge() float64
	SideEdge(name string) float64
}

// Edge writes a house edge.
func Edge(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

// TellEdge says who has the edge, and how large it is.
func TellEdge(words *text.Printer, houseEdge float64) string {
	if houseEdge < 0 {
		return words.T("rules.player_edge", "edge", Edge(-houseEdge))
	}
	return words.T("rules.house_edge", "edge", Edge(houseEdge))
}
