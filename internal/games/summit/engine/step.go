package engine

// StepKind says what a Step tells.
type StepKind uint8

// The kinds of step.
const (
	RungStarted StepKind = iota + 1
	Drawn
	Moved
	RungCleared
	PlaysPaid
	InterestPaid
	JokerPaid
	JokerSpent
	Stocked
	RunWon
	RunOver
)

// Step is one thing that happened in a run.
type Step struct {
	Kind    StepKind
	Rung    int
	Move    Move     // its cards are in display order
	Cards   []Card   // in the order drawn, or what a charm made
	Name    string   // of the boss, or of the joker, charm or level concerned
	Coins   int      // gained, or if negative lost
	Target  int64    // of a rung that starts
	Offers  []string // by name
	Scored  Scored   // of a play
	Firings []Firing
}
