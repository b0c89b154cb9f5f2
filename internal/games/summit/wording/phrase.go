package wording

import (
	"fmt"
	"slices"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// A nil phrase says nothing, and is left out of any series that it is put in.
type phrase = dealerv1.Phrase

type blanks = map[string]*phrase

func say(id string) *phrase { return &phrase{Id: id} }

func fill(id string, with blanks) *phrase { return &phrase{Id: id, Blanks: with} }

func counted(id string, count int32) *phrase { return &phrase{Id: id, Count: count} }

// figure fills the blank "n" of a message.
func figure(id string, n any) *phrase { return fill(id, blanks{"n": literal(fmt.Sprint(n))}) }

func literal(text string) *phrase { return only(text != "", &phrase{Text: text}) }

// only returns the phrase if it applies, and otherwise nil.
func only(applies bool, p *phrase) *phrase {
	if !applies {
		return nil
	}
	return p
}

// joined puts the message called separator between the parts.
func joined(separator string, parts ...*phrase) *phrase {
	parts = slices.DeleteFunc(parts, func(part *phrase) bool { return part == nil })
	if len(parts) == 1 && separator != "" {
		return parts[0]
	}
	return only(len(parts) > 0, &phrase{Id: separator, Parts: parts})
}

func list(parts ...*phrase) *phrase { return joined("list.comma", parts...) }

func sentences(parts ...*phrase) *phrase { return joined("", parts...) }
