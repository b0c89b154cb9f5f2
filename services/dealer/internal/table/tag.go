package table

import (
	"crypto/sha256"
	"encoding/base32"
	"strings"
)

const (
	tagLength       = 4
	legibleAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
)

// Legible writes bytes with digits and capitals that are not mistaken for each other.
var Legible = base32.NewEncoding(legibleAlphabet).WithPadding(base32.NoPadding)

// Tag tells a player from others of the same name. It never changes, and does not give away the id.
func Tag(playerID string) string {
	sum := sha256.Sum256([]byte(playerID))
	return Legible.EncodeToString(sum[:tagLength])[:tagLength]
}

func isTag(text string) bool {
	return len(text) == tagLength && strings.Trim(text, legibleAlphabet) == ""
}
