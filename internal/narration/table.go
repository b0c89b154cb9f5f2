// Package narration follows a table from the dealer's events alone, and tells what happens in sentences. The terminal
// prints those sentences in line mode, and the dealer returns them from Act. Each game's part is a package below this one.
package narration

import (
	"encoding/hex"
	"maps"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Nobody is the position of a spectator, and the turn while betting is open.
const Nobody = -1

// Table is what one seat or spectator knows. Until the first snapshot, Game is nil.
type Table struct {
	Words *text.Printer
	Game  Game
	// Err says why a snapshot could not be used.
	Err error

	Info      *dealerv1.Table
	Position  int32
	Occupants map[int32]*dealerv1.Occupant
	Company   Company
	// Muted holds the tags whose chat is not told.
	Muted map[string]bool
	Turn  int32
	// Deadline is when the running clock ends, or zero.
	Deadline time.Time
	Paused   bool
	// Purse is nil for a spectator, and in a replay.
	Purse *dealerv1.Purse
	// Prompt is the open prompt, or nil.
	Prompt *dealerv1.Prompt
	// Result is the seat's last result, until the next round starts.
	Result *dealerv1.Result
	// Staked says whether the seat is in a round that has not settled.
	Staked  bool
	LastBet chips.Chips
	// Sides are the side bets that the full screen makes with the next bet: at first, those of the last.
	Sides map[string]chips.Chips

	// Nets holds the net result after each round finished in this sitting.
	Nets []chips.Chips
	// Wagered sums the opening bets of those rounds.
	Wagered chips.Chips
	// SidesWagered sums their side bets, by name.
	SidesWagered map[string]chips.Chips
	// Seen counts the rounds that ended, with this seat in them or not.
	Seen int

	newGame func(*Table) (Game, error)
	round   uint64
}

// New returns an empty view. newGame is called once Info is set.
func New(words *text.Printer, newGame func(*Table) (Game, error)) *Table {
	return &Table{
		Words: words, Position: Nobody, Turn: Nobody, Muted: map[string]bool{}, newGame: newGame,
		Sides: map[string]chips.Chips{}, SidesWagered: map[string]chips.Chips{},
	}
}

// Net returns the result of the rounds finished in this sitting.
func (t *Table) Net() chips.Chips {
	if len(t.Nets) == 0 {
		return 0
	}
	return t.Nets[len(t.Nets)-1]
}

// Balance returns the seat's chips, less what is staked.
func (t *Table) Balance() chips.Chips { return chips.Chips(t.Purse.GetBalanceCents()) }

// Shared reports whether the table has room for others.
func (t *Table) Shared() bool { return t.Info.GetSettings().GetSeats() > 1 }

// Name returns who sits at a position, safe to print.
func (t *Table) Name(position int32) string {
	if name := t.Known(t.Occupants[position].GetName(), t.Occupants[position].GetTag()); name != "" {
		return name
	}
	return t.Words.T("table.seat", "n", position+1)
}

// Positions lists the seats that are taken.
func (t *Table) Positions() []int32 { return slices.Sorted(maps.Keys(t.Occupants)) }

// Apply updates the view with an event, as the SDK gives it, that arrived at a time. It tells what happened.
func (t *Table) Apply(event *dealerv1.Event, at time.Time) []Note {
	if t.Game == nil && event.GetSnapshot() == nil {
		return nil
	}
	switch kind := event.GetKind().(type) {
	case *dealerv1.Event_Snapshot:
		return t.load(kind.Snapshot, at)
	case *dealerv1.Event_Prompt:
		return []Note{t.open(kind.Prompt, at)}
	case *dealerv1.Event_Settled:
		notes := []Note{t.settle(kind.Settled)}
		if game, ok := t.Game.(Concluder); ok {
			notes = append(notes, game.Conclude(t.Result))
		}
		return notes
	case *dealerv1.Event_Refusal:
		return []Note{{Text: t.explain(kind.Refusal), Tone: Bad}}
	case *dealerv1.Event_Pause:
		return []Note{t.pause(kind.Pause.GetPaused())}
	case *dealerv1.Event_Steps:
		return t.Game.Apply(kind.Steps)
	case *dealerv1.Event_Occupant:
		return []Note{t.occupy(kind.Occupant)}
	case *dealerv1.Event_Vacated:
		return []Note{t.vacate(kind.Vacated.GetPosition())}
	case *dealerv1.Event_Phase:
		return append([]Note{t.enter(kind.Phase, at)}, t.noteWaiting(kind.Phase)...)
	case *dealerv1.Event_Missed:
		return t.miss(kind.Missed)
	case *dealerv1.Event_Audience:
		t.Company.Spectators = kind.Audience.GetSpectators()
		return nil
	case *dealerv1.Event_RoundStarted:
		return []Note{t.start(kind.RoundStarted)}
	case *dealerv1.Event_RoundEnded:
		return []Note{t.end(kind.RoundEnded)}
	case *dealerv1.Event_ShoeCommitted:
		t.Game.Shuffle()
		return []Note{{Event: "shoe_committed", Fields: shoeFields(kind.ShoeCommitted)}}
	case *dealerv1.Event_ShoeRetired:
		return []Note{{Event: "shoe_retired", Fields: shoeFields(kind.ShoeRetired)}}
	case *dealerv1.Event_Chat:
		return t.hear(kind.Chat)
	case *dealerv1.Event_Purse:
		return []Note{t.takePurse(kind.Purse)}
	default:
		return nil
	}
}

func (t *Table) load(snapshot *dealerv1.Snapshot, at time.Time) []Note {
	first, hadTableChips := t.Game == nil, t.TableChips()
	t.Info, t.Position, t.Purse = snapshot.GetTable(), snapshot.GetPosition(), snapshot.GetPurse()
	t.Prompt, t.Paused = nil, false
	t.enter(snapshot.GetPhase(), at)
	t.Occupants = map[int32]*dealerv1.Occupant{}
	for _, occupant := range snapshot.GetOccupants() {
		t.Occupants[occupant.GetPosition()] = occupant
		t.meet(occupant)
	}
	t.Company.Spectators, t.Company.Standings = snapshot.GetSpectators(), snapshot.GetStandings()
	bet := t.Occupants[t.Position].GetBetCents()
	if t.Staked = bet > 0 || t.ownTurn(); t.Staked {
		t.LastBet, t.Result = chips.Chips(bet), nil
	} else if first {
		t.LastBet = chips.Chips(snapshot.GetLastResult().GetBetCents())
	}
	if t.Game, t.Err = t.newGame(t); t.Err != nil {
		t.Game = nil
		return nil
	}
	cards := t.Game.Load(snapshot)

	joined := Note{Event: "joined", Fields: Fields{
		"table": t.Info.GetName(), "position": t.Position, "round": snapshot.GetPhase().GetRound(),
		"practice": t.Practice(), "table_chips": t.TableChips(), "commitment": hex.EncodeToString(snapshot.GetShoe().GetCommitment()),
	}}
	if first && snapshot.GetShoe() != nil { // A list or a replay has no shoe, and welcomes nobody.
		rules := t.Game.Rules()
		if placard, ok := t.Game.(Placard); ok {
			joined.Fields["house_edge_pct"] = 100 * placard.HouseEdge()
			rules = append(rules, TellEdge(t.Words, placard.HouseEdge()))
		}
		joined.Text = t.welcome(rules)
	}
	if t.Purse != nil {
		joined.Fields["balance"] = t.Balance()
	}
	notes := append([]Note{joined}, t.noteWaiting(snapshot.GetPhase())...)
	if !first && t.TableChips() != hadTableChips {
		notes = append(notes, Note{Text: t.kindOfChips(), Tone: Info})
	}
	if t.Staked && t.Turn != Nobody {
		notes = append(notes, Note{Text: t.Words.T("table.resumed"), Tone: Info})
	}
	return append(notes, cards...)
}

// ownTurn is all that shows the seat to be in a round that it plays for nothing.
func (t *Table) ownTurn() bool { return t.Turn != Nobody && t.Turn == t.Position }

// Practice reports whether the chips are notional.
func (t *Table) Practice() bool { return t.Info.GetSettings().GetPractice() != nil }

// TableChips reports whether the seat plays for table chips. A spectator is told what the table plays for.
func (t *Table) TableChips() bool {
	if t.Purse == nil {
		return t.Info.GetTableChips()
	}
	return t.Purse.GetTableChips()
}

// takePurse says so if the seat's kind of chips has changed, as it does when the host changes which rules are staked.
func (t *Table) takePurse(purse *dealerv1.Purse) Note {
	changed := purse.GetTableChips() != t.TableChips()
	t.Purse = purse
	note := Note{Event: "balance", Fields: Fields{"balance": t.Balance()}}
	if changed {
		note.Fields["table_chips"], note.Text, note.Tone = t.TableChips(), t.kindOfChips(), Info
	}
	return note
}

func (t *Table) kindOfChips() string {
	if t.TableChips() {
		return t.Words.T("table.table_chips")
	}
	return t.Words.T("table.own_chips")
}

func (t *Table) welcome(rules []string) string {
	welcome := t.Words.T("table.welcome", "title", t.Game.Title(), "rules", t.Words.List(rules))
	if t.Practice() {
		welcome += " " + t.Words.T("table.practice")
	} else if t.TableChips() {
		welcome += " " + t.kindOfChips()
	}
	var others []string
	for _, position := range t.Positions() {
		if position != t.Position {
			others = append(others, t.Name(position))
		}
	}
	if len(others) > 0 {
		welcome += " " + t.Words.T("table.company", "names", t.Words.List(others))
	}
	return welcome
}

func (t *Table) enter(phase *dealerv1.Phase, at time.Time) Note {
	fields := Fields{"round": phase.GetRound()}
	t.Turn, t.Deadline = Nobody, deadline(at, phase.GetTimeLeft())
	if phase != nil && phase.Turn != nil {
		t.Turn, fields["turn"] = phase.GetTurn(), phase.GetTurn()
	} else {
		// Within one round, either betting has opened again because everybody sat out, or a match asks its next seat to bet.
		newRound, nextBettor := phase.GetRound() != t.round, phase != nil && phase.Bettor != nil
		for _, occupant := range t.Occupants {
			occupant.SittingOut = occupant.GetSittingOut() && nextBettor && !newRound
			if newRound {
				occupant.BetCents = 0
			}
		}
	}
	t.round = phase.GetRound()
	if t.Playing() && t.Turn != t.Position {
		t.Prompt = nil // its clock ran out
	}
	return Note{Event: "phase", Fields: fields}
}

func deadline(at time.Time, left *durationpb.Duration) time.Time {
	if left == nil {
		return time.Time{}
	}
	return at.Add(left.AsDuration())
}

func (t *Table) pause(paused bool) Note {
	t.Paused, t.Deadline = paused, time.Time{}
	note := Note{Event: "pause", Fields: Fields{"paused": paused}, Text: t.Words.T("table.unpaused"), Tone: Info}
	if paused {
		note.Text = t.Words.T("table.paused")
	}
	return note
}

func (t *Table) occupy(occupant *dealerv1.Occupant) Note {
	position, bet := occupant.GetPosition(), chips.Chips(occupant.GetBetCents())
	before, known := t.Occupants[position]
	t.Occupants[position] = occupant
	t.meet(occupant)
	note := Note{Event: "occupant", Fields: Fields{
		"position": position, "name": t.Name(position), "bet": bet, "sitting_out": occupant.GetSittingOut(),
	}}
	switch {
	case position == t.Position:
		t.Staked = bet > 0 || t.ownTurn()
		if occupant.GetAway() && !before.GetAway() {
			note.Text, note.Tone = t.Words.T("company.you_are_away"), Bad
		}
	case !known:
		note.Text = t.Words.T("table.sits_down", "name", t.Name(position))
	case bet > 0:
		note.Text = t.Words.T("table.bets", "name", t.Name(position), "bet", bet)
	}
	return note
}

func (t *Table) vacate(position int32) Note {
	note := Note{Event: "vacated", Fields: Fields{"position": position}}
	if position != t.Position {
		note.Text = t.Words.T("table.leaves", "name", t.Name(position))
	}
	delete(t.Occupants, position)
	return note
}

func (t *Table) start(round *dealerv1.RoundStarted) Note {
	t.Result, t.Staked, t.Deadline = nil, false, time.Time{}
	if t.Prompt.GetBet() != nil {
		t.Prompt = nil // betting closed without this seat
	}
	t.Game.Start(round)
	note := Note{Event: "round_started", Text: t.Words.T("table.round", "round", round.GetRound())}
	bets := make([]Fields, len(round.GetBets()))
	for i, bet := range round.GetBets() {
		amount := chips.Chips(bet.GetAmountCents())
		bets[i] = Fields{"position": bet.GetPosition(), "bet": amount}
		if len(bet.GetSideBets()) > 0 {
			bets[i]["side_bets"] = sideStakes(bet.GetSideBets())
		}
		if bet.GetPosition() == t.Position {
			t.Staked, t.LastBet, t.Sides = true, amount, sideStakes(bet.GetSideBets())
			if amount > 0 {
				note.Text += " " + t.Words.T("table.you_bet", "bet", amount)
			}
		}
	}
	note.Fields = Fields{"round": round.GetRound(), "bets": bets}
	return note
}

func (t *Table) settle(settled *dealerv1.Settled) Note {
	t.Result, t.Staked = settled.GetResult(), false
	if t.Playing() {
		t.Prompt = nil
	}
	t.Nets = append(t.Nets, t.Net()+Net(t.Result))
	t.Wagered += chips.Chips(t.Result.GetBetCents())
	for _, side := range t.Result.GetSideBets() {
		t.SidesWagered[side.GetName()] += chips.Chips(side.GetStakedCents())
	}
	note := Note{Event: "settled", Fields: resultFields(t.Result), Text: t.Outcome()}
	if settled.GetPurse() != nil {
		t.Purse = settled.GetPurse()
		note.Fields["balance"] = t.Balance()
	}
	return note
}

// Outcome tells what the last round came to, or nothing while one is in play or if it had no bet.
func (t *Table) Outcome() string {
	switch net := Net(t.Result); {
	case t.Result.GetStakedCents() == 0:
		return ""
	case net > 0:
		return t.Words.T("table.you_win", "amount", net)
	case net < 0:
		return t.Words.T("table.you_lose", "amount", -net)
	default:
		return t.Words.T("table.even")
	}
}

func (t *Table) end(round *dealerv1.RoundEnded) Note {
	t.Seen++
	t.Company.Standings = round.GetStandings()
	results := make([]Fields, len(round.GetResults()))
	for i, result := range round.GetResults() {
		results[i] = resultFields(result)
	}
	return Note{Event: "round_ended", Fields: Fields{"results": results}}
}

// Net returns what a round won or lost.
func Net(result *dealerv1.Result) chips.Chips {
	return chips.Chips(result.GetPayoutCents() - result.GetStakedCents())
}

func resultFields(result *dealerv1.Result) Fields {
	return Fields{
		"round": result.GetRound(), "position": result.GetPosition(), "bet": chips.Chips(result.GetBetCents()),
		"staked": chips.Chips(result.GetStakedCents()), "payout": chips.Chips(result.GetPayoutCents()), "net": Net(result),
	}
}

func shoeFields(shoe *dealerv1.Shoe) Fields {
	fields := Fields{"shoe": hex.EncodeToString(shoe.GetId()), "commitment": hex.EncodeToString(shoe.GetCommitment())}
	if secret := shoe.GetSecret(); len(secret) > 0 {
		fields["secret"] = hex.EncodeToString(secret)
	}
	return fields
}

// explain words the dealer's refusal. Of a seat's commands, only talk answers no prompt.
func (t *Table) explain(refusal *dealerv1.Refusal) string {
	switch reason, talk := refusal.GetReason(), refusal.GetTurnId() == 0; {
	case talk && reason == dealerv1.Reason_REASON_LIMIT_REACHED:
		return t.Words.T("chat.too_fast")
	case talk && reason == dealerv1.Reason_REASON_BAD_REQUEST:
		return t.Words.T("chat.unfit")
	default:
		return t.Words.Reason(reason, refusal.GetMessage())
	}
}

func sideStakes(bets []*dealerv1.SideBet) map[string]chips.Chips {
	stakes := map[string]chips.Chips{}
	for _, bet := range bets {
		stakes[bet.GetName()] = chips.Chips(bet.GetAmountCents())
	}
	return stakes
}
