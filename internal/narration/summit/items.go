package summit

import (
	"slices"
	"strings"

	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/narration"
)

// Item is an offer, a joker or a charm, as every mode lists it.
type Item struct {
	// Trade is Buy for an offer, Sell for a joker and SellCharm for a charm. It costs or brings the price.
	Trade summit.Action
	Slot  int
	Price int32
	// ID is its name as the dealer has it.
	ID, Name, Text string
	// Tag is what kind of thing is on offer, or how a joker stands.
	Tag string
	// Now is what a joker has grown to, for where its tag has no room.
	Now  string
	Gone bool
}

// Offers lists what the shop has.
func (g *Game) Offers() (list []Item) {
	for slot, offer := range g.Run.GetOffers() {
		it := Item{Trade: summit.Buy, Slot: slot, Price: offer.GetPrice(), Gone: offer.GetSold()}
		if joker := offer.GetJoker(); joker != nil {
			it.ID, it.Text, it.Tag = joker.GetName(), g.words.Joker(joker), g.words.rarity(joker)
		} else if charm := offer.GetCharm(); charm != nil {
			it.ID, it.Text, it.Tag = charm.GetName(), g.words.Charm(charm, g.Run.GetMarks()), g.words.T("summit.charm")
		}
		it.Name = g.words.Name(it.ID)
		for _, h := range g.Run.GetHands() {
			if h.GetHand() == offer.GetLevel() {
				it.ID, it.Name = HandID(h.GetHand()), g.words.Hand(h.GetHand())
				it.Text = g.words.Sentences(g.words.T("content.level", "level", h.GetLevel()+1, "chips", h.GetChips(), "mult", h.GetMult(),
					"next_chips", h.GetChips()+h.GetLevelChips(), "next_mult", h.GetMult()+h.GetLevelMult()))
			}
		}
		list = append(list, it)
	}
	return list
}

// Jokers lists the jokers that are held.
func (g *Game) Jokers() (list []Item) {
	for slot, held := range g.Run.GetJokers() {
		joker := held.GetJoker()
		list = append(list, Item{
			Trade: summit.Sell, Slot: slot, Price: held.GetSellsFor(), ID: joker.GetName(), Name: g.words.Name(joker.GetName()),
			Text: g.words.Joker(joker), Tag: g.jokerState(held), Now: g.words.Effect(held.GetNow()), Gone: held.GetMuted(),
		})
	}
	return list
}

func (g *Game) jokerState(held *summitv1.HeldJoker) string {
	var told []string
	if held.GetMuted() {
		told = append(told, g.words.T("summit.muted"))
	}
	if now := g.words.Effect(held.GetNow()); now != "" {
		told = append(told, g.words.T("content.now", "effect", now))
	}
	if lasts := held.GetJoker().GetLasts(); lasts != 0 {
		told = append(told, g.words.T("summit.left", "count", int(lasts-held.GetAge())))
	}
	return g.words.List(told)
}

// Charms lists the charms that are held.
func (g *Game) Charms() (list []Item) {
	for slot, held := range g.Run.GetCharms() {
		charm := held.GetCharm()
		list = append(list, Item{
			Trade: summit.SellCharm, Slot: slot, Price: held.GetSellsFor(), ID: charm.GetName(), Name: g.words.Name(charm.GetName()),
			Text: g.words.Charm(charm, g.Run.GetMarks()),
		})
	}
	return list
}

// ItemFields is a list of items as JSON.
func ItemFields(list []Item) []narration.Fields {
	fields := make([]narration.Fields, len(list))
	for i, it := range list {
		fields[i] = narration.Fields{"name": it.ID, "text": it.Text, "sells_for": it.Price, "state": it.Tag}
		if it.Trade == summit.Buy {
			fields[i] = narration.Fields{"name": it.ID, "text": it.Text, "price": it.Price, "sold": it.Gone}
		}
	}
	return fields
}

// ShopText tells what is for sale.
func (g *Game) ShopText() string {
	told := []string{g.words.Sentences(g.words.T("summit.shop"))}
	for _, it := range g.Offers() {
		if !it.Gone {
			told = append(told, g.words.T("summit.offer", "n", it.Slot+1, "name", it.Name, "count", int(it.Price), "text", Join(g.words.Sentences(it.Tag), it.Text)))
		}
	}
	return Join(told...)
}

// JokerCount tells how many joker slots are taken.
func (g *Game) JokerCount() string {
	return g.words.T("summit.jokers", "n", len(g.Run.GetJokers()), "most", summit.JokerSlots)
}

// CharmCount tells how many charm slots are taken.
func (g *Game) CharmCount() string {
	return g.words.T("summit.charms", "n", len(g.Run.GetCharms()), "most", summit.CharmSlots)
}

// OwnedText tells the jokers and the charms.
func (g *Game) OwnedText() string {
	tell := func(heading string, list []Item) string {
		told := []string{g.words.Sentences(heading)}
		for _, it := range list {
			told = append(told, g.words.T("summit.owned", "n", it.Slot+1, "name", it.Name, "text", Join(it.Text, g.words.Sentences(it.Tag)), "coins", it.Price))
		}
		return Join(told...)
	}
	return Join(tell(g.JokerCount(), g.Jokers()), tell(g.CharmCount(), g.Charms()))
}

// Join parts sentences with spaces, and skips those that are empty.
func Join(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}
