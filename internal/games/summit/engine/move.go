package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/feltwire/feltwire/internal/games/keys"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// Action is a kind of move.
type Action uint8

// The actions.
const (
	Play Action = iota + 1
	Discard
	Use
	Buy
	Sell
	SellCharm
	Reroll
	Arrange
	Next
	End
)

// Moves that cost nothing, or that enough coins would allow for ever, are limited so that a run's record is.
const (
	maxArranged = 30
	maxRerolls  = 20
)

var actionNames = []string{"", "play", "discard", "use", "buy", "sell", "sell-charm", "reroll", "arrange", "next", "end"}

func (a Action) String() string { return actionNames[a] }

func (a Action) takesSlot() bool { return a >= Use && a <= SellCharm }

// Move is an action, and what it names.
type Move struct {
	Action Action
	Slot   int // of the charm, the offer or the joker, from 0
	Cards  []Card
	Order  []int // for Arrange: each joker's present slot, in the order wanted
}

// String writes the move as a line of input, in which slots count from 1: "play As Kd", "use 1 Kh", "arrange 2 1 3".
func (m Move) String() string {
	line, slots := []string{m.Action.String()}, m.Order
	if m.Action.takesSlot() {
		slots = []int{m.Slot}
	}
	for _, slot := range slots {
		line = append(line, strconv.Itoa(slot+1))
	}
	return strings.TrimSpace(strings.Join(append(line, FormatCards(m.Cards)), " "))
}

// ParseMove is the inverse of String.
func ParseMove(line string) (move Move, err error) {
	verb, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	if err := keys.Choose(&move.Action, actionNames, verb); err != nil {
		return move, err
	}
	switch rest = strings.TrimSpace(rest); {
	case move.Action == Arrange:
		err = keys.ParseNumbers(&move.Order, rest)
		for i := range move.Order {
			move.Order[i]--
		}
		return move, err
	case move.Action.takesSlot():
		var slot string
		slot, rest, _ = strings.Cut(rest, " ")
		if keys.ParseNumber(&move.Slot, slot) != nil {
			return move, fmt.Errorf("say which by its number, such as %q", verb+" 1")
		}
		move.Slot--
	}
	move.Cards, err = ParseCards(rest)
	return move, err
}

// Fault is why a move is refused.
type Fault uint8

// The faults.
const (
	NotNow      Fault = iota + 1 // the action does not belong to this phase, or has been used up
	NoDiscards                   // none is left
	CardCount                    // too few cards for the action, or too many
	NotHeld                      // a card is not there, or not that many times
	NoSuchSlot                   // nothing is in that slot, or an order is not of the jokers held
	TooFewCoins                  // for the price
	NoRoom                       // every slot is taken, or the deck or the hand would pass a bound
)

// Refusal is the error of a move that changed nothing.
type Refusal struct {
	Fault   Fault
	message string
}

func (r *Refusal) Error() string { return r.message }

func refuse(fault Fault, format string, args ...any) *Refusal {
	return &Refusal{Fault: fault, message: fmt.Sprintf(format, args...)}
}

// Option is a family of legal moves: an action on a slot, with any MinCards to MaxCards of the State's Choosable cards.
// An Arrange is legal in any order.
type Option struct {
	Action             Action
	Slot               int
	MinCards, MaxCards int
}

// Choosable returns the cards that a move may name: the hand, or in the shop the deck.
func (s *State) Choosable() []Card {
	if s.Phase == Shopping {
		return s.Deck
	}
	return s.Hand
}

// Options appends every legal Option to a list.
func (s *State) Options(list []Option) []Option {
	for action := Play; action <= End; action++ {
		for slot := range s.slots(action) {
			if option, fault := s.option(action, slot); fault == 0 {
				list = append(list, option)
			}
		}
	}
	return list
}

func (s *State) slots(action Action) int {
	switch action {
	case Use, SellCharm:
		return len(s.Charms)
	case Buy:
		return len(s.Offers)
	case Sell:
		return len(s.Jokers)
	}
	return 1
}

// option is the one judge of what is legal, for prompts and checks alike.
func (s *State) option(action Action, slot int) (Option, Fault) {
	option := Option{Action: action, Slot: slot}
	inRung, anyTime := action == Play || action == Discard, action == Use || action == Arrange || action == End
	switch {
	case !s.Open() || !anyTime && inRung != (s.Phase == Playing):
		return option, NotNow
	case slot < 0 || slot >= s.slots(action) || action == Buy && s.Offers[slot].Sold:
		return option, NoSuchSlot
	case action == Discard && s.Discards == 0:
		return option, NoDiscards
	case inRung:
		option.MinCards, option.MaxCards = 1, min(poker.MaxPlay, len(s.Hand))
	case action == Use:
		return s.charmOption(option)
	case action == Arrange && (len(s.Jokers) < 2 || s.Arranged >= maxArranged), action == Reroll && s.Rerolls >= maxRerolls:
		return option, NotNow
	case action == Buy && s.Coins < s.Price(s.Offers[slot]), action == Reroll && s.Coins < s.RerollPrice():
		return option, TooFewCoins
	case action == Buy && !s.hasRoom(s.Offers[slot]):
		return option, NoRoom
	}
	return option, 0
}

// Check returns why a move is not legal, or nil if it is.
func (s *State) Check(move Move) *Refusal {
	option, fault := s.option(move.Action, move.Slot)
	switch named := len(move.Cards); {
	case fault != 0:
		return s.explain(move, fault)
	case named > 0 && option.MaxCards == 0:
		return refuse(CardCount, "this %s names no card, not %d", move.Action, named)
	case named < option.MinCards || named > option.MaxCards:
		return refuse(CardCount, "name %d to %d cards to %s, not %d", option.MinCards, option.MaxCards, move.Action, named)
	case move.Action != Arrange && len(move.Order) > 0:
		return refuse(NoSuchSlot, "only arrange takes an order")
	case move.Action == Arrange && !isOrderOf(move.Order, len(s.Jokers)):
		return refuse(NoSuchSlot, "name each of the %d jokers once, in the order wanted", len(s.Jokers))
	}
	from, where := s.Choosable(), "hand"
	if s.Phase == Shopping {
		where = "deck"
	}
	for _, card := range move.Cards {
		if there := copiesOf(card, from); there == 0 {
			return refuse(NotHeld, "%s is not in the %s", card, where)
		} else if there < copiesOf(card, move.Cards) {
			return refuse(NotHeld, "%s is named more often than it is in the %s", card, where)
		}
	}
	return nil
}

func (s *State) explain(move Move, fault Fault) *Refusal {
	switch {
	case fault == NoDiscards:
		return refuse(fault, "no discard is left in this rung")
	case fault == NoSuchSlot:
		return refuse(fault, "there is nothing to %s at number %d, counting from 1", move.Action, move.Slot+1)
	case fault == TooFewCoins && move.Action == Reroll:
		return refuse(fault, "a reroll costs %d coins, and you have %d", s.RerollPrice(), s.Coins)
	case fault == TooFewCoins:
		return refuse(fault, "%s costs %d coins, and you have %d", s.Offers[move.Slot].Name(), s.Price(s.Offers[move.Slot]), s.Coins)
	case fault == NoRoom && move.Action == Buy:
		return refuse(fault, "there is no room for %s: a run holds %d jokers and %d charms", s.Offers[move.Slot].Name(), JokerSlots, CharmSlots)
	case fault == NoRoom:
		return refuse(fault, "the deck must keep from %d to %d cards, and the hand at least 1", MinDeck, MaxDeck)
	case move.Action == Use && s.Open():
		return refuse(fault, "that charm can be used only in a rung")
	}
	var legal []Action
	for _, option := range s.Options(nil) {
		legal = append(legal, option.Action)
	}
	return refuse(fault, "cannot %s now; the legal actions are %v", move.Action, slices.Compact(legal))
}

func isOrderOf(order []int, n int) bool {
	for slot := range n {
		if !slices.Contains(order, slot) {
			return false
		}
	}
	return len(order) == n
}

func copiesOf(card Card, list []Card) (n int) {
	for _, other := range list {
		if other == card {
			n++
		}
	}
	return n
}

// Preview scores a play that Check has accepted, and changes nothing.
func (s *State) Preview(play []Card) (Scored, []Firing) {
	held := slices.Clone(s.Hand)
	for _, card := range play {
		held, _ = without(held, card)
	}
	var trace []Firing
	scored := s.Score(slices.SortedFunc(slices.Values(play), DisplayOrder), held, &trace)
	return scored, trace
}

// BestPlay tries every play of a hand that is in display order. Of those that score most, it returns one of fewest cards.
func (s *Scorer) BestPlay(hand []Card) (best poker.Selection, most int64) {
	var played [poker.MaxPlay]Card
	var rest [poker.MaxHandSize]Card
	most = -1
	for n := 1; n < 1<<len(hand); n++ {
		if selection := poker.Selection(n); selection.Len() <= poker.MaxPlay {
			play, held := Pick(hand, selection, played[:0], rest[:0])
			if score := s.Score(play, held, nil).Score; score > most || score == most && selection.Len() < best.Len() {
				best, most = selection, score
			}
		}
	}
	return best, most
}

// Default returns the move of a seat whose clock has run out: the best play in hand, or out of the shop.
func (s *State) Default() Move {
	switch {
	case s.Won():
		return Move{Action: End}
	case s.Phase == Shopping:
		return Move{Action: Next}
	}
	best, _ := s.BestPlay(s.Hand)
	play, _ := Pick(s.Hand, best, nil, nil)
	return Move{Action: Play, Cards: play}
}
