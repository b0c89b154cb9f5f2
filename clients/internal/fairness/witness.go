package fairness

import (
	"bytes"
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"sync"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
)

const seedBytes = 16

// Verdict is the check of a shoe that has just been retired.
type Verdict struct {
	// Rounds is how many of the seat's rounds were replayed: those that it saw whole. It may be 0.
	Rounds int
	// Err says what is wrong, and is nil if the shoe is good.
	Err error
}

// Witness follows one seat, which must get every event and so not be `prompts_only`. It does nothing at a practice
// table, where the creator may stack the cards. It is safe for concurrent use.
type Witness struct {
	book notebook

	mu       sync.Mutex
	table    *dealerv1.Table // nil at practice
	rules    *tableRules
	position int32
	shoe     *dealerv1.Shoe // the commitment, as first seen
	drawn    int32          // from that shoe
	betTurn  uint64         // of the last bet noted
	at       place          // the round that `noted` is about
	noted    noted
	open     *dealerv1.Round // the round in play, if it has been seen from its start
	ended    bool            // and to its end
	played   []evidence      // the seat's rounds from this shoe
}

// NewWitness returns a witness that writes in the notebook of the player with this token.
func NewWitness(dataDir, token string) *Witness { return &Witness{book: notebookOf(dataDir, token)} }

// Bet must be called before a bet is sent. It gives the bet a seed if the prompt takes one, and notes the commitment.
// An error means only that the note is lost.
func (w *Witness) Bet(prompt *dealerv1.Prompt, bet *dealerv1.PlaceBet) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.table == nil {
		return nil
	}
	noted := &betNote{
		Cents: bet.GetAmountCents(), SideBets: centsByName(bet.GetSideBets()), Rules: w.rules.text,
		Shoe: hex.EncodeToString(w.shoe.GetId()), Commitment: hex.EncodeToString(w.shoe.GetCommitment()),
	}
	if prompt.GetBet().GetTakesSeed() {
		if len(bet.Seed) == 0 {
			bet.Seed = make([]byte, seedBytes)
			_, _ = rand.Read(bet.Seed) // it never fails
		}
		noted.Seed = hex.EncodeToString(bet.Seed)
	}
	w.betTurn = prompt.GetTurnId()
	return w.write(prompt.GetRound(), note{Bet: noted})
}

// Observe takes each of the seat's events, in order. It returns a Verdict when the event retires a shoe, and otherwise
// nil. An error means only that a note is lost.
func (w *Witness) Observe(event *dealerv1.Event) (*Verdict, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if snapshot := event.GetSnapshot(); snapshot != nil {
		w.sitDown(snapshot)
	}
	if w.table == nil {
		return nil, nil
	}
	switch kind := event.GetKind().(type) {
	case *dealerv1.Event_Refusal:
		if turn := kind.Refusal.GetTurnId(); turn != 0 && turn == w.betTurn {
			w.betTurn = 0
			return nil, w.write(w.at.Round, note{Refused: true})
		}
	case *dealerv1.Event_RoundStarted:
		w.ended, w.open = false, &dealerv1.Round{
			TableId: w.table.GetId(), Rules: w.table.GetSettings().GetRules(), ShoeId: w.shoe.GetId(),
			CardsBefore: w.drawn, Bets: kind.RoundStarted.GetBets(), Steps: &dealerv1.Steps{},
		}
	case *dealerv1.Event_Steps:
		w.drawn += drawnBy(kind.Steps)
		if w.open != nil {
			proto.Merge(w.open.Steps, kind.Steps)
		}
	case *dealerv1.Event_RoundEnded:
		w.ended = true
	case *dealerv1.Event_Settled:
		return nil, w.settle(kind.Settled.GetResult())
	case *dealerv1.Event_Detached:
		w.open = nil
	case *dealerv1.Event_ShoeCommitted:
		w.commit(kind.ShoeCommitted)
	case *dealerv1.Event_ShoeRetired:
		return &Verdict{Rounds: len(w.played), Err: w.check(kind.ShoeRetired)}, nil
	}
	return nil, nil
}

func (w *Witness) sitDown(snapshot *dealerv1.Snapshot) {
	w.table, w.position, w.open = snapshot.GetTable(), snapshot.GetPosition(), nil
	if w.table.GetSettings().GetPractice() != nil {
		w.table = nil
		return
	}
	w.rules = readRules(w.table.GetSettings().GetRules())
	w.commit(snapshot.GetShoe())
	if view := snapshot.GetBlackjack(); view != nil {
		// Rules that do not parse have no shoe here, and fail the check of each round.
		rules, _ := blackjackwire.ParseRules(w.rules.message.GetBlackjack())
		w.drawn = int32(rules.ShoeSize()) - view.GetCardsLeft()
	}
}

// commit keeps the first commitment that it is given for a shoe.
func (w *Witness) commit(shoe *dealerv1.Shoe) {
	if w.shoe == nil || !bytes.Equal(w.shoe.GetId(), shoe.GetId()) {
		w.shoe, w.drawn, w.played = shoe, 0, nil
	}
}

func (w *Witness) settle(result *dealerv1.Result) error {
	seen := &resultNote{StakedCents: result.GetStakedCents(), PayoutCents: result.GetPayoutCents()}
	round, whole := w.open, w.open != nil && w.ended
	if w.open = nil; whole {
		round.Result, seen.Cards = result, w.rules.module.Cards(round.GetSteps())
	}
	err := w.write(result.GetRound(), note{Result: seen})
	if whole {
		w.played = append(w.played, evidence{round: round, rules: w.rules, noted: w.noted})
	}
	return err
}

func (w *Witness) check(retired *dealerv1.Shoe) error {
	if _, err := revealedKey(retired, w.shoe.GetCommitment()); err != nil {
		return err
	}
	for _, played := range w.played {
		played.shoe = retired
		if err := played.check(); err != nil {
			return fmt.Errorf("round %d: %w", played.round.GetResult().GetRound(), err)
		}
	}
	return nil
}

func (w *Witness) write(round uint64, n note) error {
	n.place = place{Table: w.table.GetId(), Round: round, Position: w.position}
	if n.place != w.at {
		w.at, w.noted = n.place, noted{}
	}
	w.noted = w.noted.with(n)
	if err := w.book.add(n); err != nil {
		return fmt.Errorf("the fairness notebook cannot be written: %w", err)
	}
	return nil
}
