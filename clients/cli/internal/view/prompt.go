package view

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// CanBet reports whether the open prompt asks for a bet that the seat can afford.
func (t *Table) CanBet() bool { return slices.Contains(t.Legal(), "bet") }

// Legal lists the command words that the open prompt takes.
func (t *Table) Legal() []string { return t.legal(t.Prompt) }

func (t *Table) legal(prompt *dealerv1.Prompt) []string {
	var words []string
	switch bet := prompt.GetBet(); {
	case bet != nil:
		if bet.GetMaxCents() >= bet.GetMinCents() || bet.GetMayPlayFree() {
			words = append(words, "bet")
		}
		if _, err := t.Game.Parse("again", "", prompt); err == nil && len(words) > 0 {
			words = append(words, "again")
		}
		if bet.GetCanRefill() {
			words = append(words, "refill")
		}
		if t.Shared() {
			words = append(words, "sit-out")
		}
		if prompt.GetMatch() != nil && slices.Contains(words, "bet") {
			words = append(words, "hint")
		}
	case prompt.GetChallengeOver() != nil:
		words = append(words, "again")
	case prompt != nil:
		words = t.Game.Legal(prompt)
		if !t.Info.GetSettings().GetNoAdvice() {
			words = append(words, "hint")
		}
	}
	return append(words, "quit")
}

// Ask tells the open prompt with what is legal and the time left.
func (t *Table) Ask(now time.Time) narration.Note {
	note, legal := t.Question(), t.Legal()
	if note.Fields == nil {
		note.Fields = narration.Fields{}
	}
	note.Event, note.Fields["legal"], note.Fields["balance"] = "prompt", legal, t.Balance()
	offers := make([]string, len(legal))
	for i, word := range legal {
		offers[i] = t.Words.T("command."+word, "min", chips.Chips(t.Prompt.GetBet().GetMinCents()).String())
	}
	note.Text += " " + t.Words.T("prompt.type", "commands", t.Words.List(offers))
	t.tellOffer(&note)
	if len(t.Occupants) > 1 && t.Prompt.GetBet() != nil {
		note.Text += " " + t.Words.T("talk.commands")
	}
	if !t.Deadline.IsZero() {
		note.Fields["seconds"] = t.SecondsLeft(now)
		note.Text += " " + t.Words.T("prompt.seconds", "count", t.SecondsLeft(now))
	}
	return note
}

// SecondsLeft returns the time on the clock, rounded up.
func (t *Table) SecondsLeft(now time.Time) int {
	return max(int(math.Ceil(t.Deadline.Sub(now).Seconds())), 0)
}

// Answer is what a line asks for. Exactly one field is set.
type Answer struct {
	Command *dealerv1.Command
	Hint    Job
	Quit    bool
}

// Read interprets a line at the open prompt, and changes nothing. Pass its error to Refuse.
// Whether an amount may be bet is left to the dealer.
func (t *Table) Read(line string) (Answer, error) {
	word, rest := splitLine(line)
	if note, known := t.Game.Explain(strings.TrimSpace(word + " " + rest)); known {
		return Answer{Hint: func(context.Context) (narration.Note, error) { return note, nil }}, nil
	}
	command := &dealerv1.Command{}
	switch word {
	case "bet":
		if t.Prompt.GetBet() == nil {
			return Answer{}, ErrIllegal
		}
		bet, err := t.parseBet(rest)
		if err != nil {
			return Answer{}, err
		}
		command.Kind, rest = &dealerv1.Command_Bet{Bet: bet}, ""
	case "refill":
		command.Kind = &dealerv1.Command_Refill{Refill: &dealerv1.Refill{}}
	case "sit-out":
		command.Kind = &dealerv1.Command_SitOut{SitOut: &dealerv1.SitOut{}}
	case "again":
		if replay, err := t.Game.Parse(word, rest, t.Prompt); err == nil { // a game whose run is one round
			return Answer{Command: replay}, nil
		}
		command.Kind = &dealerv1.Command_Again{Again: &dealerv1.Again{}}
	case "hint", "quit", "q":
	default:
		move, err := t.Game.Parse(word, rest, t.Prompt)
		return Answer{Command: move}, err
	}
	switch {
	case rest != "":
		return Answer{}, ErrUnknown
	case word == "quit" || word == "q":
		return Answer{Quit: true}, nil
	case word != "bet" && !slices.Contains(t.Legal(), word):
		return Answer{}, t.whyNot(word)
	case word == "hint":
		return Answer{Hint: t.Game.Hint(t.Prompt)}, nil
	default:
		return Answer{Command: command}, nil
	}
}

func (t *Table) whyNot(word string) Refusal {
	switch {
	case word == "hint" && t.Playing():
		return Refusal(dealerv1.Reason_REASON_ADVICE_OFF)
	case word == "refill" && t.Prompt.GetBet() != nil:
		return Refusal(dealerv1.Reason_REASON_NO_REFILL)
	default:
		return ErrIllegal
	}
}

// splitLine also folds the full-width letters and digits that Korean and Japanese input methods type.
func splitLine(line string) (word, rest string) {
	line = strings.ToLower(strings.TrimSpace(width.Fold.String(line)))
	end := strings.IndexFunc(line, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsDigit(r) })
	if end < 0 {
		return line, ""
	}
	return line[:end], strings.TrimSpace(line[end:])
}

// Close marks the open prompt as answered, and returns it.
func (t *Table) Close() *dealerv1.Prompt {
	t.answered, t.Prompt = t.Prompt, nil
	return t.answered
}

// Refuse counts a line that changed nothing, and tells why.
func (t *Table) Refuse(err error) narration.Note {
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return t.refuse(dealerv1.Reason(refusal), t.Words.Reason(dealerv1.Reason(refusal), ""))
	}
	if explained, ok := errors.AsType[Explained](err); ok {
		return t.refuse(explained.Reason, explained.Text)
	}
	if errors.Is(err, ErrUnknown) {
		return t.refuse(dealerv1.Reason_REASON_BAD_REQUEST, t.Words.T("prompt.unknown"))
	}
	return t.refuse(dealerv1.Reason_REASON_BAD_REQUEST, text.Clean(err.Error()))
}

func (t *Table) refuse(reason dealerv1.Reason, message string) narration.Note {
	t.Refused++
	prompt := t.Prompt
	if prompt == nil {
		prompt = t.answered
	}
	return narration.Note{
		Event: "refused", Fields: narration.Fields{"reason": text.Word(reason), "message": message, "legal": t.legal(prompt)},
		Text: message, Tone: narration.Bad,
	}
}
