package train

import (
	"slices"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games"
)

// maxCopiedGames bounds the games of a stream and all its copies, which take a few kilobytes each.
const maxCopiedGames = 1 << 18

// copies are the batches of one stream, by id. The one that Open made has the id 0.
type copies struct {
	byID map[uint64]*batch
	last uint64
}

// add makes an independent copy of a batch. It changes nothing if it refuses.
func (c *copies) add(original *batch, asked *trainv1.Copy) (*trainv1.TrainResponse, error) {
	if !original.Local {
		return nil, games.BadRequest("a dealer does not copy games: use a local environment, with no server")
	}
	dropped := map[uint64]bool{}
	for _, id := range asked.Drop {
		if c.byID[id] != nil {
			dropped[id] = true
		}
	}
	if (len(c.byID)-len(dropped)+1)*len(original.games) > maxCopiedGames {
		return nil, games.Refuse(dealerv1.Reason_REASON_LIMIT_REACHED, "an environment and its copies hold at most %d games: close some", maxCopiedGames)
	}
	copied := *original
	copied.games, copied.underWay = slices.Clone(original.games), slices.Clone(original.underWay)
	for i, game := range original.games {
		var err error
		if copied.games[i], err = game.Copy(); err != nil {
			return nil, err
		}
	}
	for id := range dropped {
		delete(c.byID, id)
	}
	c.last++
	c.byID[c.last] = &copied
	return &trainv1.TrainResponse{CopyId: c.last}, nil
}
