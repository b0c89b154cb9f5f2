package club

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// The widths of a name in a sentence, and in a column.
const shortName, longName = 9, 32

// Match is a match as one player sees it.
type Match struct {
	Name      string        `json:"name"`
	State     string        `json:"state"`
	Players   int           `json:"players"`
	Rounds    int           `json:"rounds"`
	BuyIn     chips.Chips   `json:"buy_in"`
	Stack     chips.Chips   `json:"stack"`
	Pool      chips.Chips   `json:"pool"`
	Prizes    []chips.Chips `json:"prizes"`
	Standings []Entrant     `json:"standings"`
	// ClockSeconds is the time for each bet and each move. While a match is Stalled, entrants may leave it.
	ClockSeconds float64 `json:"clock_seconds"`
	Stalled      bool    `json:"stalled"`
	// League is set for a rated match, and while the player waits for one.
	League     string    `json:"league,omitempty"`
	FinishedAt time.Time `json:"finished_at,omitzero"`
}

// Entrant is a line of a match's standings. Heat 0 is the final.
type Entrant struct {
	Place    int         `json:"place"`
	Name     string      `json:"name"`
	Tag      string      `json:"tag"`
	Stack    chips.Chips `json:"stack"`
	Heat     int         `json:"heat"`
	Rounds   int         `json:"rounds"`
	Out      bool        `json:"out"`
	Prize    chips.Chips `json:"prize"`
	Own      bool        `json:"own"`
	Left     bool        `json:"left"`
	Refund   chips.Chips `json:"refund"`
	Idle     bool        `json:"idle"`
	Position int         `json:"position"`
	Pace
	// These are for a league's match.
	Bot          bool     `json:"bot,omitempty"`
	RatingBefore *float64 `json:"rating_before,omitempty"`
	RatingAfter  *float64 `json:"rating_after,omitempty"`
}

// NewMatch reads a match for the player who has a tag.
func NewMatch(match *dealerv1.Match, ownTag string) Match {
	terms := match.GetTerms()
	m := Match{
		Name: text.Clean(match.GetName()), State: strings.TrimPrefix(text.Word(match.GetState()), "state_"),
		Players: int(terms.GetPlayers()), Rounds: int(terms.GetRounds()), Standings: []Entrant{},
		BuyIn: chips.Chips(terms.GetBuyInCents()), Stack: chips.Chips(terms.GetStackCents()),
		ClockSeconds: terms.GetClock().AsDuration().Seconds(), Stalled: match.GetStalled(), League: text.Clean(match.GetLeague()),
	}
	if at := match.GetFinishedAt(); at != nil {
		m.FinishedAt = at.AsTime()
	}
	for _, cents := range match.GetPrizesCents() {
		m.Prizes, m.Pool = append(m.Prizes, chips.Chips(cents)), m.Pool+chips.Chips(cents)
	}
	for _, s := range match.GetStandings() {
		m.Standings = append(m.Standings, Entrant{
			Place: int(s.GetPlace()), Name: text.Clean(s.GetName()), Tag: text.Clean(s.GetTag()), Stack: chips.Chips(s.GetStackCents()),
			Heat: int(s.GetHeat()), Rounds: int(s.GetRounds()), Out: s.GetOut(), Prize: chips.Chips(s.GetPrizeCents()), Own: s.GetTag() == ownTag,
			Left: s.GetLeft(), Refund: chips.Chips(s.GetRefundCents()), Idle: s.GetIdle(), Position: int(s.GetPosition()), Pace: newPace(s.GetPace()),
			Bot: s.GetBot(), RatingBefore: valueOf(s.GetRatingBefore()), RatingAfter: valueOf(s.GetRatingAfter()),
		})
	}
	return m
}

func valueOf(rating *dealerv1.Rating) *float64 {
	if rating == nil {
		return nil
	}
	return &rating.Value
}

// Own returns the player's own line, which has place 0 if they have not entered.
func (m Match) Own() Entrant {
	for _, e := range m.Standings {
		if e.Own {
			return e
		}
	}
	return Entrant{}
}

// Headline tells how the match stands for the player.
func (m Match) Headline(words *text.Printer) string {
	if own := m.Own(); own.RatingAfter != nil {
		return words.T("league.your_rating", "placed", m.standing(words), "rating", own.ratingMove())
	}
	return m.standing(words)
}

func (m Match) standing(words *text.Printer) string {
	switch own := m.Own(); {
	case m.League != "" && m.State == "open" && own.Own:
		return words.T("league.queued", "name", m.League)
	case m.League != "" && m.State == "open":
		return words.T("league.not_queued", "name", m.League)
	case m.League != "" && own.Left:
		return words.T("league.you_left", "name", m.Name)
	case m.State == "open":
		return words.T("match.filling", "name", m.Name, "entered", len(m.Standings), "players", m.Players)
	case own.Left:
		return words.T("match.you_left", "name", m.Name, "refund", own.Refund)
	case m.State == "cancelled":
		return words.T("match.called_off", "name", m.Name)
	case m.State == "done" && own.Own:
		placed := words.T("match.you_placed", "name", m.Name, "place", own.Place, "players", m.Players)
		if own.Place == 1 {
			placed = words.T("match.you_won", "name", m.Name)
		}
		if own.Prize > 0 {
			return words.T("match.with_prize", "placed", placed, "prize", own.Prize)
		}
		return placed
	case own.Out:
		return words.T("match.you_are_out", "name", m.Name)
	default:
		return words.T("match.stands", "name", m.Name, "state", words.Term("match_state", m.State))
	}
}

// Terms tells what is played, and for what.
func (m Match) Terms(words *text.Printer) string {
	if m.League != "" {
		return words.T("league.terms", "count", m.Rounds, "stack", m.Stack)
	}
	prizes := make([]string, len(m.Prizes))
	for i, prize := range m.Prizes {
		prizes[i] = text.Chips(prize)
	}
	return words.T("match.terms", "count", m.Rounds, "stack", m.Stack, "buy_in", m.BuyIn, "prizes", strings.Join(prizes, " / "))
}

// Clock tells how long a seat may take.
func (m Match) Clock(words *text.Printer) string {
	return words.T("match.clock", "clock", words.Duration(time.Duration(m.ClockSeconds*float64(time.Second))))
}

// Quitting tells a player who waits for the start what it would mean to quit.
func (m Match) Quitting(words *text.Printer) string {
	if m.League != "" {
		return words.T("league.leaving_loses")
	}
	return words.T("match.place_is_kept", "name", m.Name)
}

// WayOut tells the player how to leave a stalled match, and is empty if they cannot.
func (m Match) WayOut(words *text.Printer) []string {
	if own := m.Own(); !m.Stalled || !own.Own || own.Out {
		return nil
	}
	return []string{words.T("match.stalled"), words.T("match.how_to_leave", "name", m.Name)}
}

// Race tells in a sentence the stacks at the player's table. Names are cut, so that seven fit on two lines.
func (m Match) Race(words *text.Printer) string {
	own := m.Own()
	var told []string
	for _, e := range m.Standings {
		if e.Heat == own.Heat {
			told = append(told, m.name(words, e, shortName)+" "+text.Chips(e.Stack))
		}
	}
	return words.T("match.race", "round", own.Rounds, "rounds", m.Rounds, "stacks", words.List(told))
}

// Seating says who had each of the other seats at the player's table.
func (m Match) Seating(words *text.Printer) (lines []string) {
	own := m.Own()
	for _, e := range slices.SortedFunc(slices.Values(m.Standings), func(a, b Entrant) int { return a.Position - b.Position }) {
		if e.Heat == own.Heat && !e.Own {
			lines = append(lines, words.T("league.seat_is", "n", e.Position+1, "name", m.name(words, e, longName)))
		}
	}
	return lines
}

// Stage names an entrant's table, or is empty in a match that has only one.
func (m Match) Stage(words *text.Printer, e Entrant) string {
	switch {
	case e.Heat > 0:
		return words.T("match.heat", "n", e.Heat)
	case m.Standings[len(m.Standings)-1].Heat > 0:
		return words.T("match.final")
	default:
		return ""
	}
}

func (m Match) name(words *text.Printer, e Entrant, width int) string {
	if e.Name == "" {
		return words.T("match.deleted")
	}
	if words.ForModel { // A model is told that words in quotes are other people's.
		return fmt.Sprintf("%q", e.Name)
	}
	name := ansi.Truncate(e.Name, width, "")
	for _, other := range m.Standings {
		if other.Tag != e.Tag && text.Alike(name, ansi.Truncate(other.Name, width, "")) {
			return Tagged(name, e.Tag)
		}
	}
	return name
}

// Lines draws the match, with the first few of its standings and the player's own, which has a mark.
func (m Match) Lines(words *text.Printer, few int) []string {
	lines := []string{m.Headline(words), m.Terms(words), m.Clock(words)}
	rows := [][]string{{"", words.T("board.rank"), words.T("board.player"), words.T("match.stack"), words.T("board.rounds"), words.T("match.prize"), ""}}
	if m.League != "" {
		rows[0][5] = words.T("league.rating")
	}
	for i, e := range m.Standings {
		row := []string{"", fmt.Sprint(e.Place), markBot(words, m.name(words, e, longName), e.Bot), text.Chips(e.Stack), fmt.Sprint(e.Rounds), e.ratingMove(), m.Stage(words, e)}
		if e.Own {
			row[0] = ">"
		}
		if e.Prize > 0 {
			row[5] = text.Chips(e.Prize)
		}
		if absence := e.absence(words); absence != "" {
			row[6] = absence
		} else if e.Out {
			row[6] = strings.TrimSpace(row[6] + " " + words.T("match.out"))
		}
		if i < few || e.Own {
			rows = append(rows, row)
		}
	}
	if len(rows) == 1 {
		return lines
	}
	return append(append(lines, ""), draw.Columns("lrlrrrl", rows...)...)
}

// absence says why an entrant ranks last whatever their stack, if they do.
func (e Entrant) absence(words *text.Printer) string {
	switch {
	case e.Left:
		return words.T("match.left")
	case e.Idle:
		return words.T("league.idle")
	default:
		return ""
	}
}

// MatchLines lists matches.
func MatchLines(words *text.Printer, matches []Match) []string {
	if len(matches) == 0 {
		return []string{words.T("match.none")}
	}
	rows := [][]string{{words.T("match.title"), "", words.T("match.players"), words.T("board.rounds"), words.T("match.buy_in"), words.T("match.pool")}}
	for _, m := range matches {
		rows = append(rows, []string{
			m.Name, words.Term("match_state", m.State), fmt.Sprintf("%d/%d", len(m.Standings), m.Players),
			fmt.Sprint(m.Rounds), text.Chips(m.BuyIn), text.Chips(m.Pool),
		})
	}
	return draw.Columns("llrrrr", rows...)
}
