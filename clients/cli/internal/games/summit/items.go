package summit

import (
	"slices"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
)

// item is an offer, a joker or a charm, as every mode lists it.
type item struct {
	// trade is Buy for an offer, Sell for a joker and SellCharm for a charm. It costs or brings the price.
	trade summit.Action
	slot  int
	price int32
	// id is its name as the dealer has it.
	id, name, text string
	// tag is what kind of thing is on offer, or how a joker stands.
	tag string
	// now is what a joker has grown to, for where its tag has no room.
	now  string
	gone bool
}

func (g *game) offers() (list []item) {
	for slot, offer := range g.run.GetOffers() {
		it := item{trade: summit.Buy, slot: slot, price: offer.GetPrice(), gone: offer.GetSold()}
		if joker := offer.GetJoker(); joker != nil {
			it.id, it.text, it.tag = joker.GetName(), g.words.Joker(joker), g.words.rarity(joker)
		} else if charm := offer.GetCharm(); charm != nil {
			it.id, it.text, it.tag = charm.GetName(), g.words.Charm(charm, g.run.GetMarks()), g.words.T("summit.charm")
		}
		it.name = g.words.Name(it.id)
		for _, h := range g.run.GetHands() {
			if h.GetHand() == offer.GetLevel() {
				it.id, it.name = handID(h.GetHand()), g.words.hand(h.GetHand())
				it.text = g.words.Sentences(g.words.T("content.level", "level", h.GetLevel()+1, "chips", h.GetChips(), "mult", h.GetMult(),
					"next_chips", h.GetChips()+h.GetLevelChips(), "next_mult", h.GetMult()+h.GetLevelMult()))
			}
		}
		list = append(list, it)
	}
	return list
}

func (g *game) jokers() (list []item) {
	for slot, held := range g.run.GetJokers() {
		joker := held.GetJoker()
		list = append(list, item{
			trade: summit.Sell, slot: slot, price: held.GetSellsFor(), id: joker.GetName(), name: g.words.Name(joker.GetName()),
			text: g.words.Joker(joker), tag: g.jokerState(held), now: g.words.effect(held.GetNow()), gone: held.GetMuted(),
		})
	}
	return list
}

func (g *game) jokerState(held *summitv1.HeldJoker) string {
	var told []string
	if held.GetMuted() {
		told = append(told, g.words.T("summit.muted"))
	}
	if now := g.words.effect(held.GetNow()); now != "" {
		told = append(told, g.words.T("content.now", "effect", now))
	}
	if lasts := held.GetJoker().GetLasts(); lasts != 0 {
		told = append(told, g.words.T("summit.left", "count", int(lasts-held.GetAge())))
	}
	return g.words.List(told)
}

func (g *game) charms() (list []item) {
	for slot, held := range g.run.GetCharms() {
		charm := held.GetCharm()
		list = append(list, item{
			trade: summit.SellCharm, slot: slot, price: held.GetSellsFor(), id: charm.GetName(), name: g.words.Name(charm.GetName()),
			text: g.words.Charm(charm, g.run.GetMarks()),
		})
	}
	return list
}

// items is all that the cursor can point at, from the top.
func (g *game) items() []item { return slices.Concat(g.offers(), g.jokers(), g.charms()) }

func itemFields(list []item) []view.Fields {
	fields := make([]view.Fields, len(list))
	for i, it := range list {
		fields[i] = view.Fields{"name": it.id, "text": it.text, "sells_for": it.price, "state": it.tag}
		if it.trade == summit.Buy {
			fields[i] = view.Fields{"name": it.id, "text": it.text, "price": it.price, "sold": it.gone}
		}
	}
	return fields
}

func (g *game) shopText() string {
	told := []string{g.words.Sentences(g.words.T("summit.shop"))}
	for _, it := range g.offers() {
		if !it.gone {
			told = append(told, g.words.T("summit.offer", "n", it.slot+1, "name", it.name, "count", int(it.price), "text", join(g.words.Sentences(it.tag), it.text)))
		}
	}
	return join(told...)
}

func (g *game) jokerCount() string {
	return g.words.T("summit.jokers", "n", len(g.run.GetJokers()), "most", summit.JokerSlots)
}

func (g *game) charmCount() string {
	return g.words.T("summit.charms", "n", len(g.run.GetCharms()), "most", summit.CharmSlots)
}

func (g *game) ownedText() string {
	tell := func(heading string, list []item) string {
		told := []string{g.words.Sentences(heading)}
		for _, it := range list {
			told = append(told, g.words.T("summit.owned", "n", it.slot+1, "name", it.name, "text", join(it.text, g.words.Sentences(it.tag)), "coins", it.price))
		}
		return join(told...)
	}
	return join(tell(g.jokerCount(), g.jokers()), tell(g.charmCount(), g.charms()))
}

// join parts sentences with spaces, and skips those that are empty.
func join(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}
