package simulation

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// replay deals each table's rounds again from their secrets, with no crash and no checkpoint. It returns all that a
// player could truly have seen in each.
func (w *world) replay(records map[place]record, shoes map[string]*dealerv1.Shoe) map[roundID][]proto.Message {
	truths := map[roundID][]proto.Message{}
	var game games.Game
	var last record
	for _, at := range slices.SortedFunc(maps.Keys(records), func(a, b place) int {
		return cmp.Or(cmp.Compare(a.table, b.table), cmp.Compare(a.round, b.round), cmp.Compare(a.position, b.position))
	}) {
		r := records[at]
		if truths[at.roundID] != nil {
			continue
		}
		if at.round > 1 && r.Match == "" && truths[roundID{at.table, at.round - 1}] == nil {
			w.t.Fatalf("the round before %v is missing", at)
		}
		if string(last.GetShoeId()) != string(r.ShoeId) {
			kind, err := all.Resolve(r.Rules)
			check(w.t, err)
			dealt := shoes[string(r.ShoeId)]
			game = kind.New(nil)
			game.Shuffle(shoe.Key{Secret: shoe.Secret(dealt.Secret), Seeds: dealt.Seeds})
		}
		truths[at.roundID], last = w.replayRound(game, at.roundID, r.Round, records), r
	}
	return truths
}

func (w *world) replayRound(game games.Game, id roundID, round *dealerv1.Round, records map[place]record) (truths []proto.Message) {
	t := w.t
	wantSent := func(position int32, command *dealerv1.Command) {
		d := decide(place{id, position}, command)
		if w.witness.decisions[d]--; w.witness.decisions[d] < 0 {
			t.Fatalf("%v was never sent, or was refused, or was taken twice", d)
		}
	}
	staked := map[int32]int64{}
	for _, bet := range round.Bets {
		wantSent(bet.Position, placeBet(bet.AmountCents, nil, bet.SideBets...))
		staked[bet.Position] = bet.AmountCents
		for _, side := range bet.SideBets {
			staked[bet.Position] += side.AmountCents
			w.counts["side bet"]++
		}
	}
	all, progress := &dealerv1.Steps{}, game.Deal(round.Bets)
	for {
		truths = append(truths, game.Steps())
		proto.Merge(all, game.Steps())
		if len(progress.Results) > 0 {
			break
		}
		snapshot, prompt, position := &dealerv1.Snapshot{Seen: game.Seen()}, &dealerv1.Prompt{}, int32(game.Turn())
		game.Show(snapshot)
		game.Ask(prompt, 0)
		truths = append(truths, snapshot, question(prompt))

		move := nextMove(round.Steps, all)
		cost, err := game.Cost(move, math.MaxInt64)
		if err != nil {
			t.Fatalf("%v does not follow from its shoe: %v", id, err)
		}
		if decide(place{}, move) != decide(place{}, game.Default()) { // which a clock may have made
			wantSent(position, move)
		}
		staked[position] += int64(cost)
		progress = game.Apply(move)
	}
	for _, want := range progress.Results {
		if w.witness.calledOff[place{id, want.Position}] != "" {
			continue
		}
		r := records[place{id, want.Position}]
		if !proto.Equal(r.GetSteps(), all) || r.Result.PayoutCents != want.PayoutCents || r.Result.StakedCents != staked[want.Position] {
			t.Fatalf("%v replays as %v with %v, and history has %v", id, all, want, r.Round)
		}
	}
	w.countRound(round)
	return truths
}

func (w *world) countRound(round *dealerv1.Round) {
	if round.Rules.GetLadder() != nil {
		w.counts["round of Ladder"]++
	} else {
		w.counts["round of blackjack"]++
	}
	if len(round.Bets) > 1 {
		w.counts["round with company"]++
	}
}

var ladderActions = map[ladderv1.Step_Kind]ladderv1.Action{
	ladderv1.Step_KIND_PLAYED: ladderv1.Action_ACTION_PLAY, ladderv1.Step_KIND_DISCARDED: ladderv1.Action_ACTION_DISCARD,
	ladderv1.Step_KIND_REMOVED: ladderv1.Action_ACTION_REMOVE, ladderv1.Step_KIND_COPIED: ladderv1.Action_ACTION_COPY,
	ladderv1.Step_KIND_PASSED: ladderv1.Action_ACTION_PASS,
}

// nextMove returns the move of the first recorded step that has not been replayed, or nil.
func nextMove(recorded, replayed *dealerv1.Steps) *dealerv1.Command {
	if steps, at := recorded.GetBlackjack().GetSteps(), len(replayed.GetBlackjack().GetSteps()); at < len(steps) {
		if steps[at].Kind == blackjackv1.Step_KIND_ACTED {
			return blackjackMove(steps[at].Action)
		}
	}
	if steps, at := recorded.GetLadder().GetSteps(), len(replayed.GetLadder().GetSteps()); at < len(steps) {
		return ladderMove(&ladderv1.Move{Action: ladderActions[steps[at].Kind], Cards: steps[at].Cards})
	}
	return nil
}
