// Package train is the packed step of feltwire.train.v1: many solo practice games on a table's engines, whose actions
// and observations travel as arrays. The dealer serves it to those with a token, and `feltwire gym` to its parent.
package train

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/episode"
	"github.com/feltwire/feltwire/internal/platform/fair"
	"github.com/feltwire/feltwire/internal/wire"
)

// Stream is where requests come from, and where their answers go.
type Stream interface {
	Recv() (*trainv1.TrainRequest, error)
	Send(*trainv1.TrainResponse) error
}

// Host is what serves a stream.
type Host struct {
	// Cores gives a turn to each share of the work, as Caller's.
	Cores  *fair.Queue
	Caller string
	House  all.House
	// Admit, if set, may refuse to hold so many games.
	Admit func(games int) error
	// Local is set if the client owns this process, and so may fill its memory with copies of the games.
	Local bool
}

// Serve answers a stream until it ends. Its error is io.EOF if the client was done.
func (h Host) Serve(ctx context.Context, stream Stream) error {
	held := &copies{byID: map[uint64]*batch{0: {Host: h}}}
	for ctx.Err() == nil {
		request, err := stream.Recv()
		if err != nil {
			return err
		}
		response, err := held.answer(ctx, request)
		if why, ok := errors.AsType[*games.Refusal](err); ok {
			response = &trainv1.TrainResponse{Refusal: &dealerv1.Refusal{Reason: why.Reason, Message: why.Message}}
		} else if err != nil {
			return err
		}
		if err := stream.Send(response); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func (c *copies) answer(ctx context.Context, request *trainv1.TrainRequest) (*trainv1.TrainResponse, error) {
	b := c.byID[request.CopyId]
	if b == nil {
		return nil, games.BadRequest("there is no copy %d, or it was dropped", request.CopyId)
	}
	switch opened := b.games != nil; {
	case request.GetOpen() != nil && !opened:
		return b.open(request.GetOpen())
	case request.GetDeal() != nil && opened:
		return b.deal(ctx, request.GetDeal())
	case request.GetStep() != nil && opened:
		return b.step(ctx, request.GetStep())
	case request.GetCopy() != nil && opened:
		return c.add(b, request.GetCopy())
	}
	return nil, games.BadRequest("a stream takes one Open, and then any Deal or Step")
}

func (b *batch) open(asked *trainv1.Open) (_ *trainv1.TrainResponse, err error) {
	if err := wire.CheckKnown(asked); err != nil {
		return nil, games.BadRules(err)
	}
	module := all.Of(asked.Rules)
	if module.Info().Renews {
		kind, err := b.House.Resolve(asked.Rules, time.Now())
		if err != nil {
			return nil, err
		}
		asked.Rules = kind.Rules
	}
	if b.Spec, err = module.Train(asked); errors.As(err, new(*games.Refusal)) {
		return nil, err
	} else if err != nil {
		return nil, games.BadRequest("%v", err)
	}
	if asked.Games < 1 || asked.Games > uint32(b.MaxGames) {
		return nil, games.BadRequest("a stream holds 1 to %d such games, not %d", b.MaxGames, asked.Games)
	}
	if b.Admit != nil {
		if err := b.Admit(int(asked.Games)); err != nil {
			return nil, games.Refuse(dealerv1.Reason_REASON_LIMIT_REACHED, "%v", err)
		}
	}
	b.games, b.underWay, b.values = make([]episode.Env, asked.Games), make([]bool, asked.Games), asked.Values
	for i := range b.games {
		b.games[i] = b.Start(rand.Uint64(), nil)
	}
	layout := &trainv1.Layout{Actions: uint32(b.Actions)}
	sample := episode.Row{Layout: layout}
	b.games[0].Observe(&sample)
	b.rowBytes = len(sample.Bytes)
	return &trainv1.TrainResponse{Layout: layout}, nil
}
