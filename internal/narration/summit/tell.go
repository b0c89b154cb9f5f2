package summit

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Tell puts a step into words, once the run after it is on show.
func (g *Game) Tell(step *summitv1.Step, before *summitv1.View) narration.Note {
	kind, name := text.Word(step.GetKind()), g.words.Name(step.GetName())
	note := narration.Note{Event: kind, Fields: narration.Fields{"rung": step.GetRung()}}
	if step.GetName() != "" {
		note.Fields["name"] = step.GetName()
	}
	if step.GetCoins() != 0 {
		note.Fields["coins"] = step.GetCoins()
	}
	switch step.GetKind() {
	case summitv1.Step_KIND_RUNG_STARTED:
		g.Last, g.Earned = nil, nil
		note.Fields["target"], note.Text = step.GetTarget(), Join(g.rungText(), g.BossText())
	case summitv1.Step_KIND_DRAWN:
		note.Fields["cards"], note.Fields["hand"] = Codes(step.GetCards()), Codes(g.Run.GetHand())
		note.Text = Join(g.words.T("ladder.drawn", "cards", g.spoken(step.GetCards())), g.handText())
	case summitv1.Step_KIND_MOVED:
		g.tellMove(&note, step, before)
	case summitv1.Step_KIND_RUNG_CLEARED:
		g.Earned = nil
		note.Text, note.Tone = Join(g.words.T("ladder.cleared", "rung", step.GetRung()), g.earn(g.words.T("summit.paid.rung_cleared"), step)), narration.Good
	case summitv1.Step_KIND_PLAYS_PAID, summitv1.Step_KIND_INTEREST_PAID:
		note.Text = g.earn(g.words.T("summit.paid."+kind), step)
	case summitv1.Step_KIND_JOKER_PAID:
		if note.Text = g.earn(name, step); g.Playing() {
			note.Tone = narration.Good
		}
	case summitv1.Step_KIND_JOKER_SPENT:
		note.Text, note.Tone = g.words.T("summit.did.spent", "name", name), narration.Bad
	case summitv1.Step_KIND_STOCKED:
		note.Fields["offers"], note.Text = ItemFields(g.Offers()), g.ShopText()
		if g.Run.GetRerolls() == 0 {
			note.Text = Join(g.BossText(), note.Text)
		}
	case summitv1.Step_KIND_RUN_WON:
		note.Text, note.Tone = g.words.T("summit.did.won"), narration.Good
	}
	return note
}

func (g *Game) earn(source string, step *summitv1.Step) string {
	g.Earned = append(g.Earned, fmt.Sprintf("%s +%d", source, step.GetCoins()))
	return g.words.Sentences(g.words.T("content.subject", "subject", source, "text", g.words.Effect(&summitv1.Effect{Coins: step.GetCoins()})))
}

func (g *Game) tellMove(note *narration.Note, step *summitv1.Step, before *summitv1.View) {
	move, _ := summitwire.ParseMove(step.GetMove()) // one that is too new has no words
	note.Fields["move"] = move.String()
	name, named := g.words.Name(step.GetName()), g.spoken(step.GetMove().GetCards())
	switch move.Action {
	case summit.Play:
		g.Last = &Play{Scored: step.GetScored(), In: before}
		note.Fields["score"] = g.Run.GetScore()
		note.Text = Join(g.words.T("ladder.played", "cards", named), g.TellPlay(g.Last, note.Fields),
			g.words.T("ladder.score", "score", humanize.Comma(g.Run.GetScore()), "target", humanize.Comma(before.GetTarget())))
	case summit.Discard:
		note.Text = g.words.T("ladder.discarded", "cards", named)
	case summit.Use:
		note.Fields["cards"], note.Text, note.Tone = Codes(step.GetCards()), g.words.T("summit.did.use", "name", name), narration.Info
		if len(step.GetCards()) > 0 {
			note.Text = Join(note.Text, g.words.T("summit.did.made", "cards", strings.Join(Codes(step.GetCards()), " ")))
		}
		if g.Playing() {
			note.Text = Join(note.Text, g.handText())
		}
	case summit.Buy:
		if offers := before.GetOffers(); move.Slot < len(offers) && offers[move.Slot].GetLevel() != 0 {
			hand := offers[move.Slot].GetLevel()
			name = Join(g.words.Hand(hand), g.LevelText(g.Run, hand))
		}
		note.Text, note.Tone = g.words.T("summit.did.buy", "name", name), narration.Info
	case summit.Sell, summit.SellCharm:
		note.Text, note.Tone = g.words.T("summit.did.sell", "name", name), narration.Info
	case summit.Arrange:
		note.Text = g.words.T("summit.did.arrange", "names", g.JokerNames())
	}
}

// JokerNames lists the jokers that are held.
func (g *Game) JokerNames() string {
	var names []string
	for _, it := range g.Jokers() {
		names = append(names, it.Name)
	}
	return g.words.List(names)
}

// Codes writes cards as they must be typed.
func Codes(list []*summitv1.Card) []string {
	written := make([]string, len(list))
	for i, card := range ParseCards(list) {
		written[i] = card.String()
	}
	return written
}

func (g *Game) spoken(list []*summitv1.Card) string {
	names := make([]string, len(list))
	for i, card := range ParseCards(list) {
		if names[i] = g.words.Cards(card.Face); card.Mark != 0 {
			names[i] += " (" + g.words.MarkName(list[i].GetMark()) + ")"
		}
	}
	return g.words.List(names)
}

func (g *Game) rungText() string {
	return g.words.T("summit.rung", "stage", g.Run.GetStage(), "rung", g.Run.GetRung(), "target", humanize.Comma(g.Run.GetTarget()))
}

func (g *Game) scoreText() string {
	return g.words.T("ladder.score", "score", humanize.Comma(g.Run.GetScore()), "target", humanize.Comma(g.Run.GetTarget()))
}

func (g *Game) handText() string {
	return g.words.T("ladder.hand", "cards", strings.Join(Codes(g.Run.GetHand()), " "))
}

func (g *Game) bossHeading() string {
	heading := g.words.T("summit.boss_ahead")
	if g.Run.GetAtBoss() {
		heading = g.words.T("summit.boss_here")
	}
	return g.words.List([]string{heading, g.words.Name(g.Run.GetBoss().GetName())})
}

// BossText tells the stage's boss.
func (g *Game) BossText() string {
	return g.words.T("summit.item", "name", g.bossHeading(), "text", g.words.Boss(g.Run.GetBoss()))
}

// standing is the run as JSON.
func (g *Game) standing() narration.Fields {
	r := g.Run
	return narration.Fields{
		"stage": r.GetStage(), "rung": r.GetRung(), "rungs": r.GetRungsCleared(), "won": r.GetWon(), "target": r.GetTarget(), "score": r.GetScore(),
		"plays": r.GetPlaysLeft(), "discards": r.GetDiscardsLeft(), "coins": r.GetCoins(), "reroll_price": r.GetRerollPrice(),
		"hand": Codes(r.GetHand()), "draw_pile": Codes(r.GetDrawPile()), "deck": Codes(r.GetDeck()), "boss": g.BossFields(),
		"jokers": ItemFields(g.Jokers()), "charms": ItemFields(g.Charms()), "offers": ItemFields(g.Offers()),
	}
}

// BossFields is the boss as JSON.
func (g *Game) BossFields() narration.Fields {
	return narration.Fields{"name": g.Run.GetBoss().GetName(), "text": g.words.Boss(g.Run.GetBoss()), "in_force": g.Run.GetAtBoss()}
}
