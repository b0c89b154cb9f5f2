package chips_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/games/chips"
)

func TestAmountsAreWrittenAndReadExactly(t *testing.T) {
	for amount, text := range map[chips.Chips]string{
		0: "0", 1: "0.01", -50: "-0.5", 125: "1.25", 1000: "10", 100_000: "1000",
		math.MaxInt64: "92233720368547758.07", math.MinInt64: "-92233720368547758.08",
	} {
		var read chips.Chips
		written, err := json.Marshal(amount)
		if err != nil || string(written) != text || json.Unmarshal(written, &read) != nil || read != amount {
			t.Errorf("%d cents are written %s and read as %d, %v", amount, written, read, err)
		}
	}
}

func TestParseTakesNeedlessSignsAndZeros(t *testing.T) {
	for _, text := range []string{"+10", "010", "10.0", "10.0000"} {
		if amount, err := chips.Parse(text); err != nil || amount != chips.Whole(10) {
			t.Errorf("%q gave %v, %v", text, amount, err)
		}
	}
}

func TestParseNeverRoundsOrWraps(t *testing.T) {
	for text, want := range map[string]string{
		"": "not an amount", "1.005": "not an amount", "1e3": "not an amount", "0x10": "not an amount",
		"1,000": "not an amount", "NaN": "not an amount", "92233720368547758.08": "too large",
	} {
		if amount, err := chips.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, %v", text, amount, err)
		}
	}
}
