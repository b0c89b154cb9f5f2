// Package chips holds the amount of play money, which is exact and never a float.
package chips

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Chips is an amount in cents: hundredths of a chip.
type Chips int64

// One is one whole chip.
const One Chips = 100

// Whole returns n whole chips.
func Whole(n int64) Chips { return Chips(n) * One }

// IsWhole reports whether c has no fraction of a chip.
func (c Chips) IsWhole() bool { return c%One == 0 }

// String writes the amount in chips with no needless zeros: "10", "-0.5", "1.25".
func (c Chips) String() string {
	if c.IsWhole() {
		return strconv.FormatInt(int64(c/One), 10)
	}
	sign, cents := "", uint64(c)
	if c < 0 {
		sign, cents = "-", -cents
	}
	return strings.TrimSuffix(fmt.Sprintf("%s%d.%02d", sign, cents/100, cents%100), "0")
}

// MarshalJSON writes the amount as an exact number of chips.
func (c Chips) MarshalJSON() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalJSON reads a number of chips.
func (c *Chips) UnmarshalJSON(data []byte) (err error) {
	*c, err = Parse(string(data))
	return err
}

var amountPattern = regexp.MustCompile(`^([+-]?\d+)(?:\.(\d{1,2})0*)?$`)

// Parse reads an amount in chips, with at most two decimals.
func Parse(text string) (Chips, error) {
	parts := amountPattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, fmt.Errorf("%.24q is not an amount of chips, such as 10", text)
	}
	cents, err := strconv.ParseInt(parts[1]+(parts[2] + "00")[:2], 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%.24q is too large an amount of chips", text)
	}
	return Chips(cents), nil
}

// NoLimit is the funds of a seat that can afford any move.
const NoLimit = Chips(math.MaxInt64)

// Grouped writes the amount for people: with thousands separators, and with two decimals or none.
func (c Chips) Grouped() string {
	plain := c.String()
	end := strings.IndexByte(plain+".", '.')
	if len(plain)-end == len(".5") {
		plain += "0"
	}
	for end -= 3; end > 0 && plain[end-1] != '-'; end -= 3 {
		plain = plain[:end] + "," + plain[end:]
	}
	return plain
}
