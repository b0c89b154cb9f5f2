package table

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

const everybody = -2

// A notice is an event that waits for its change to be committed.
type notice struct {
	to    int32 // a position, or everybody who follows the table
	event *dealerv1.Event
}

func (t *Table) tell(to int32, event *dealerv1.Event) {
	t.change.notices = append(t.change.notices, notice{to, event})
}

func (t *Table) tellOccupant(seat *stored.Seat) {
	if t.followed() {
		t.tell(everybody, &dealerv1.Event{Kind: &dealerv1.Event_Occupant{Occupant: t.occupant(seat)}})
	}
}

func (t *Table) everyone(yield func(*Link) bool) {
	for _, links := range [...][]*Link{t.links[:], t.spectators} {
		for _, link := range links {
			if link != nil && !yield(link) {
				return
			}
		}
	}
}

func (t *Table) attended() bool { return t.links != [maxSeats]*Link{} || len(t.spectators) > 0 }

// followed reports whether anybody wants the public events. A table of bots that read only prompts builds none.
func (t *Table) followed() bool {
	for link := range t.everyone {
		if !link.PromptsOnly {
			return true
		}
	}
	return false
}

// deliver hands each link its share of the change, and its prompt if it has not had it.
func (t *Table) deliver(prompts bool) {
	if t.change.newPhase && prompts && t.followed() {
		t.tell(everybody, &dealerv1.Event{Kind: &dealerv1.Event_Phase{Phase: t.phase()}})
	}
	for link := range t.everyone {
		if t.change.afresh && (link.position == spectating || t.seatAt(link.position) != nil) {
			t.sendSnapshot(link)
		} else if events := t.eventsFor(link, prompts); len(events) > 0 {
			link.Listener.Hear(events)
			clear(events)
		}
	}
	for _, gone := range t.change.freed {
		if link := t.links[gone.position]; link != nil {
			t.links[gone.position] = nil
			link.Listener.End(gone.why.Detached())
		}
	}
	t.change.clear()
}

func (t *Table) eventsFor(link *Link, prompts bool) []*dealerv1.Event {
	events := t.heard[:0]
	for _, n := range t.change.notices {
		if n.to == link.position || (n.to == everybody && !link.PromptsOnly) {
			events = append(events, n.event)
		}
	}
	if seat := t.seatAt(link.position); seat != nil {
		if !link.PromptsOnly && link.balance != seat.BalanceCents {
			link.balance = seat.BalanceCents
			events = append(events, &dealerv1.Event{Kind: &dealerv1.Event_Purse{Purse: t.purse(seat)}})
		}
		if prompts && seat.TurnId != 0 && seat.TurnId != link.asked {
			events = append(events, &dealerv1.Event{Kind: &dealerv1.Event_Prompt{Prompt: t.ask(link, seat)}})
		}
	}
	t.heard = events
	return events
}

func (t *Table) ask(link *Link, seat *stored.Seat) *dealerv1.Prompt {
	link.asked = seat.TurnId
	prompt := &dealerv1.Prompt{TurnId: seat.TurnId, Round: t.state.Round, TimeLeft: t.timeLeft(), BalanceCents: seat.BalanceCents}
	prompt.Match = t.matchPosition(seat)
	if link.WithTally {
		prompt.Seen = t.cfg.Game.Seen()
	}
	switch funds := t.funds(seat); {
	case t.state.Playing:
		t.cfg.Game.Ask(prompt, funds)
	case runOver(seat):
		prompt.Question = &dealerv1.Prompt_ChallengeOver{ChallengeOver: &dealerv1.ChallengeOver{Challenge: seat.Challenge}}
	default:
		prompt.Question = &dealerv1.Prompt_Bet{Bet: &dealerv1.BetPrompt{
			MinCents: int64(t.terms.MinBet), MaxCents: int64(min(t.terms.MaxBet, funds-funds%chips.One, t.largestPayableStake(seat))),
			CanRefill: t.canRefill(seat) && link.noRefill != seat.TurnId, TakesSeed: t.takesSeed(), SideBets: t.terms.SideOffer, MayPlayFree: t.terms.Free,
		}}
	}
	return prompt
}

func (t *Table) sendSnapshot(link *Link) {
	info := t.cfg.Table
	snapshot := &dealerv1.Snapshot{
		Table: &dealerv1.Table{
			Id: info.Id, Name: info.Name, Settings: info.Settings, SeatsTaken: int32(len(t.state.Seats)), Match: info.Match, TableChips: info.TableChips,
			Owned: link.MayControl,
		},
		Position: link.position, Phase: t.phase(), Shoe: t.committedShoe(), Seen: t.cfg.Game.Seen(),
		Spectators: int32(len(t.spectators)), Standings: t.standings(),
	}
	for _, seat := range t.state.Seats {
		snapshot.Occupants = append(snapshot.Occupants, t.occupant(seat))
	}
	t.cfg.Game.Show(snapshot)
	if seat := t.seatAt(link.position); seat != nil {
		link.balance = seat.BalanceCents
		snapshot.Purse, snapshot.LastResult = t.purse(seat), seat.LastResult
		if seat.TurnId != 0 {
			snapshot.Prompt = t.ask(link, seat)
		}
	}
	link.Listener.Hear([]*dealerv1.Event{{Kind: &dealerv1.Event_Snapshot{Snapshot: snapshot}}})
}

func (t *Table) phase() *dealerv1.Phase {
	phase := &dealerv1.Phase{Round: t.state.Round, TimeLeft: t.timeLeft(), Bettor: t.bettor(), Paused: t.state.Paused}
	if t.state.Playing {
		phase.Turn = new(t.turn().Position)
	}
	return phase
}

func (t *Table) purse(seat *stored.Seat) *dealerv1.Purse {
	return &dealerv1.Purse{BalanceCents: seat.BalanceCents, Unlimited: t.unlimited(), Challenge: seat.Challenge, TableChips: seat.TableChips}
}

func (t *Table) tellAudience(spectators int) {
	t.tell(everybody, &dealerv1.Event{Kind: &dealerv1.Event_Audience{Audience: &dealerv1.Audience{Spectators: int32(spectators)}}})
}

func (t *Table) occupant(seat *stored.Seat) *dealerv1.Occupant {
	shown := &dealerv1.Occupant{
		Position: seat.Position, Name: seat.Name, BetCents: seat.BetCents, SittingOut: seat.SittingOut,
		Away: isAway(seat),
	}
	if seat.PlayerId != "" {
		shown.Tag, shown.Owner = Tag(seat.PlayerId), seat.PlayerId == t.cfg.Owner
	}
	return shown
}
