package summit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
)

// tell puts a step into words, once the run after it is on show.
func (g *game) tell(step *summitv1.Step, before *summitv1.View) view.Note {
	kind, name := text.Word(step.GetKind()), g.words.Name(step.GetName())
	note := view.Note{Event: kind, Fields: view.Fields{"rung": step.GetRung()}}
	if step.GetName() != "" {
		note.Fields["name"] = step.GetName()
	}
	if step.GetCoins() != 0 {
		note.Fields["coins"] = step.GetCoins()
	}
	switch step.GetKind() {
	case summitv1.Step_KIND_RUNG_STARTED:
		g.last, g.earned = nil, nil
		note.Fields["target"], note.Text = step.GetTarget(), join(g.rungText(), g.bossText())
	case summitv1.Step_KIND_DRAWN:
		note.Fields["cards"], note.Fields["hand"] = codes(step.GetCards()), codes(g.run.GetHand())
		note.Text = join(g.words.T("ladder.drawn", "cards", g.spoken(step.GetCards())), g.handText())
	case summitv1.Step_KIND_MOVED:
		g.tellMove(&note, step, before)
	case summitv1.Step_KIND_RUNG_CLEARED:
		g.earned = nil
		note.Text, note.Tone = join(g.words.T("ladder.cleared", "rung", step.GetRung()), g.earn(g.words.T("summit.paid.rung_cleared"), step)), view.Good
	case summitv1.Step_KIND_PLAYS_PAID, summitv1.Step_KIND_INTEREST_PAID:
		note.Text = g.earn(g.words.T("summit.paid."+kind), step)
	case summitv1.Step_KIND_JOKER_PAID:
		if note.Text = g.earn(name, step); g.playing() {
			note.Tone = view.Good
		}
	case summitv1.Step_KIND_JOKER_SPENT:
		note.Text, note.Tone = g.words.T("summit.did.spent", "name", name), view.Bad
	case summitv1.Step_KIND_STOCKED:
		note.Fields["offers"], note.Text = itemFields(g.offers()), g.shopText()
		if g.run.GetRerolls() == 0 {
			note.Text = join(g.bossText(), note.Text)
		}
	case summitv1.Step_KIND_RUN_WON:
		note.Text, note.Tone = g.words.T("summit.did.won"), view.Good
	}
	return note
}

func (g *game) earn(source string, step *summitv1.Step) string {
	g.earned = append(g.earned, fmt.Sprintf("%s +%d", source, step.GetCoins()))
	return g.words.Sentences(g.words.T("content.subject", "subject", source, "text", g.words.effect(&summitv1.Effect{Coins: step.GetCoins()})))
}

func (g *game) tellMove(note *view.Note, step *summitv1.Step, before *summitv1.View) {
	move, _ := summitwire.ParseMove(step.GetMove()) // one that is too new has no words
	note.Fields["move"] = move.String()
	name, named := g.words.Name(step.GetName()), g.spoken(step.GetMove().GetCards())
	switch move.Action {
	case summit.Play:
		g.last = &play{step.GetScored(), before}
		note.Fields["score"] = g.run.GetScore()
		note.Text = join(g.words.T("ladder.played", "cards", named), g.tellPlay(g.last, note.Fields),
			g.words.T("ladder.score", "score", humanize.Comma(g.run.GetScore()), "target", humanize.Comma(before.GetTarget())))
	case summit.Discard:
		note.Text = g.words.T("ladder.discarded", "cards", named)
	case summit.Use:
		note.Fields["cards"], note.Text, note.Tone = codes(step.GetCards()), g.words.T("summit.did.use", "name", name), view.Info
		if len(step.GetCards()) > 0 {
			note.Text = join(note.Text, g.words.T("summit.did.made", "cards", strings.Join(codes(step.GetCards()), " ")))
		}
		if g.playing() {
			note.Text = join(note.Text, g.handText())
		}
	case summit.Buy:
		if offers := before.GetOffers(); move.Slot < len(offers) && offers[move.Slot].GetLevel() != 0 {
			hand := offers[move.Slot].GetLevel()
			name = join(g.words.hand(hand), g.levelText(g.run, hand))
		}
		note.Text, note.Tone = g.words.T("summit.did.buy", "name", name), view.Info
	case summit.Sell, summit.SellCharm:
		note.Text, note.Tone = g.words.T("summit.did.sell", "name", name), view.Info
	case summit.Arrange:
		note.Text = g.words.T("summit.did.arrange", "names", g.jokerNames())
	}
}

func (g *game) jokerNames() string {
	var names []string
	for _, it := range g.jokers() {
		names = append(names, it.name)
	}
	return g.words.List(names)
}

// codes writes cards as they must be typed.
func codes(list []*summitv1.Card) []string {
	written := make([]string, len(list))
	for i, card := range parseCards(list) {
		written[i] = card.String()
	}
	return written
}

func (g *game) spoken(list []*summitv1.Card) string {
	names := make([]string, len(list))
	for i, card := range parseCards(list) {
		if names[i] = g.words.Cards(card.Face); card.Mark != 0 {
			names[i] += " (" + g.words.markName(list[i].GetMark()) + ")"
		}
	}
	return g.words.List(names)
}

func (g *game) rungText() string {
	return g.words.T("summit.rung", "stage", g.run.GetStage(), "rung", g.run.GetRung(), "target", humanize.Comma(g.run.GetTarget()))
}

func (g *game) scoreText() string {
	return g.words.T("ladder.score", "score", humanize.Comma(g.run.GetScore()), "target", humanize.Comma(g.run.GetTarget()))
}

func (g *game) handText() string {
	return g.words.T("ladder.hand", "cards", strings.Join(codes(g.run.GetHand()), " "))
}

func (g *game) bossHeading() string {
	heading := g.words.T("summit.boss_ahead")
	if g.run.GetAtBoss() {
		heading = g.words.T("summit.boss_here")
	}
	return g.words.List([]string{heading, g.words.Name(g.run.GetBoss().GetName())})
}

func (g *game) bossText() string {
	return g.words.T("summit.item", "name", g.bossHeading(), "text", g.words.Boss(g.run.GetBoss()))
}

// standing is the run as JSON.
func (g *game) standing() view.Fields {
	r := g.run
	return view.Fields{
		"stage": r.GetStage(), "rung": r.GetRung(), "rungs": r.GetRungsCleared(), "won": r.GetWon(), "target": r.GetTarget(), "score": r.GetScore(),
		"plays": r.GetPlaysLeft(), "discards": r.GetDiscardsLeft(), "coins": r.GetCoins(), "reroll_price": r.GetRerollPrice(),
		"hand": codes(r.GetHand()), "draw_pile": codes(r.GetDrawPile()), "deck": codes(r.GetDeck()), "boss": g.bossFields(),
		"jokers": itemFields(g.jokers()), "charms": itemFields(g.charms()), "offers": itemFields(g.offers()),
	}
}

func (g *game) bossFields() view.Fields {
	return view.Fields{"name": g.run.GetBoss().GetName(), "text": g.words.Boss(g.run.GetBoss()), "in_force": g.run.GetAtBoss()}
}

// Explain gives line mode what the full screen draws.
func (g *game) Explain(line string) (view.Note, bool) {
	if g.state == nil {
		return view.Note{}, false
	}
	note := view.Note{Event: line}
	switch word, rest, _ := strings.Cut(line, " "); {
	case word == "preview":
		move, err := g.read("play " + rest)
		if err != nil {
			return view.Note{}, false // Parse tells why
		}
		note.Event, note.Fields = word, view.Fields{"move": move.String()}
		note.Text = g.tellPlay(g.preview(move.Cards), note.Fields)
	case line == "jokers":
		note.Fields, note.Text = view.Fields{"jokers": itemFields(g.jokers()), "charms": itemFields(g.charms())}, g.ownedText()
	case line == "shop" && g.shopping():
		note.Fields, note.Text = view.Fields{"offers": itemFields(g.offers())}, g.shopText()
	case line == "boss":
		note.Fields, note.Text = g.bossFields(), g.bossText()
	case line == "deck":
		id, pile := g.pile()
		note.Fields, note.Text = view.Fields{"cards": codes(pile)}, g.words.T("ladder.deck."+id, "n", len(pile), "cards", strings.Join(codes(pile), " "))
	case line == "hands":
		note.Fields, note.Text = g.tellHands()
	default:
		return view.Note{}, false
	}
	return note, true
}

// pile is the cards that may come next: the draw pile within a rung, and otherwise the deck.
func (g *game) pile() (id string, pile []*summitv1.Card) {
	if g.playing() {
		return "undrawn", g.run.GetDrawPile()
	}
	return "whole", g.run.GetDeck()
}

func (g *game) tellHands() (view.Fields, string) {
	var rows []view.Fields
	told := []string{g.words.T("ladder.hands.intro", "chips", g.words.T("ladder.chips.face"))}
	for _, h := range g.run.GetHands() {
		rows = append(rows, view.Fields{"category": handID(h.GetHand()), "level": h.GetLevel(), "chips": h.GetChips(), "mult": h.GetMult(), "played": h.GetPlayed()})
		told = append(told, g.words.T("ladder.hands.row", "category", g.handLabel(h.GetHand()), "chips", h.GetChips(), "multiplier", h.GetMult()))
	}
	return view.Fields{"hands": rows}, join(slices.Concat(told, g.markTexts())...)
}

func (g *game) handLabel(hand ladderv1.Category) string {
	return join(g.words.hand(hand), g.levelText(g.run, hand))
}

// markTexts tells of the marks that the deck has.
func (g *game) markTexts() (told []string) {
	for _, value := range g.run.GetMarks() {
		if mark := value.GetMark(); slices.ContainsFunc(g.run.GetDeck(), func(c *summitv1.Card) bool { return c.GetMark() == mark }) {
			told = append(told, g.words.Sentences(g.words.T("content.subject", "subject", g.words.markName(mark), "text", g.words.mark(mark, g.run.GetMarks()))))
		}
	}
	return told
}
