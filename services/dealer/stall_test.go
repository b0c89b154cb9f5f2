package dealer_test

import (
	"cmp"
	"context"
	"errors"
	network "net"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/ledger"
)

// A link stands between a dealer and its ledger, and can break at one call to Apply.
type link struct {
	ledgerv1.UnimplementedLedgerServiceServer
	ctx context.Context

	mu       sync.Mutex
	books    ledgerv1.LedgerServiceClient
	breaksIn int  // calls; 0 is never
	arrives  bool // whether the ledger gets the call that breaks it
	broken   bool
	refuses  bool // answers CONFLICT in the ledger's place
	// spoilsStake makes a round's settlement malformed if it is for this stake.
	spoilsStake int64
}

func relay[Request, Response any](l *link, request Request,
	call func(ledgerv1.LedgerServiceClient, context.Context, Request, ...grpc.CallOption) (*Response, error),
) (*Response, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, applies := any(request).(*ledgerv1.ApplyRequest); applies && l.breaksIn > 0 {
		l.breaksIn--
		if l.broken = l.breaksIn == 0; l.broken && l.arrives {
			must(call(l.books, l.ctx, request))
		}
	}
	if l.broken {
		return nil, errors.New("the link is broken")
	}
	return call(l.books, l.ctx, request)
}

func (l *link) Apply(_ context.Context, r *ledgerv1.ApplyRequest) (*ledgerv1.ApplyResponse, error) {
	var refuses bool
	if l.locked(func() { refuses = l.refuses }); refuses {
		return &ledgerv1.ApplyResponse{Answers: []*ledgerv1.Answer{{Status: ledgerv1.Status_STATUS_CONFLICT}}, Mark: r.Require}, nil
	}
	l.locked(func() {
		for _, operation := range r.Operations {
			if settle := operation.GetSettle(); settle != nil && settle.StakedCents == l.spoilsStake && !strings.HasSuffix(operation.Reference, "/void") {
				operation.Reference = "\n"
			}
		}
	})
	return relay(l, r, ledgerv1.LedgerServiceClient.Apply)
}

func (l *link) GetInfo(_ context.Context, r *ledgerv1.GetInfoRequest) (*ledgerv1.GetInfoResponse, error) {
	return relay(l, r, ledgerv1.LedgerServiceClient.GetInfo)
}

func (l *link) GetBalances(_ context.Context, r *ledgerv1.GetBalancesRequest) (*ledgerv1.GetBalancesResponse, error) {
	return relay(l, r, ledgerv1.LedgerServiceClient.GetBalances)
}

func (l *link) GetWager(_ context.Context, r *ledgerv1.GetWagerRequest) (*ledgerv1.GetWagerResponse, error) {
	return relay(l, r, ledgerv1.LedgerServiceClient.GetWager)
}

func (l *link) ListOpenWagers(_ context.Context, r *ledgerv1.ListOpenWagersRequest) (*ledgerv1.ListOpenWagersResponse, error) {
	return relay(l, r, ledgerv1.LedgerServiceClient.ListOpenWagers)
}

func (l *link) locked(work func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	work()
}

// interpose restarts the dealer behind a link.
func (r *rig) interpose() *link {
	l, server, listener := &link{ctx: r.as(serviceToken), books: r.books}, grpc.NewServer(), must(network.Listen("tcp", anyPort))
	ledgerv1.RegisterLedgerServiceServer(server, l)
	go server.Serve(listener) //nolint:errcheck // it ends with Stop
	r.t.Cleanup(server.Stop)
	r.stopDealer()
	r.config.Ledger[0] = listener.Addr().String()
	r.startDealer()
	return l
}

// outlastRetention waits for the link to break, has the ledger prune all that it may, and mends the link.
func (r *rig) outlastRetention(l *link, meanwhile func()) {
	eventually(r.t, "the link broke", func() (broken bool) {
		l.locked(func() { broken = l.broken })
		return broken
	})
	meanwhile()
	restart := func(retain time.Duration) {
		r.stopLedger()
		var addr string
		addr, r.stopLedger = r.run(func(ctx context.Context, ready func(string)) error {
			return ledger.Run(ctx, ledger.Config{Data: r.ledgerData, Listen: anyPort, ServiceToken: serviceToken, Retain: retain, Ready: ready})
		})
		r.books = ledgerv1.NewLedgerServiceClient(r.dial(addr))
	}
	now := timeid.New()
	restart(time.Millisecond)
	eventually(r.t, "all was pruned", func() bool {
		probe := &ledgerv1.Operation{Id: now, Kind: &ledgerv1.Operation_Settle{Settle: &ledgerv1.Settle{WagerId: now, StakedCents: 1}}}
		answer := must(r.books.Apply(r.as(serviceToken), &ledgerv1.ApplyRequest{Operations: []*ledgerv1.Operation{probe}})).Answers[0]
		return answer.Status == ledgerv1.Status_STATUS_EXPIRED
	})
	restart(0)
	l.locked(func() { l.books, l.broken = r.books, false })
}

func (r *rig) audit() *ledgerv1.AuditResponse {
	return must(r.books.Audit(r.as(serviceToken), &ledgerv1.AuditRequest{}))
}

func TestAStallPastTheLedgersRetentionLosesNothing(t *testing.T) {
	t.Parallel()
	// Each round is a stake, a second stake for the double, and a settlement. The challenge begins with its bankroll.
	rules := &blackjackv1.Rules{Preset: "low-ace", Double: new(blackjackv1.Double_DOUBLE_ANY)}
	challenge := proto.CloneOf(rules)
	challenge.BankrollCents, challenge.GoalCents = new(int64(100_00)), new(int64(900_00))
	for name, c := range map[string]struct {
		rules            *blackjackv1.Rules
		call             int
		arrives, restart bool
	}{
		"a bet is lost":                    {rules, 1, false, false},
		"a bet's answer is lost":           {rules, 1, true, false},
		"a double is lost":                 {rules, 2, false, false},
		"a double and the dealer":          {rules, 2, false, true},
		"a payout is lost":                 {rules, 3, false, false},
		"a payout's answer is lost":        {rules, 3, true, false},
		"a payout's answer and the dealer": {rules, 3, true, true},
		"a bankroll is lost":               {challenge, 1, false, false},
		"a bankroll's answer is lost":      {challenge, 1, true, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := start(t)
			p, l := r.register("ann"), r.interpose()
			l.locked(func() { l.breaksIn, l.arrives = c.call, c.arrives })
			join, seat := &dealerv1.Join{Settings: blackjack(c.rules)}, r.open(p.token)
			play := func() {
				if seat.asked().GetBet() != nil {
					seat.answer(sdk.Bet(10_00))
				} else {
					seat.answer(sdk.Blackjack(blackjackv1.Action_ACTION_DOUBLE))
				}
			}
			seat.join(join)
			for i := 0; c.rules == rules && i < min(c.call, 2); i++ {
				play()
			}
			r.outlastRetention(l, func() {
				if c.restart {
					r.stopDealer()
				}
			})
			if c.restart {
				r.startDealer()
				seat = r.sit(p.token, join)
			}
			for seat.asked().Round == 1 {
				play()
			}

			rounds := must(r.ListRounds(r.as(p.token), &dealerv1.ListRoundsRequest{})).Rounds
			books, granted := r.audit(), c.rules.GetBankrollCents()
			if len(rounds) != 1 || rounds[0].Result.StakedCents != 20_00 || !books.Ok || books.OpenWagers != 0 || books.GrantedCents != 1000_00+granted {
				t.Fatalf("history has %v, and the audit says %v", rounds, books)
			}
			want := cmp.Or(granted, 1000_00) + net(rounds[0].Result)
			equal(t, "the prompt's balance", seat.asked().BalanceCents, want)
			if granted == 0 {
				equal(t, "the ledger's balance", r.balance(p), want)
			}
		})
	}
}
