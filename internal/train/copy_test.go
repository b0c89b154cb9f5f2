package train

import (
	"encoding/binary"
	"math/rand/v2"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/platform/fair"
	"github.com/feltwire/feltwire/internal/wire"
)

func opened(t *testing.T, rules *dealerv1.Rules, local bool) *copies {
	t.Helper()
	c := &copies{byID: map[uint64]*batch{0: {Host: Host{Cores: fair.New(fair.Limits{Workers: 1}), Local: local}}}}
	if _, err := c.answer(t.Context(), &trainv1.TrainRequest{Kind: &trainv1.TrainRequest_Open{Open: &trainv1.Open{Rules: rules, Games: 1}}}); err != nil {
		t.Fatal(err)
	}
	return c
}

func copyOf(id uint64, drop ...uint64) *trainv1.TrainRequest {
	return &trainv1.TrainRequest{CopyId: id, Kind: &trainv1.TrainRequest_Copy{Copy: &trainv1.Copy{Drop: drop}}}
}

// The copy is itself copied and dropped before every step, and a spare copy is played otherwise in between.
func TestACopyPlaysOnAsItsOriginalDoes(t *testing.T) {
	t.Parallel()
	for _, module := range all.Modules {
		draft, err := module.Draft("")
		if err != nil {
			t.Fatal(err)
		}
		c, random := opened(t, draft.Message(), true), rand.New(rand.NewPCG(1, 1))
		ask := func(request *trainv1.TrainRequest) *trainv1.TrainResponse {
			response, err := c.answer(t.Context(), request)
			if err != nil {
				t.Fatalf("%s: %v", module.Info().Name, err)
			}
			return response
		}
		step := func(id uint64, action int) *trainv1.TrainResponse {
			actions := binary.LittleEndian.AppendUint16(nil, uint16(action))
			return ask(&trainv1.TrainRequest{CopyId: id, Kind: &trainv1.TrainRequest_Step{Step: &trainv1.Step{Actions: actions}}})
		}
		deal := &trainv1.Deal{Restarts: []uint32{0}, Seeds: []uint64{7}, Cards: wire.Cards(cards.Packs(1)[:20])}
		frame, id := ask(&trainv1.TrainRequest{Kind: &trainv1.TrainRequest_Deal{Deal: deal}}).Frame, ask(copyOf(0)).CopyId
		for i := range 1000 {
			var legal []int
			for action, isLegal := range frame.Masks {
				if isLegal != 0 {
					legal = append(legal, action)
				}
			}
			spare := id
			id = ask(copyOf(spare)).CopyId
			step(spare, legal[random.IntN(len(legal))])
			id = ask(copyOf(id, id, spare)).CopyId
			action := legal[random.IntN(len(legal))]
			want, got := step(0, action), step(id, action)
			if frame = want.Frame; !proto.Equal(got, want) || len(c.byID) != 2 {
				t.Fatalf("%s differs at step %d, with %d copies held", module.Info().Name, i, len(c.byID))
			}
		}
	}
}

func TestCopiesAreRefusedByADealerAndOnceDropped(t *testing.T) {
	t.Parallel()
	if _, err := opened(t, nil, false).answer(t.Context(), copyOf(0)); err == nil || !strings.Contains(err.Error(), "use a local environment") {
		t.Errorf("a dealer answers %v", err)
	}
	if _, err := opened(t, nil, true).answer(t.Context(), copyOf(3)); err == nil || !strings.Contains(err.Error(), "no copy 3") {
		t.Errorf("an unknown copy gives %v", err)
	}
}
