package wire

import (
	"fmt"
	"strings"
)

// Word returns a protobuf enum's name as catalogues and JSON write it: OUTCOME_DEALER_BUST is "dealer_bust".
func Word(enum fmt.Stringer) string {
	_, word, _ := strings.Cut(enum.String(), "_")
	return strings.ToLower(word)
}
