package engine

// HoleCard says when the dealer takes a second card. This and the other choices are numbered as in the protos.
type HoleCard uint8

// The values of hole_card.
const (
	HolePeek HoleCard = iota + 1
	HoleNone
	HoleShownAtDeal
)

// BothBust says what a bust hand gets when the dealer busts too.
type BothBust uint8

// The values of both_bust.
const (
	BothBustLose BothBust = iota + 1
	BothBustPush
)

// DoubleOn says which totals may double.
type DoubleOn uint8

// The values of double.
const (
	DoubleAny DoubleOn = iota + 1
	DoubleNone
	Double9To11
	Double10To11
	Double8To11
)

// DoubleCards says how many cards a hand that doubles may have.
type DoubleCards uint8

// The values of double_cards.
const (
	DoubleTwoCards DoubleCards = iota + 1
	DoubleAnyCards
)

// DoubleThen says what follows a double.
type DoubleThen uint8

// The values of double_then.
const (
	DoubleOneCard DoubleThen = iota + 1
	DoublePlayOn
)

// SurrenderWhen says when a hand may give up half its bet.
type SurrenderWhen uint8

// The values of surrender.
const (
	SurrenderNone SurrenderWhen = iota + 1
	SurrenderLate
	SurrenderEarly
	SurrenderEarlyTen
)

// Dealer22 says what a dealer total of exactly 22 is.
type Dealer22 uint8

// The values of dealer_22.
const (
	Dealer22Bust Dealer22 = iota + 1
	Dealer22Push
)

// Ties says what equal totals do.
type Ties uint8

// The values of ties.
const (
	TiesPush Ties = iota + 1
	TiesLose
)

// FreeDouble says which doubles the house pays for.
type FreeDouble uint8

// The values of free_double.
const (
	FreeDoubleNone FreeDouble = iota + 1
	FreeDouble9To11
)

// FreeSplit says which splits the house pays for.
type FreeSplit uint8

// The values of free_split.
const (
	FreeSplitNone FreeSplit = iota + 1
	FreeSplitNotTens
)

// Bonuses says which hands of 21 pay more.
type Bonuses uint8

// The values of bonuses.
const (
	BonusesNone Bonuses = iota + 1
	BonusesSpanish
)
