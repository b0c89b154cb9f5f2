package narration

import (
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/platform/printable"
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
		name := t.Known(t.Company.Names[standing.GetTag()], standing.GetTag())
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
		if name != "" && strings.EqualFold(t.Known(former, tag), name) {
			return tag, true
		}
	}
	return "", false
}

// Known returns a name that is safe to print, with its tag if somebody else here has a name that could pass for it.
func (t *Table) Known(name, tag string) string {
	if t.Words.ForModel {
		return ""
	}
	name = text.Clean(name)
	if name != "" && printable.CheckPlayerName(name) != nil { // It was stored before such names were refused.
		return name + "#" + text.Clean(tag)
	}
	for _, other := range t.Occupants {
		if name != "" && other.GetTag() != tag && text.Alike(name, other.GetName()) {
			return name + "#" + text.Clean(tag)
		}
	}
	return name
}

func (t *Table) hear(chat *dealerv1.Chat) []Note {
	fields := Fields{"name": text.Clean(chat.GetName()), "tag": chat.GetTag()}
	said := text.Clean(chat.GetSaid().GetText())
	if reaction := chat.GetSaid().GetReaction(); reaction != 0 && dealerv1.Reaction_name[int32(reaction)] != "" {
		said, fields["reaction"] = t.Words.T("reaction."+text.Word(reaction)), text.Word(reaction)
	}
	if said == "" || t.Muted[chat.GetTag()] {
		return nil
	}
	fields["text"] = said
	return []Note{{Event: "chat", Fields: fields, Tone: Info, Text: t.Words.T("chat.says", "name", t.Known(chat.GetName(), chat.GetTag()), "said", said)}}
}
