package coach

import (
	"fmt"
	"math"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
)

// betting is what the coach has noted of a counter's bets.
type betting struct {
	byTenths      map[int]chips.Chips // the opening bets, by ten times the exact true count
	graded, wrong int64
}

// Count returns the running count, and the count that plays go by, before it is made whole.
func (c *Coach) Count(seen *blackjack.Tally) (running, counted float64) {
	sum, cardsSeen := c.counter.Read(seen)
	return c.counter.Running(sum), c.counter.Scale(cardsSeen).Count(sum)
}

// TellCount words Count, and the count that bets go by if that is another.
func (c *Coach) TellCount(seen *blackjack.Tally) string {
	sum, cardsSeen := c.counter.Read(seen)
	scale := c.counter.Scale(cardsSeen)
	id, tenths := "coach.count", func(counted float64) string { return fmt.Sprintf("%+.1f", scale.Tenths(counted)) }
	if c.counter.AceSide {
		id = "coach.side_count"
	} else if c.counter.Estimate == count.NoEstimate {
		id = "coach.running_count"
	}
	return c.words.T(id, "running", count.Signed(c.counter.Running(sum)), "true", tenths(scale.Count(sum)), "betting", tenths(scale.BetCount(sum)))
}

// NoteBet records an opening bet and the cards seen before it, so that what the count made it worth is not taken for luck.
func (c *Coach) NoteBet(seen *blackjack.Tally, bet chips.Chips) {
	if !c.ByCount {
		return
	}
	exact := count.System{Tags: c.counter.BettingTags()}.At(&c.Rules)
	sum, cardsSeen := exact.Read(seen)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.bets.byTenths[int(math.Round(10*exact.Scale(cardsSeen).Count(sum)))] += bet
}

// countingGain returns what the bets were expected to win beyond their return off the top of the shoe.
func (c *Coach) countingGain() chips.Chips {
	cents := 0.0
	for tenths, bet := range c.bets.byTenths {
		cents += float64(bet) * index.EdgeGain(&c.Rules, c.counter.BettingTags(), float64(tenths)/10)
	}
	return rounded(cents)
}

// JudgeBet holds a bet against the player's own ramp, if they gave one, within what the table and their chips allow.
func (c *Coach) JudgeBet(seen *blackjack.Tally, bet, balance chips.Chips) narration.Note {
	ramp := c.Counting.RampFor(c.counter, count.Spread{})
	if ramp == (count.Ramp{}) {
		return narration.Note{}
	}
	level := c.counter.BetLevel(seen)
	// A player who cannot sit out does best with the least that the table takes.
	want := max(min(chips.Chips(ramp.At(level))*c.Rules.MinBet, c.Rules.MaxBet, balance-balance%chips.One), c.Rules.MinBet)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bets.graded++; bet == want {
		return narration.Note{}
	}
	if c.bets.wrong++; !c.Speaks {
		return narration.Note{}
	}
	return narration.Note{
		Event: "off_ramp", Tone: narration.Bad, Fields: narration.Fields{"count": level, "bet": bet, "ramp": want},
		Text: c.words.T("coach.off_ramp", "level", fmt.Sprintf("%+d", level), "ramp", want, "bet", bet),
	}
}

// JudgePlay points out a play that followed the basic chart where one of the player's indexes departs from it. The
// dealer does not grade that as a mistake, since nobody has to count.
func (c *Coach) JudgePlay(d Decision, played blackjack.Action) narration.Note {
	question, err := blackjackwire.ParseQuestion(&c.Rules, d.Question)
	if err != nil {
		return narration.Note{} // A question that these rules cannot ask has no right answer.
	}
	indexed, level := c.Study().Decide(&question, &d.Seen), c.counter.Level(&d.Seen)
	if played == indexed || played != chart.Basic(&c.Rules).Answer(&question) {
		return narration.Note{}
	}
	return narration.Note{
		Event: "off_index", Tone: narration.Bad, Fields: narration.Fields{"count": level, "played": played.String(), "index": indexed.String()},
		Text: c.words.T("coach.off_index", "level", fmt.Sprintf("%+d", level), "index", c.action(indexed), "played", c.action(played)),
	}
}
