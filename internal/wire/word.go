package wire

import (
	"fmt"
	"strings"
	"sync"
)

// Word returns a protobuf enum's name as catalogues and JSON write it: OUTCOME_DEALER_BUST is "dealer_bust".
func Word(enum fmt.Stringer) string {
	if word, ok := words.Load(enum); ok {
		return word.(string)
	}
	_, word, named := strings.Cut(enum.String(), "_")
	if word = strings.ToLower(word); named { // Numbers with no name could fill the map.
		words.Store(enum, word)
	}
	return word
}

// words spares Word the reflection of String, since every step of a history asks for one.
var words sync.Map
