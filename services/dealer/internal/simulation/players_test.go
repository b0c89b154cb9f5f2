package simulation

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	clock = time.Second
	// A player's seats share a few bets' worth of chips, so a table often believes in chips that another has spent.
	smallPurse = 30 * chips.One
	largestBet = 15
)

func blackjack(rules *blackjackv1.Rules) *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: rules}}
}

var (
	shortShoe    = blackjack(&blackjackv1.Rules{Preset: "vegas", Decks: new(int32(1)), Penetration: new(0.4)})
	anyBlackjack = []*dealerv1.Rules{
		shortShoe,
		blackjack(&blackjackv1.Rules{Preset: "european"}),
		blackjack(&blackjackv1.Rules{
			Preset: "side-bets", Decks: new(int32(2)), HoleCard: blackjackv1.HoleCard_HOLE_CARD_NONE.Enum(), OriginalBetsOnly: new(true),
			Charlie: new(int32(5)), DoubleCards: blackjackv1.DoubleCards_DOUBLE_CARDS_ANY.Enum(),
			Dealer_22: blackjackv1.Dealer22_DEALER22_PUSH.Enum(), Surrender: blackjackv1.Surrender_SURRENDER_EARLY_TEN.Enum(),
		}),
		blackjack(&blackjackv1.Rules{
			Decks: new(int32(1)), Pack: blackjackv1.Pack_PACK_SPANISH.Enum(), HoleCard: blackjackv1.HoleCard_HOLE_CARD_SHOWN.Enum(),
			FreeDouble: blackjackv1.FreeDouble_FREE_DOUBLE_9_TO_11.Enum(), FreeSplit: blackjackv1.FreeSplit_FREE_SPLIT_NOT_TENS.Enum(),
			Bonuses: blackjackv1.Bonuses_BONUSES_SPANISH.Enum(), Rescue: new(true), Ties: blackjackv1.Ties_TIES_LOSE.Enum(),
			SideBets: []*blackjackv1.PayTable{{Name: "lucky", OddsPct: []int32{200_00, 100_00, 50_00, 30_00, 15_00, 3_00, 2_00, 2_00}}},
		}),
		blackjack(&blackjackv1.Rules{Preset: "high-roller", BankrollCents: new(int64(2000)), GoalCents: new(int64(3000))}),
	}
	shortLadder = &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: &ladderv1.Rules{
		Plays: new(int32(2)), Discards: new(int32(1)), Targets: []int32{40, 80}, ReturnsPct: []int32{0, 50, 300},
	}}}
)

func withClocks(name string, rules *dealerv1.Rules) *dealerv1.Join {
	return &dealerv1.Join{Table: name, Settings: &dealerv1.Settings{
		Rules: rules, BettingWindow: durationpb.New(clock), TurnClock: durationpb.New(clock),
	}}
}

func alone(rules *dealerv1.Rules) *dealerv1.Join {
	return &dealerv1.Join{Settings: &dealerv1.Settings{Rules: rules}}
}

func (w *world) seatPlayers() {
	players := []string{w.addPlayer("ann"), w.addPlayer("bob")}
	shared := withClocks("shared", pick(w, anyBlackjack...))
	for number := range 3 + w.random.IntN(4) {
		w.addSeat(pick(w, players...), pick(w, shared, shared, shared, shared,
			alone(shortShoe), alone(pick(w, anyBlackjack...)), alone(pick(w, anyBlackjack...)),
			alone(shortLadder), withClocks(fmt.Sprint("ladder", number), shortLadder),
			&dealerv1.Join{Table: fmt.Sprint("clockless", number), Settings: &dealerv1.Settings{Rules: shortShoe, Seats: 1}}))
	}
}

const namePrefix = "the name of "

func nameOf(player string) string { return namePrefix + player }

func (w *world) addPlayer(name string) string {
	d := w.current()
	_, err := d.AddPlayer(d.ctx, store.Player{ID: name, Name: nameOf(name)})
	check(w.t, err)
	_, err = (&access.Gate{Ledger: d.bank}).Grant(d.ctx, timeid.New(), name, smallPurse, "starting chips")
	check(w.t, err)
	w.witness.players, w.witness.sequence = append(w.witness.players, name), d.bank.Sequence()
	return name
}

func (w *world) addSeat(player string, join *dealerv1.Join) *seat {
	s := &seat{world: w, player: player, key: fmt.Sprint("seat ", len(w.seats)+1), join: join}
	w.seats = append(w.seats, s)
	return s
}

// seat is a client that answers at random, and comes back whenever it is cut off.
type seat struct {
	world       *world
	player, key string
	join        *dealerv1.Join

	line *line
	last offer // sent again now and then, as a client does that cannot tell whether it arrived
	gone bool
}

// line is one Join.
type line struct {
	dealer *dealer
	link   *table.Link
	viewpoint
	prompt *dealerv1.Prompt
	heard  []*dealerv1.Event

	mu     sync.Mutex
	table  *table.Table // nil until the Join is answered
	broken bool
	events []*dealerv1.Event
}

func (l *line) Hear(events []*dealerv1.Event) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, event := range events {
		if !l.dealer.dead.Load() {
			l.events = append(l.events, proto.CloneOf(event))
		}
	}
}

func (l *line) joined() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.table != nil
}

func (l *line) End(detached *dealerv1.Event) { l.Hear([]*dealerv1.Event{detached}) }

func (s *seat) stays() bool { return !s.gone }

func (s *seat) waits() bool { return s.line != nil && s.line.prompt == nil }

func (s *seat) listen() {
	l := s.line
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, event := range l.events {
		s.world.log("%s hears %T", s.key, event.Kind)
		s.world.witness.heard(&l.viewpoint, event)
		switch kind := event.Kind.(type) {
		case *dealerv1.Event_Snapshot:
			l.prompt = kind.Snapshot.Prompt
		case *dealerv1.Event_Prompt:
			l.prompt = kind.Prompt
		case *dealerv1.Event_Detached:
			l.broken, s.gone = true, s.world.leaving && kind.Detached.Reason == dealerv1.Reason_REASON_LEFT
		}
	}
	l.heard = append(l.heard, l.events...)
	if l.events = nil; l.broken || l.dealer.dead.Load() {
		s.line = nil
	}
}

func (s *seat) act() {
	w, l := s.world, s.line
	switch {
	case s.gone:
	case l == nil && w.chance(0.8):
		s.connect(w.current())
	case l == nil:
		s.connect(pick(w, w.living()...))
	case !l.joined():
	case w.leaving && l.prompt.GetBet() != nil, w.leaving && l.prompt.GetChallengeOver() != nil, !w.leaving && w.chance(0.02):
		s.send(offer{command: &dealerv1.Command{Kind: &dealerv1.Command_Leave{Leave: &dealerv1.Leave{}}}})
	case w.chance(0.03):
		w.log("%s hangs up", s.key)
		l.table.Drop(l.link)
		s.line = nil
	case s.last.table == l.tableID && w.chance(0.05):
		s.send(s.last)
	case l.prompt != nil:
		s.answer(s.choose(l.prompt))
	}
}

func (s *seat) connect(d *dealer) {
	s.world.log("%s joins at dealer %d", s.key, d.number)
	l := &line{dealer: d}
	l.link = &table.Link{Listener: l, PlayerID: s.player, Key: s.key, Name: nameOf(s.player)}
	s.line = l
	go func() {
		var joined *table.Table
		var err error
		if s.join.Match != "" {
			joined, err = d.leagues.Join(d.as(s.key), store.Name{Name: s.join.Match}, l.link, nil)
		} else {
			joined, err = d.lobby.Join(d.as(s.key), access.Caller{ID: s.player}, s.join, l.link)
		}
		l.mu.Lock()
		defer l.mu.Unlock()
		l.table, l.broken = joined, err != nil
	}()
}

func (s *seat) answer(command *dealerv1.Command) {
	l := s.line
	command.TurnId = l.prompt.TurnId
	s.last = offer{place{roundID{l.tableID, l.prompt.Round}, l.position}, command}
	l.prompt = nil
	s.send(s.last)
}

func (s *seat) send(o offer) {
	s.world.log("%s sends %v", s.key, o.command)
	if s.line.table.Submit(s.line.link, o.command) == nil {
		s.world.witness.sent(&s.line.viewpoint, o)
	}
}

func (s *seat) choose(prompt *dealerv1.Prompt) *dealerv1.Command {
	w, bet := s.world, prompt.GetBet()
	switch {
	case prompt.GetBlackjack() != nil:
		actions := prompt.GetBlackjack().Actions
		action := pick(w, actions...)
		for _, costly := range []blackjackv1.Action{blackjackv1.Action_ACTION_DOUBLE, blackjackv1.Action_ACTION_SPLIT} {
			if slices.Contains(actions, costly) && w.chance(0.4) {
				action = costly
			}
		}
		return blackjackMove(action)
	case prompt.GetLadder() != nil:
		return s.chooseAtLadder(prompt.GetLadder())
	case bet == nil:
		return &dealerv1.Command{Kind: &dealerv1.Command_Again{Again: &dealerv1.Again{}}}
	case bet.CanRefill:
		return &dealerv1.Command{Kind: &dealerv1.Command_Refill{Refill: &dealerv1.Refill{}}}
	case w.chance(0.05):
		return &dealerv1.Command{Kind: &dealerv1.Command_SitOut{SitOut: &dealerv1.SitOut{}}}
	default:
		amount := max(bet.MinCents, min(bet.MaxCents, int64(chips.Whole(1+w.random.Int64N(largestBet)))))
		if bet.MaxCents > int64(10*smallPurse) && w.chance(0.5) { // A stack of table chips would otherwise never run out.
			amount = bet.MaxCents
		}
		var sides []*dealerv1.SideBet // which the balance may not cover, though it covers the bet
		for _, name := range bet.GetSideBets().GetNames() {
			if w.chance(0.3) {
				sides = append(sides, &dealerv1.SideBet{Name: name, AmountCents: int64(chips.Whole(1 + w.random.Int64N(3)))})
			}
		}
		return placeBet(amount, fmt.Append(nil, w.random.Uint32()), sides...)
	}
}

func (s *seat) chooseAtLadder(question *ladderv1.Question) *dealerv1.Command {
	move := &ladderv1.Move{Action: pick(s.world, question.Actions...)}
	switch move.Action {
	case ladderv1.Action_ACTION_PLAY, ladderv1.Action_ACTION_DISCARD:
		move.Cards = question.Run.Hand[:5]
	case ladderv1.Action_ACTION_REMOVE, ladderv1.Action_ACTION_COPY:
		move.Cards = append(move.Cards, pick(s.world, question.Run.Deck...))
	default:
	}
	return ladderMove(move)
}

func placeBet(cents int64, seed []byte, sides ...*dealerv1.SideBet) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Bet{Bet: &dealerv1.PlaceBet{AmountCents: cents, Seed: seed, SideBets: sides}}}
}

func blackjackMove(action blackjackv1.Action) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Blackjack{Blackjack: &blackjackv1.Move{Action: action}}}
}

func ladderMove(move *ladderv1.Move) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Ladder{Ladder: move}}
}
