package engine

import "slices"

// Apply makes a move that the State's Check has accepted.
func (g *Game) Apply(move Move) {
	s := &g.state
	g.named = append(g.named[:0], move.Cards...)
	slices.SortFunc(g.named, DisplayOrder)
	move.Cards, g.steps = g.named, g.steps[:0]
	step, coins := Step{Kind: Moved, Move: move}, s.Coins
	switch move.Action {
	case Play:
		g.play(step)
		return
	case Discard:
		g.discard(step)
		return
	case Use:
		charm := s.Charms[move.Slot]
		s.Charms = slices.Delete(s.Charms, move.Slot, move.Slot+1)
		step.Name, step.Cards = charm.Name, s.Edit(charm, move.Cards)
	case Buy:
		step.Name = s.Offers[move.Slot].Name()
		s.buy(&s.Offers[move.Slot])
	case Sell:
		step.Name = s.Jokers[move.Slot].Name
		s.earn(s.Jokers[move.Slot].Value())
		s.Jokers = slices.Delete(s.Jokers, move.Slot, move.Slot+1)
		s.Grow(JokerSold)
	case SellCharm:
		step.Name = s.Charms[move.Slot].Name
		s.earn(s.Charms[move.Slot].Value())
		s.Charms = slices.Delete(s.Charms, move.Slot, move.Slot+1)
	case Reroll:
		s.earn(-s.RerollPrice())
		s.Rerolls++
		s.Grow(ShopRerolled)
	case Arrange:
		s.Jokers = Reordered(s.Jokers, move.Order)
		s.Arranged++
	}
	step.Coins = s.Coins - coins
	g.record(step)

	switch move.Action {
	case Reroll:
		g.stock()
	case Next:
		g.startRung()
	case End:
		g.end()
	}
}

// Reordered returns the jokers in the Order of an Arrange.
func Reordered(jokers []Slot, order []int) []Slot {
	arranged := make([]Slot, len(order))
	for to, from := range order {
		arranged[to] = jokers[from]
	}
	return arranged
}

func (g *Game) spend(named []Card) {
	s := &g.state
	for _, card := range named {
		s.Hand, _ = without(s.Hand, card)
		s.Spent = with(s.Spent, card)
	}
}

func (g *Game) play(step Step) {
	s, play := &g.state, step.Move.Cards
	g.spend(play)
	g.firings = g.firings[:0]
	scored := s.Score(play, s.Hand, &g.firings)
	// Jokers that fire on a cleared rung test this play as the others did, so before it is counted.
	before := s.Scorer
	s.Spend(play, scored)
	s.Points = min(s.Points+scored.Score, Ceiling)
	if scored.Score > s.BestScore {
		s.BestScore, s.BestHand = scored.Score, scored.Hand
	}
	step.Scored, step.Firings, step.Coins = scored, g.firings, s.Coins-before.Coins
	g.record(step)
	if s.Points >= s.Target(s.Rung) {
		g.clearRung(&before, play)
	} else {
		g.goOn()
	}
}

func (g *Game) discard(step Step) {
	s, coins := &g.state, g.state.Coins
	g.spend(step.Move.Cards)
	if s.Twist != nil {
		s.earn(-s.Twist.Toll * len(step.Move.Cards))
	}
	step.Coins = s.Coins - coins
	g.record(step)
	s.Throw(step.Move.Cards, func(slot, coins int) { g.pay(JokerPaid, s.Jokers[slot].Name, coins) })
	g.goOn()
}

// Throw follows a discard: the jokers grow, and the counts move on. It tells what each joker pays.
func (s *Scorer) Throw(thrown []Card, pays func(slot, coins int)) {
	s.Discards--
	s.DiscardsMade++
	passed := func(slot *Slot) (n int) {
		for _, card := range thrown {
			if slot.Passes(card) && (s.Twist == nil || !s.Twist.Mutes(card)) {
				n++
			}
		}
		return n
	}
	for i := range s.Jokers {
		if own := &s.Jokers[i]; own.Grows == CardDiscarded && !s.Muted(i) {
			own.Growth += passed(own)
		}
		if slot := s.acting(i); slot != nil && slot.On == OnDiscard {
			pays(i, slot.Coins*passed(slot))
		}
	}
}

func (g *Game) goOn() {
	s := &g.state
	if s.Plays > 0 {
		g.draw(s.Refill(s.Allowance().HandSize, len(s.Hand)))
	}
	if s.Plays == 0 || len(s.Hand) == 0 {
		g.end()
	}
}

// Bonus returns what the joker in a slot pays if this play clears the rung. The play has not been counted.
func (s *Scorer) Bonus(slot int, play []Card) int {
	if acting := s.acting(slot); acting != nil && acting.On == OnRung {
		p := scoring{Scorer: s}
		p.read(play)
		if effect, fires := p.once(acting, acting.Growth); fires {
			return effect.Coins
		}
	}
	return 0
}

func (g *Game) clearRung(before *Scorer, play []Card) {
	s := &g.state
	interest := min(s.Coins/InterestStep, s.InterestCap())
	s.Cleared++
	s.Grow(RungDone)
	g.pay(RungCleared, "", Reward(s.Rung))
	g.pay(PlaysPaid, "", s.Plays)
	g.pay(InterestPaid, "", interest)
	for i, slot := range s.Jokers {
		g.pay(JokerPaid, slot.Name, before.Bonus(i, play))
		s.Jokers[i].Age++
	}
	s.Jokers = slices.DeleteFunc(s.Jokers, func(slot Slot) bool {
		if slot.Age == slot.Lasts {
			g.record(Step{Kind: JokerSpent, Name: slot.Name})
		}
		return slot.Age == slot.Lasts
	})
	if s.Cleared == g.rules.Rungs() {
		g.record(Step{Kind: RunWon})
	}
	if s.Cleared == MaxRungs {
		g.end()
		return
	}
	if s.Rung++; s.Rung%RungsPerStage == 1 {
		s.Boss = g.bossOf(StageOf(s.Rung))
	}
	s.Phase, s.Arranged, s.Hand, s.Pile, s.Spent, g.order = Shopping, 0, s.Hand[:0], s.Pile[:0], s.Spent[:0], nil
	s.Recount()
	g.stock()
}

func (g *Game) pay(kind StepKind, name string, coins int) {
	if coins > 0 {
		had := g.state.Coins
		g.state.earn(coins)
		g.record(Step{Kind: kind, Name: name, Coins: g.state.Coins - had})
	}
}

func (g *Game) end() {
	g.state.Phase = Over
	g.state.Recount()
	g.record(Step{Kind: RunOver})
}
