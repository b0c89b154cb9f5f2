package simulation

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

type roundID struct {
	table string
	round uint64
}

type place struct {
	roundID
	position int32
}

type turn struct {
	table string
	id    uint64
}

// An offer is a command, and the place whose prompt it answers.
type offer struct {
	place
	command *dealerv1.Command
}

type decision struct {
	place
	what string
}

// A sighting is something that a player was shown, and how far the ledger had got by then.
type sighting[T any] struct {
	place
	what     T
	sequence int64
}

// viewpoint is what one stream knows of where it is.
type viewpoint struct {
	tableID  string
	round    uint64
	position int32
	offers   []offer
}

// witness writes down what players send and see. It objects at once to what is wrong by itself, and keeps the rest for
// reconcile.
type witness struct {
	t        *testing.T
	players  []string
	sequence int64 // of the ledger's last entry
	alarm    func(error)
	tampered bool // whether somebody other than the tables has touched their wagers

	deleted   string                       // the player who has deleted their account, if any
	published map[string][]*dealerv1.Round // by player, since a deleted one's history is erased
	calledOff map[place]string             // the wagers of the deleted player that were closed with no round
	states    map[int64]*stored.State      // by table, as last written
	count     func(what string)

	epochs        map[int64]int64
	keys          map[string]string // of the tables, by id
	turnsOnDisk   map[string]uint64
	answers       map[string]*ledgerv1.Answer
	settlesAtOnce map[string]bool // by the id of an operation that was journaled with a settlement

	decisions   map[decision]int // how often each was sent and not refused
	prompts     map[turn]string
	paid        map[place]bool
	commitments map[string][]byte
	facts       []sighting[proto.Message]
	bets        []sighting[int64]
	results     []sighting[*dealerv1.Result]
	secrets     []sighting[*dealerv1.Shoe]
}

func newWitness(t *testing.T, count func(string)) *witness {
	return &witness{
		count: count, published: map[string][]*dealerv1.Round{}, calledOff: map[place]string{}, states: map[int64]*stored.State{},
		t: t, alarm: func(err error) { t.Errorf("a table stopped: %v", err) },
		epochs: map[int64]int64{}, turnsOnDisk: map[string]uint64{}, settlesAtOnce: map[string]bool{},
		keys: map[string]string{}, answers: map[string]*ledgerv1.Answer{},
		decisions: map[decision]int{}, prompts: map[turn]string{}, paid: map[place]bool{}, commitments: map[string][]byte{},
	}
}

func (w *witness) taken(row store.Table) {
	if row.Epoch <= w.epochs[row.ID] {
		w.t.Fatalf("table %d was taken twice at epoch %d", row.ID, row.Epoch)
	}
	w.epochs[row.ID], w.keys[strconv.FormatInt(row.ID, 10)] = row.Epoch, row.Key
}

func (w *witness) written(write store.Write) {
	if write.Epoch != w.epochs[write.Table] {
		w.t.Fatalf("table %d took a write of epoch %d after it was read at epoch %d", write.Table, write.Epoch, w.epochs[write.Table])
	}
	entry, state := decode(w.t, write.Entry)
	id := strconv.FormatInt(write.Table, 10)
	w.turnsOnDisk[id] = state.LastTurnId
	w.noteDeletion(write, entry, state)
	w.checkTableChips(w.states[write.Table], state)
	w.states[write.Table] = state
	if slices.ContainsFunc(entry.Operations, func(op *ledgerv1.Operation) bool { return op.GetSettle() != nil }) {
		w.settlesAtOnce[string(entry.Operations[0].Id)] = true
	}
}

// answered objects to an operation that a correct table never sends, such as a settlement after a refused stake,
// and to a ledger that changes its mind.
func (w *witness) answered(operations []*ledgerv1.Operation, answers []*ledgerv1.Answer) {
	expected := []ledgerv1.Status{ledgerv1.Status_STATUS_ACCEPTED, ledgerv1.Status_STATUS_INSUFFICIENT_CHIPS, ledgerv1.Status_STATUS_NOT_BELOW}
	for i, answer := range answers {
		if !w.tampered && !slices.Contains(expected, answer.Status) {
			w.t.Fatalf("the ledger answered %s to %v", answer.Status, operations[i])
		}
		id := string(operations[i].Id)
		if first, ok := w.answers[id]; ok && !proto.Equal(first, answer) {
			w.t.Fatalf("the ledger answered %v to %v, and then %v", first, operations[i], answer)
		}
		w.answers[id] = answer
	}
}

func decode(t *testing.T, encoded []byte) (*stored.Entry, *stored.State) {
	entry, state := &stored.Entry{}, &stored.State{}
	check(t, proto.Unmarshal(encoded, entry))
	check(t, proto.Unmarshal(entry.State, state))
	return entry, state
}

func (w *witness) sent(v *viewpoint, o offer) {
	v.offers = append(v.offers, o)
	w.decisions[decide(o.place, o.command)]++
}

func decide(at place, command *dealerv1.Command) decision {
	switch kind := command.Kind.(type) {
	case *dealerv1.Command_Bet:
		return decision{at, fmt.Sprint("bet ", kind.Bet.AmountCents, kind.Bet.SideBets)}
	case *dealerv1.Command_Ladder:
		cards := make([]string, len(kind.Ladder.Cards))
		for i, card := range kind.Ladder.Cards {
			cards[i] = card.String()
		}
		slices.Sort(cards)
		return decision{at, fmt.Sprint(ladderv1.Action_name[int32(kind.Ladder.Action)], cards)}
	default:
		return decision{at, fmt.Sprint(&dealerv1.Command{Kind: kind})}
	}
}

func (w *witness) heard(v *viewpoint, event *dealerv1.Event) {
	switch kind := event.Kind.(type) {
	case *dealerv1.Event_Snapshot:
		w.snapshot(v, kind.Snapshot)
	case *dealerv1.Event_Prompt:
		w.prompt(v, kind.Prompt)
	case *dealerv1.Event_Occupant:
		w.occupant(v, kind.Occupant)
	case *dealerv1.Event_Phase: // a match counts a round that nobody bet on
		v.round = kind.Phase.Round
	case *dealerv1.Event_Steps:
		w.fact(v, kind.Steps)
	case *dealerv1.Event_RoundEnded:
		for _, result := range kind.RoundEnded.Results {
			w.result(v, result)
			v.round = result.Round + 1
		}
	case *dealerv1.Event_Settled:
		at := w.result(v, kind.Settled.Result)
		if w.paid[at] {
			w.t.Fatalf("%v was told twice that it is paid", at)
		}
		w.paid[at] = true
	case *dealerv1.Event_ShoeCommitted:
		w.commitments[string(kind.ShoeCommitted.Id)] = kind.ShoeCommitted.Commitment
	case *dealerv1.Event_ShoeRetired:
		w.secrets = append(w.secrets, sighting[*dealerv1.Shoe]{what: kind.ShoeRetired, sequence: w.sequence})
	case *dealerv1.Event_Refusal:
		// A repeat is refused as stale because the first was taken. Any other refusal promises that nothing changed.
		at := slices.IndexFunc(v.offers, func(o offer) bool { return o.command.TurnId == kind.Refusal.TurnId })
		if at >= 0 && kind.Refusal.Reason != dealerv1.Reason_REASON_STALE_TURN {
			w.decisions[decide(v.offers[at].place, v.offers[at].command)]--
			v.offers = slices.Delete(v.offers, at, at+1)
		}
	}
}

func (w *witness) snapshot(v *viewpoint, snapshot *dealerv1.Snapshot) {
	v.tableID, v.round, v.position = snapshot.Table.Id, snapshot.Phase.Round, snapshot.Position
	w.commitments[string(snapshot.Shoe.Id)] = snapshot.Shoe.Commitment
	if snapshot.Phase.Turn != nil {
		w.fact(v, &dealerv1.Snapshot{View: snapshot.View, Seen: snapshot.Seen})
	}
	for _, occupant := range snapshot.Occupants {
		w.occupant(v, occupant)
	}
	if snapshot.LastResult != nil {
		w.result(v, snapshot.LastResult)
	}
	if snapshot.Prompt != nil {
		w.prompt(v, snapshot.Prompt)
	}
}

func (w *witness) prompt(v *viewpoint, prompt *dealerv1.Prompt) {
	id, meaning := turn{v.tableID, prompt.TurnId}, fmt.Sprintf("round %d, position %d", prompt.Round, v.position)
	if prompt.GetBlackjack() != nil || prompt.GetLadder() != nil {
		w.fact(v, question(prompt))
		meaning += fmt.Sprint(", ", question(prompt))
	}
	if before, ok := w.prompts[id]; ok && before != meaning {
		w.t.Fatalf("turn %v was %s, and is now %s", id, before, meaning)
	}
	if id.id > w.turnsOnDisk[id.table] {
		w.t.Fatalf("turn %v was shown before it was on disk", id)
	}
	w.prompts[id] = meaning
}

// question leaves out what depends on the balance, which other tables change.
func question(prompt *dealerv1.Prompt) *dealerv1.Prompt {
	bare := proto.CloneOf(&dealerv1.Prompt{Question: prompt.Question})
	if asked := bare.GetBlackjack(); asked != nil {
		asked.Actions = nil
	}
	return bare
}

func (w *witness) fact(v *viewpoint, fact proto.Message) {
	w.facts = append(w.facts, sighting[proto.Message]{place{roundID{v.tableID, v.round}, v.position}, fact, w.sequence})
}

func (w *witness) occupant(v *viewpoint, occupant *dealerv1.Occupant) {
	if occupant.BetCents > 0 {
		w.bets = append(w.bets, sighting[int64]{place{roundID{v.tableID, v.round}, occupant.Position}, occupant.BetCents, w.sequence})
	}
}

func (w *witness) result(v *viewpoint, result *dealerv1.Result) place {
	at := place{roundID{v.tableID, result.Round}, result.Position}
	w.results = append(w.results, sighting[*dealerv1.Result]{at, result, w.sequence})
	return at
}
