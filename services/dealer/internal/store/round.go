package store

import (
	"errors"
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// EncodeRound returns a round without rules as the journal and history keep it, and leaves the message incomplete.
// The round is encoded only here, in two parts, so that a store can keep the part that a player's rounds share just once.
func EncodeRound(playerID string, r *dealerv1.Round) (*stored.PlayerRound, error) {
	encoded := &stored.PlayerRound{PlayerId: playerID, FinishedMs: r.FinishedAt.AsTime().UnixMilli()}
	sitting := &dealerv1.Round{
		TableId: r.TableId, TableName: r.TableName, ShoeId: r.ShoeId, PlayedBy: r.PlayedBy, Match: r.Match, TableChips: r.TableChips,
	}
	r.TableId, r.TableName, r.ShoeId, r.PlayedBy, r.Match, r.TableChips, r.FinishedAt = "", "", nil, 0, "", false, nil
	if len(r.Bets) == 1 && len(r.Bets[0].SideBets) == 0 { // The result repeats it.
		r.Bets = nil
	}
	var errSitting, errRest error
	encoded.Sitting, errSitting = proto.Marshal(sitting)
	encoded.Rest, errRest = proto.Marshal(r)
	return encoded, errors.Join(errSitting, errRest)
}

// DecodeRound returns a round without its rules, given its two parts one after the other, or else ErrUnreadable.
func DecodeRound(encoded []byte, finishedMs int64) (*dealerv1.Round, error) {
	round := &dealerv1.Round{}
	err := proto.Unmarshal(encoded, round)
	switch {
	case err != nil:
	case round.Result == nil:
		err = errors.New("the round has no result")
	case round.Steps != nil:
		err = all.Unpack(round.Steps)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	if round.FinishedAt == nil { // Earlier releases stored it here too, to the nanosecond.
		round.FinishedAt = timestamppb.New(time.UnixMilli(finishedMs))
	}
	if round.Bets == nil {
		round.Bets = []*dealerv1.Bet{{Position: round.Result.Position, AmountCents: round.Result.BetCents}}
	}
	return round, nil
}
