package view

import dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"

// Moment is an event, or the part of one that is shown at once.
type Moment struct {
	Event *dealerv1.Event
	Slow  bool
}

// Moments cuts an event into its beats, given every event before it.
func (t *Table) Moments(event *dealerv1.Event) []Moment {
	if event.GetSteps() == nil || t.Game == nil {
		return []Moment{{Event: event}}
	}
	var moments []Moment
	for _, beat := range t.Game.Beats(event.GetSteps()) {
		moments = append(moments, Moment{&dealerv1.Event{Kind: &dealerv1.Event_Steps{Steps: beat.Steps}}, beat.Slow})
	}
	return moments
}

// Replay returns the events that a seat saw in a past round.
func Replay(round *dealerv1.Round) []*dealerv1.Event {
	snapshot := &dealerv1.Snapshot{
		Position: round.GetResult().GetPosition(), LastResult: round.GetResult(),
		Table: &dealerv1.Table{Id: round.GetTableId(), Name: round.GetTableName(), Settings: &dealerv1.Settings{
			Rules: round.GetRules(), Seats: int32(len(round.GetBets())), NoAdvice: true,
		}},
	}
	for _, bet := range round.GetBets() {
		snapshot.Occupants = append(snapshot.Occupants, &dealerv1.Occupant{Position: bet.GetPosition(), BetCents: bet.GetAmountCents()})
	}
	started := &dealerv1.RoundStarted{Round: round.GetResult().GetRound(), Bets: round.GetBets()}
	return []*dealerv1.Event{
		{Kind: &dealerv1.Event_Snapshot{Snapshot: snapshot}},
		{Kind: &dealerv1.Event_RoundStarted{RoundStarted: started}},
		{Kind: &dealerv1.Event_Steps{Steps: round.GetSteps()}},
		{Kind: &dealerv1.Event_Settled{Settled: &dealerv1.Settled{Result: round.GetResult()}}},
	}
}
