package view

import (
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/text"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Company is what a shared table says about its people, apart from their cards and bets.
type Company struct {
	// Waiting says that the host has paused the table.
	Waiting    bool
	Spectators int32
	Standings  []*dealerv1.TableStanding
	// Names holds everybody who has been seen at the table, by tag. It includes those who have left.
	Names map[string]string
}

// meet remembers an occupant's name for after they have left.
func (t *Table) meet(occupant *dealerv1.Occupant) {
	if t.Company.Names == nil {
		t.Company.Names = map[string]string{}
	}
	t.Company.Names[occupant.GetTag()] = occupant.GetName()
}

// noteWaiting tells of the host's pause as it begins or ends.
func (t *Table) noteWaiting(phase *dealerv1.Phase) []Note {
	if t.Company.Waiting == phase.GetPaused() {
		return nil
	}
	t.Company.Waiting = phase.GetPaused()
	note := Note{Event: "waiting", Fields: Fields{"waiting": t.Company.Waiting}}
	if t.Company.Waiting {
		note.Text, note.Tone = t.TellWaiting(), Info
	}
	return []Note{note}
}

// TellWaiting words the host's pause.
func (t *Table) TellWaiting() string {
	if t.Info.GetOwned() {
		return t.Words.T("company.you_paused")
	}
	return t.Words.T("company.host_paused")
}

func (t *Table) miss(missed *dealerv1.Missed) []Note {
	cause := missed.GetCause()
	if cause == 0 || dealerv1.MissedCause_name[int32(cause)] == "" {
		return nil
	}
	word := strings.ToLower(strings.TrimPrefix(cause.String(), "MISSED_CAUSE_"))
	return []Note{{Event: "missed", Fields: Fields{"cause": word}, Text: t.Words.T("missed." + word), Tone: Bad}}
}

// Evening returns a line for each player in the evening's standings, and one for the spectators if there are any.
func (t *Table) Evening() (lines []string) {
	for _, standing := range t.Company.Standings {
		name := t.known(t.Company.Names[standing.GetTag()], standing.GetTag())
		if name == "" {
			name = "#" + text.Clean(standing.GetTag())
		}
		lines = append(lines, name+" "+text.Signed(chips.Chips(standing.GetNetCents())))
	}
	if len(lines) == 0 {
		lines = append(lines, t.Words.T("company.no_rounds"))
	}
	if t.Company.Spectators > 0 {
		lines = append(lines, t.Words.T("company.watching", "count", int(t.Company.Spectators)))
	}
	return lines
}

// TagOf returns the tag of whoever the table shows, or has shown, under a name.
func (t *Table) TagOf(name string) (tag string, found bool) {
	for _, position := range t.Positions() {
		if strings.EqualFold(t.Name(position), name) {
			return t.Occupants[position].GetTag(), true
		}
	}
	for tag, former := range t.Company.Names {
		if name != "" && strings.EqualFold(t.known(former, tag), name) {
			return tag, true
		}
	}
	return "", false
}
