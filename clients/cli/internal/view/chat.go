package view

import (
	"cmp"
	"context"
	"errors"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// FirstWord returns a line's command word, as Read sees it.
func FirstWord(line string) string {
	word, _ := splitLine(line)
	return word
}

// ReadSay returns what a person typed, or the reaction that it names after a colon, such as ":nice".
func ReadSay(typed string) *dealerv1.Say {
	if word, ok := strings.CutPrefix(strings.ToUpper(typed), ":"); ok {
		if reaction := dealerv1.Reaction_value["REACTION_"+word]; reaction != 0 {
			return &dealerv1.Say{What: &dealerv1.Say_Reaction{Reaction: dealerv1.Reaction(reaction)}}
		}
	}
	return &dealerv1.Say{What: &dealerv1.Say_Text{Text: strings.ToValidUTF8(typed, "\uFFFD")}}
}

// IsMuted reports whether the chat of whoever sits at a position goes untold.
func (t *Table) IsMuted(position int32) bool { return t.Muted[t.Occupants[position].GetTag()] }

// Mute stops or resumes hearing whoever sits at a position, and says so.
func (t *Table) Mute(position int32, muted bool) narration.Note {
	return t.mute(t.Name(position), t.Occupants[position].GetTag(), muted)
}

func (t *Table) mute(name, tag string, muted bool) narration.Note {
	t.Muted[tag] = muted
	note := narration.Note{Event: "muted", Fields: narration.Fields{"name": name, "muted": muted}, Tone: narration.Info, Text: t.Words.T("chat.unmuted", "name", name)}
	if muted {
		note.Text = t.Words.T("chat.muted", "name", name)
	}
	return note
}

// MuteByName is Mute for whoever the table shows under a name, even if they have left. The job only says so.
func (t *Table) MuteByName(name string, muted bool) (Job, error) {
	tag, found := t.TagOf(name)
	if !found {
		return nil, errors.New(t.Words.T("chat.nobody"))
	}
	note := t.mute(cmp.Or(t.Known(t.Company.Names[tag], tag), text.Clean(name)), tag, muted)
	return func(context.Context) (narration.Note, error) { return note, nil }, nil
}
