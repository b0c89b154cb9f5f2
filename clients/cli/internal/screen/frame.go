package screen

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/narration"
)

const (
	minWidth, minHeight = 80, 24
	// Beyond this size the frame stays in the middle, so that the keys are near the cards.
	maxWidth, maxHeight = 132, 40

	keysHeight = 2
	maxRemarks = 8
)

// chrome is what a page puts around its body.
type chrome struct {
	// The header's first line has title and purse, and its second gauge and status.
	title         []string
	purse         string
	gauge, status string
	// question goes under the remarks, unless they need its line.
	question    string
	moves, aids []view.Key
}

// tallPage has no gauge and short remarks, and takes two more lines for its body.
type tallPage interface{ tall() }

// layout is where things were last drawn, for the mouse.
type layout struct {
	body image.Rectangle
	keys []keySpot
}

type keySpot struct {
	image.Rectangle
	name string
}

func (a *app) fits() bool { return a.width >= minWidth && a.height >= minHeight }

func (a *app) frame() string {
	theme, width, height := a.theme, min(a.width, maxWidth), min(a.height, maxHeight)
	left, top := (a.width-width)/2, (a.height-height)/2
	headerHeight, messageHeight := 2, 3
	if _, tall := a.top().(tallPage); tall {
		headerHeight, messageHeight = 1, 2
	}
	a.layout = layout{body: image.Rect(left, top+headerHeight, left+width, top+height-messageHeight-keysHeight)}
	body := theme.Felt(theme.Frame(a.top().body(width, a.layout.body.Dy()), width, a.layout.body.Dy()))
	c, inner := a.top().chrome(), width-2

	title := strings.Join(append([]string{theme.Accent.Render(theme.Logo + "Feltwire")}, c.title...), theme.Faint.Render(theme.Dot))
	header := []string{theme.Spread(title, c.purse, inner), theme.Spread(c.gauge, c.status, inner)}
	keysAt := image.Pt(left+1, a.layout.body.Max.Y+messageHeight)
	footer := append(a.message(c.question, inner, messageHeight), a.keyLine(c.moves, keysAt, inner), a.keyLine(c.aids, keysAt.Add(image.Pt(0, 1)), inner))

	lines := make([]string, top, a.height)
	for _, line := range header[:headerHeight] {
		lines = append(lines, draw.Spaces(left+1)+line)
	}
	for line := range strings.SplitSeq(body, "\n") {
		lines = append(lines, draw.Spaces(left)+line)
	}
	for _, line := range footer {
		lines = append(lines, draw.Spaces(left+1)+line)
	}
	return theme.Rail(theme.Frame(strings.Join(lines, "\n"), a.width, a.height))
}

func (a *app) remark(notes ...narration.Note) {
	for _, note := range notes {
		if note.Tone != narration.Narration && note.Text != "" && !slices.ContainsFunc(a.remarks, func(n narration.Note) bool { return n.Text == note.Text }) {
			a.remarks = append(a.remarks, note)
		}
	}
	a.remarks = a.remarks[max(len(a.remarks)-maxRemarks, 0):]
}

// message gives the remarks and the question. Old remarks give way to new ones, and other news to bad.
func (a *app) message(question string, width, height int) []string {
	remarks, lines := slices.Clone(a.remarks), []string(nil)
	for {
		lines = nil
		for _, note := range remarks {
			style := map[narration.Tone]lipgloss.Style{narration.Good: a.theme.Good, narration.Bad: a.theme.Bad}[note.Tone]
			for _, line := range draw.Wrap(note.Text, width) {
				lines = append(lines, style.Render(line))
			}
		}
		if len(lines) < height || len(remarks) == 1 {
			break
		}
		drop := max(slices.IndexFunc(remarks, func(n narration.Note) bool { return n.Tone != narration.Bad }), 0)
		remarks = slices.Delete(remarks, drop, drop+1)
	}
	if len(lines) >= height {
		lines = lines[:height]
	} else {
		lines = append(append(make([]string, height-1-len(lines)), lines...), question)
	}
	return strings.Split(a.theme.Stack(width, lines...), "\n")
}

// keyLine centres keys on the line that starts at a cell, closer together if they would not fit.
func (a *app) keyLine(keys []view.Key, at image.Point, width int) string {
	drawn := make([]string, len(keys))
	for i, key := range keys {
		drawn[i] = a.theme.Keycap(cmp.Or(key.Cap, key.Name)) + " " + key.Label
	}
	gap := "   "
	for len(gap) > 1 && lipgloss.Width(strings.Join(drawn, gap)) > width {
		gap = gap[1:]
	}
	line := strings.Join(drawn, gap)
	at.X += max(width-lipgloss.Width(line), 0) / 2
	for i, key := range keys {
		end := at.Add(image.Pt(lipgloss.Width(drawn[i]), 1))
		if key.Name != "" {
			a.layout.keys = append(a.layout.keys, keySpot{image.Rectangle{at, end}, key.Name})
		}
		at.X = end.X + len(gap)
	}
	return a.theme.Center(line, width)
}

func (a *app) click(x, y int) {
	at := image.Pt(x, y)
	if i := slices.IndexFunc(a.layout.keys, func(key keySpot) bool { return at.In(key.Rectangle) }); i >= 0 {
		a.press(a.layout.keys[i].name)
	} else if at.In(a.layout.body) {
		at = at.Sub(a.layout.body.Min)
		a.top().click(at.X, at.Y)
	}
}

// field draws what is being typed.
func (a *app) field(label, value string) string {
	return label + " " + a.theme.Field(value)
}

// edit applies a key to what is being typed, and reports whether it did.
func edit(typed *string, key, allowed string, longest int) bool {
	switch {
	case key == "backspace":
		*typed = (*typed)[:max(len(*typed)-1, 0)]
	case len(key) != 1 || !strings.Contains(allowed, key):
		return false
	case len(*typed) < longest:
		*typed += key
	}
	return true
}

const digits = "0123456789"
