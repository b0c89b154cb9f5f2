package narration

import (
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Playing reports whether the open prompt is one of the game's own.
func (t *Table) Playing() bool { return IsMove(t.Prompt) }

// IsMove reports whether a prompt is one of the game's own.
func IsMove(prompt *dealerv1.Prompt) bool {
	return prompt != nil && prompt.GetBet() == nil && prompt.GetChallengeOver() == nil
}

func (t *Table) open(prompt *dealerv1.Prompt, at time.Time) Note {
	t.Prompt, t.Deadline = prompt, deadline(at, prompt.GetTimeLeft())
	if t.Purse != nil {
		t.Purse.BalanceCents = prompt.GetBalanceCents()
	}
	return t.Question()
}

// Question tells the open prompt in a sentence.
func (t *Table) Question() Note {
	bet := t.Prompt.GetBet()
	least, most := chips.Chips(bet.GetMinCents()), chips.Chips(bet.GetMaxCents())
	switch challenge := t.Prompt.GetChallengeOver().GetChallenge(); {
	case t.Playing():
		return t.Game.Ask(t.Prompt)
	case bet == nil:
		return Note{
			Fields: Fields{"question": "again", "result": text.Word(challenge)},
			Text:   t.Words.T("challenge."+text.Word(challenge), "balance", t.Balance()),
		}
	case bet.GetMayPlayFree() && (most < least || most == 0):
		return Note{Fields: Fields{"question": "bet", "free": true}, Text: t.Words.T("prompt.only_free")}
	case most < least:
		return Note{Fields: Fields{"question": "bet"}, Text: t.Words.T("prompt.broke", "balance", t.Balance(), "min", least)}
	default:
		note := Note{
			Fields: Fields{"question": "bet", "min": least, "max": most},
			// The bounds are written as they must be typed.
			Text: t.Words.T("prompt.bet", "balance", t.Balance(), "min", least.String(), "max", most.String()),
		}
		if bet.GetMayPlayFree() {
			note.Fields["free"], note.Text = true, note.Text+" "+t.Words.T("prompt.free")
		}
		return note
	}
}
