package program

import (
	"fmt"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

// ending sends commands to a server that asks for a bet and then about insurance, and returns how the stream ends.
func ending(t *testing.T, token string, commands ...*dealerv1.Command) error {
	t.Helper()
	b, err := ServeBatches(t.Context(), Job{Token: "right", Pieces: 1, Progress: NewProgress(), Do: func(seat *Seat, _ int) error {
		kind, _ := all.Resolve(&dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: &blackjackv1.Rules{MaxBetCents: new(int64(500))}}})
		game := kind.New(reference.Cards(t, "9s As 8d 7c"))
		game.Shuffle(shoe.Key{})
		_, err := seat.PlayRound(game, game.Terms(), func(*dealerv1.Command) {})
		return err
	}})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Stop()
	conn, err := grpc.NewClient(b.Address, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	stream, err := dealerv1.NewDealerServiceClient(conn).Play(metadata.AppendToOutgoingContext(t.Context(), "authorization", "Bearer "+token))
	if err == nil {
		_ = stream.Send(&dealerv1.PlayRequest{Commands: commands}) // Recv has the cause
	}
	for err == nil {
		_, err = stream.Recv()
	}
	if b.Finished() {
		t.Error("the work counts as done")
	}
	return err
}

func TestWhatADealerWouldRefuseEndsTheProgram(t *testing.T) {
	join := func(seat int) *dealerv1.Command {
		return &dealerv1.Command{Seat: uint32(seat), Kind: &dealerv1.Command_Join{Join: &dealerv1.Join{}}}
	}
	at := func(turn uint64, command *dealerv1.Command) *dealerv1.Command {
		command.TurnId = turn
		return command
	}
	var crowd []*dealerv1.Command
	for seat := range maxSeats + 1 {
		crowd = append(crowd, join(seat))
	}
	for want, commands := range map[string][]*dealerv1.Command{
		"had not joined":       {at(1, sdk.Bet(100))},
		"seat 0 twice":         {join(0), join(0)},
		"more than 1024 seats": crowd,
		"turn 2 at seat 0":     {join(0), at(2, sdk.Bet(100))},
		"cannot sit out":       {join(0), at(1, sdk.SitOut())},
		"bet 0, where":         {join(0), at(1, sdk.Bet(0))},
		"bet 1.5, where":       {join(0), at(1, sdk.Bet(150))},
		"bet 6, where":         {join(0), at(1, sdk.Bet(600))},
		"no blackjack move":    {join(0), at(1, sdk.Bet(100)), at(2, sdk.Bet(100))},
		"you cannot hit":       {join(0), at(1, sdk.Bet(100)), at(2, sdk.Blackjack(blackjackv1.Action_ACTION_HIT))},
	} {
		if err := ending(t, "right", commands...); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if err := ending(t, "wrong", join(0)); !strings.Contains(fmt.Sprint(err), "FELTWIRE_TOKEN") {
		t.Errorf("with another token: %v", err)
	}
}
