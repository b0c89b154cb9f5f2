package connect

import (
	"maps"
	"slices"
)

// SavedNames returns, in order, one name for each token for this dealer that is in the data folder.
func (d *Dealer) SavedNames() (names []string, err error) {
	saved, err := d.savedTokens()
	listed := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(saved)) {
		if token := saved[name]; token.Registered && !listed[token.Token] {
			names, listed[token.Token] = append(names, name), true
		}
	}
	return names, err
}
