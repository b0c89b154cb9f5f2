package coach

import (
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Follow takes each of the seat's events, with the opening bet of the round in play. It adds a finished round's grade to
// the summary, and tells of a mistake if the coach speaks.
func (c *Coach) Follow(event *dealerv1.Event, bet chips.Chips) []narration.Note {
	if result := event.GetSettled().GetResult(); result != nil {
		c.addGrade(result.GetGrade(), float64(result.GetBetCents()))
	}
	// A play can fall short of the best for the cards seen and still beat the chart's. That is not worth a remark.
	if event.GetMistake().GetLostBets() <= 0 || !c.Speaks {
		return nil
	}
	m := parseMistake(event.GetMistake())
	cost := rounded(m.Lost * float64(bet))
	return []narration.Note{{
		Event: "mistake", Tone: narration.Bad,
		Fields: narration.Fields{
			"hand": m.Hand, "upcard": chart.Column(m.Upcard), "played": m.Played.String(), "best": m.Best.String(),
			"cost_bets": m.Lost, "cost": cost,
		},
		Text: c.words.T("coach.mistake", "slip", c.Tell(m.Slip), "cost", cost, "percent", Percent(m.Lost)),
	}}
}

func (c *Coach) addGrade(grade *dealerv1.Grade, betCents float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.grades.Decisions += int64(grade.GetDecisions())
	c.grades.Lost += grade.GetLostBets() * betCents
	for _, message := range grade.GetMistakes() {
		mistake := parseMistake(message)
		mistake.Lost *= betCents
		c.grades.AddMistake(mistake)
	}
}

func parseMistake(message *blackjackv1.Mistake) strategy.Mistake {
	mistake := blackjackwire.ParseMistake(message)
	mistake.Hand = text.Clean(mistake.Hand)
	return mistake
}
