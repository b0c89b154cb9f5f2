package fairness_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc"

	"github.com/feltwire/feltwire/clients/internal/fairness"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/reference"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var batches = flag.Int("batches", 1, "batches of 40 tables with random rules that the verifiers must agree on")

// inspect runs the Go verifier, and returns the path of its export too.
func inspect(t *testing.T, dealer dealerv1.DealerServiceClient, data, token string) (fairness.Report, string) {
	t.Helper()
	var export bytes.Buffer
	inspection := fairness.NewInspection(data, &export)
	if err := inspection.Add(t.Context(), dealer, token); err != nil {
		t.Fatal(err)
	}
	report, err := inspection.Finish()
	path := filepath.Join(t.TempDir(), "evidence.json")
	if err != nil || os.WriteFile(path, export.Bytes(), 0o600) != nil {
		t.Fatal("the export failed: ", err)
	}
	return report, path
}

// agree runs a script of tools/, with no packages but Python's own, and compares its counts with the Go verifier's.
func agree(t *testing.T, script, export string, want fairness.Report) {
	t.Helper()
	t.Run(script, func(t *testing.T) {
		cmd := exec.CommandContext(t.Context(), testbin.Need(t, "python3"), "-B", "-S", filepath.Join(testbin.Root(), "tools", script), export)
		var complaints bytes.Buffer
		cmd.Stderr = &complaints
		out, err := cmd.Output()
		var got fairness.Report
		if json.Unmarshal(out, &got) != nil || cmd.ProcessState.ExitCode() != min(want.Failed, 1) ||
			got.Verified != want.Verified || got.Pending != want.Pending || got.Failed != want.Failed {
			t.Errorf("%s says %s, %v, and Go says %+v\n%.2000s", script, out, err, want, &complaints)
		}
	})
}

// tools/replay.py is a second implementation of both games, so this also tests the engines against it.
func TestAllVerifiersAcceptAnHonestDealerUnderAnyRules(t *testing.T) {
	p, seats := newPlayer(t, startDealer(t)), 0
	const rounds = 12
	for batch := range *batches {
		var joins []*dealerv1.Join
		for i := range 30 {
			name, settings := fmt.Sprint("t", batch, "-", i), blackjackTable(reference.RandomRules(t, p.random))
			for seat := range 1 + i%7 {
				joins = append(joins, &dealerv1.Join{Table: name, Key: fmt.Sprint(seat), Settings: settings})
			}
		}
		for i := range 10 {
			joins = append(joins, &dealerv1.Join{Key: fmt.Sprint(i), Settings: ladderTable(reference.RandomLadderRules(t, p.random))})
		}
		p.play(t, rounds, joins...)
		seats += len(joins)
	}
	replayed := 0
	for _, verdict := range p.verdicts {
		if replayed += verdict.Rounds; verdict.Err != nil {
			t.Errorf("a witness says: %v", verdict.Err)
		}
	}
	report, export := inspect(t, p.Dealer(), p.data, p.Token())
	t.Logf("%+v; the witnesses replayed %d rounds", report, replayed)
	if report.Rounds != seats*rounds || report.Verified < 10*rounds+30 || replayed < report.Rounds/4 ||
		report.Failed+report.Pending+report.Unnoted+report.MissingRounds+report.DamagedNotes != 0 {
		t.Errorf("%d seats played %d rounds each", seats, rounds)
	}
	agree(t, "verify.py", export, report)
	agree(t, "replay.py", export, report)
}

// liar changes a real dealer's history on its way to the player.
type liar struct {
	dealerv1.DealerServiceClient
	rounds func([]*dealerv1.Round) []*dealerv1.Round
	shoes  func([]*dealerv1.Shoe) []*dealerv1.Shoe
}

func (l liar) ListRounds(ctx context.Context, request *dealerv1.ListRoundsRequest, _ ...grpc.CallOption) (*dealerv1.ListRoundsResponse, error) {
	response, err := l.DealerServiceClient.ListRounds(ctx, request)
	if err == nil && l.rounds != nil {
		response.Rounds = l.rounds(response.Rounds)
	}
	return response, err
}

func (l liar) GetShoes(ctx context.Context, request *dealerv1.GetShoesRequest, _ ...grpc.CallOption) (*dealerv1.GetShoesResponse, error) {
	response, err := l.DealerServiceClient.GetShoes(ctx, request)
	if err == nil && l.shoes != nil {
		response.Shoes = l.shoes(response.Shoes)
	}
	return response, err
}

func lastRound(change func(*dealerv1.Round)) liar {
	return liar{rounds: func(rounds []*dealerv1.Round) []*dealerv1.Round {
		change(rounds[0])
		return rounds
	}}
}

func oneShoe(change func(*dealerv1.Shoe)) liar {
	return liar{shoes: func(shoes []*dealerv1.Shoe) []*dealerv1.Shoe {
		change(shoes[0])
		return shoes
	}}
}

// changeSuit changes the first card dealt to one that plays the same at blackjack.
func changeSuit(steps *dealerv1.Steps) {
	if list := steps.GetBlackjack().GetSteps(); len(list) > 0 && list[0].GetKind() == blackjackv1.Step_KIND_CARD {
		list[0].Card ^= 1
	}
	if list := steps.GetLadder().GetSteps(); len(list) > 1 && len(list[1].GetCards()) > 0 {
		list[1].Cards[0] ^= 1
	}
}

func soloTables(t *testing.T) map[string]*dealerv1.Join {
	return map[string]*dealerv1.Join{
		"blackjack": {Settings: blackjackTable(reference.Rules(t, "decks=1 penetration=0.2"))},
		"ladder":    {Settings: ladderTable(reference.LadderRules(t, "targets=5,200 returns_pct=0,50,300"))},
	}
}

func wantFailure(t *testing.T, report fairness.Report, reason string) {
	t.Helper()
	if report.Failed == 0 || !slices.ContainsFunc(strings.Split(reason, "|"), func(part string) bool { return strings.Contains(report.Failures[0].Reason, part) }) {
		t.Errorf("got %+v, want a failure that says %q", report, reason)
	}
}

// These lies are caught with no notes at all, as in a bot's history.
func TestAChangedHistoryFails(t *testing.T) {
	dealer := startDealer(t)
	for game, join := range soloTables(t) {
		p := newPlayer(t, dealer)
		p.play(t, 6, join)
		for _, lie := range []struct {
			name, script, reason string
			liar
		}{
			{"card", "verify.py", "the shuffle", lastRound(func(r *dealerv1.Round) { changeSuit(r.Steps) })},
			{"payout", "replay.py", "pay", lastRound(func(r *dealerv1.Round) { r.Result.PayoutCents++ })},
			{"stake", "replay.py", "stake", lastRound(func(r *dealerv1.Round) { r.Result.StakedCents++ })},
			{"skipped card", "verify.py", "the shuffle|start", lastRound(func(r *dealerv1.Round) { r.CardsBefore++ })},
			{"secret", "verify.py", "does not match the commitment", oneShoe(func(s *dealerv1.Shoe) { s.Secret[31]++ })},
			{"seed", "verify.py", "the shuffle", oneShoe(func(s *dealerv1.Shoe) { s.Seeds[0][0]++ })},
			{"version", "verify.py", "version 2", oneShoe(func(s *dealerv1.Shoe) { s.Algorithm++ })},
			{"withheld secrets", "verify.py", "withholds", liar{shoes: func([]*dealerv1.Shoe) []*dealerv1.Shoe { return nil }}},
		} {
			t.Run(game+" "+lie.name, func(t *testing.T) {
				lie.DealerServiceClient = p.Dealer()
				report, export := inspect(t, lie, t.TempDir(), p.Token())
				wantFailure(t, report, lie.reason)
				agree(t, lie.script, export, report)
			})
		}
	}
}

// Here the history holds together. Only what the player saw at the table gives the dealer away.
func TestADealerIsHeldToWhatItShowed(t *testing.T) {
	dealer, other := startDealer(t), sha256.Sum256(nil)
	for game, join := range soloTables(t) {
		for _, trick := range []struct {
			name, reason string
			event        func(*dealerv1.Event)
			bet          func(*dealerv1.PlaceBet)
		}{
			{name: "another commitment", reason: "not the one that you were shown", event: func(e *dealerv1.Event) {
				copy(e.GetSnapshot().GetShoe().GetCommitment(), other[:])
			}},
			{name: "another seed", reason: "left out your seed", bet: func(bet *dealerv1.PlaceBet) { bet.Seed = other[:] }},
			{name: "another bet", reason: "you bet", bet: func(bet *dealerv1.PlaceBet) { bet.AmountCents += 100 }},
			{name: "another card", reason: "you saw the cards", event: func(e *dealerv1.Event) { changeSuit(e.GetSteps()) }},
			{name: "another payout", reason: "you saw", event: func(e *dealerv1.Event) {
				if result := e.GetSettled().GetResult(); result != nil {
					result.PayoutCents++
				}
			}},
		} {
			t.Run(game+" "+trick.name, func(t *testing.T) {
				p := newPlayer(t, dealer)
				if trick.event != nil {
					p.alterEvent = trick.event
				} else {
					p.alterBet = trick.bet
				}
				p.play(t, 4, join)
				if len(p.verdicts) == 0 || p.verdicts[0].Err == nil {
					t.Errorf("at the table, the verdicts were %v", p.verdicts)
				}
				report, export := inspect(t, p.Dealer(), p.data, p.Token())
				wantFailure(t, report, trick.reason)
				agree(t, "verify.py", export, report)
				if blind, _ := inspect(t, p.Dealer(), t.TempDir(), p.Token()); blind.Failed > 0 || blind.Unnoted != blind.Verified {
					t.Errorf("without the notes, got %+v", blind)
				}
			})
		}
	}
}

func TestChangedRulesMissingRoundsAndDamagedNotesAreTold(t *testing.T) {
	p := newPlayer(t, startDealer(t))
	p.play(t, 3, soloTables(t)["blackjack"])

	lie := lastRound(func(r *dealerv1.Round) { r.Rules.GetBlackjack().NaturalPaysPct = new(int32(120)) })
	lie.DealerServiceClient = p.Dealer()
	report, _ := inspect(t, lie, p.data, p.Token())
	wantFailure(t, report, "not those that you bet under")

	// A crash cuts a line short, and play goes on after it.
	books, _ := filepath.Glob(filepath.Join(p.data, "fairness", "*"))
	notes, err := os.ReadFile(books[0])
	if err != nil || os.WriteFile(books[0], append(notes, "\n{\"table\":"...), 0o600) != nil {
		t.Fatal("the notebook cannot be damaged: ", err)
	}
	p.play(t, 3, soloTables(t)["blackjack"])
	lie.rounds = func(rounds []*dealerv1.Round) []*dealerv1.Round { return slices.Delete(rounds, 1, 2) }
	if report, _ = inspect(t, lie, p.data, p.Token()); report.MissingRounds != 1 || report.DamagedNotes != 1 || report.Failed+report.Unnoted != 0 {
		t.Errorf("got %+v", report)
	}
}
