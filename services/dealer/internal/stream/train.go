package stream

import (
	"runtime"

	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games/episode"
	"github.com/feltwire/feltwire/internal/platform/fair"
	"github.com/feltwire/feltwire/internal/train"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
)

// Trainer serves Train streams. They count among a hub's, and end as those do.
type Trainer struct {
	hub   *Hub
	games access.Quota
	cores *fair.Queue
}

// NewTrainer returns a trainer that works on at most half the processors, so that tables never wait on it.
func NewTrainer(hub *Hub) *Trainer {
	t := &Trainer{
		hub: hub, games: access.Quota{Of: "training games", PerCaller: 2 * episode.MaxGames, InAll: 8 * episode.MaxGames},
		cores: fair.New(fair.Limits{Workers: max(runtime.GOMAXPROCS(0)/2, 1)}),
	}
	hub.Meter.Gauge("training_games", "Games on Train streams.", t.games.InUse)
	return t
}

// Train serves a stream.
func (t *Trainer) Train(stream trainv1.TrainService_TrainServer) error {
	caller := access.CallerOf(stream.Context())
	if caller.Role == access.Admin {
		return access.NotAllowed("the admin token is no player's")
	}
	return t.hub.serve(stream.Context(), nil, func(s *session) error {
		taken := 0
		defer func() { t.games.ReturnMany(caller, taken) }()
		return train.Host{Cores: t.cores, Caller: caller.ID, House: t.hub.Lobby.House, Admit: func(games int) error {
			err := t.games.TakeMany(caller, games)
			if err == nil {
				taken = games
			}
			return err
		}}.Serve(s.ctx, stream)
	})
}
