package engine

import (
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
)

func (s *State) charmOption(option Option) (Option, Fault) {
	charm := s.Charms[option.Slot]
	if charm.Cards == 0 {
		if s.Phase != Playing {
			return option, NotNow
		}
		return option, 0
	}
	option.MinCards, option.MaxCards = 1, min(charm.Cards, len(s.Choosable()))
	switch charm.Edit {
	case RemoveCard:
		option.MaxCards = min(option.MaxCards, len(s.Deck)-MinDeck, len(s.Choosable())-1)
	case CopyCard:
		room := MaxDeck - len(s.Deck)
		if s.Phase == Playing {
			room = min(room, poker.MaxHandSize-len(s.Hand))
		}
		option.MaxCards = min(option.MaxCards, room/max(charm.Amount, 1))
	}
	if option.MaxCards < 1 {
		return option, NoRoom
	}
	return option, 0
}

// Makes returns what the charm turns some cards into. They are in display order, and there is at least one.
func (h *Charm) Makes(named []Card) (made []Card) {
	for _, card := range named {
		rank, suit, copies := card.Face.Rank(), card.Face.Suit(), 1
		switch h.Edit {
		case SetMark:
			card.Mark = h.Mark
		case SetSuit:
			suit = h.Suit
		case RaiseRank:
			rank = rank%cards.King + 1
		case MatchRank:
			rank = named[0].Face.Rank()
		case CopyCard:
			copies += h.Amount
		case RemoveCard:
			copies = 0
		}
		for range copies {
			made = append(made, Card{cards.New(rank, suit), card.Mark})
		}
	}
	return made
}

// Edit applies a charm to cards that are in display order, and returns what they became.
func (s *State) Edit(charm *Charm, named []Card) []Card {
	switch charm.Edit {
	case AddDiscards:
		s.Discards += charm.Amount
	case AddPlays:
		s.Plays += charm.Amount
	}
	made := charm.Makes(named)
	s.Deck = replaced(s.Deck, named, made)
	if s.Phase == Playing {
		s.Hand = replaced(s.Hand, named, made)
	}
	s.Removed += max(len(named)-len(made), 0)
	s.Added += max(len(made)-len(named), 0)
	s.Grow(CharmUsed)
	s.Recount()
	return made
}

// replaced leaves the list as it is if it lacks one of the cards, as the deck may lack a stacked one.
func replaced(list, old, made []Card) []Card {
	edited := slices.Clone(list)
	for _, card := range old {
		var had bool
		if edited, had = without(edited, card); !had {
			return list
		}
	}
	for _, card := range made {
		edited = with(edited, card)
	}
	return edited
}

// Grow tells the jokers of an event that has no cards.
func (s *Scorer) Grow(event Event) {
	for i := range s.Jokers {
		if s.Jokers[i].Grows == event && !s.Muted(i) {
			s.Jokers[i].Growth++
		}
	}
}
