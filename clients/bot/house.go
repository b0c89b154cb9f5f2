package bot

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/internal/swarm"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
)

const (
	houseLeague = "quick"
	// maxCrews bounds the matches that the house bots play at once.
	maxCrews = 32

	lookEvery = time.Second
	// seatingTime is how long a crew is given to seat whoever waits, before another is called. The dealer first gives
	// other opponents three seconds to turn up.
	seatingTime = 4 * time.Second
	// shift is how long a bot that has been called stands by. It always finishes its match.
	shift = 10 * time.Second
	// houseThink is slow enough for a person to follow.
	houseThink = 500 * time.Millisecond
)

// crew is the bots that fill one match, from the weakest to the strongest.
var crew = [...]struct {
	name, strategy string
	bet            chips.Chips
}{{"Rookie", "dealer", 50 * chips.One}, {"Steady", "basic", 25 * chips.One}, {"Shark", "tournament", 0}}

// House keeps a league for quick matches, and opponents for whoever waits in it. Its bots are ordinary players. Each
// registers when it is first needed and holds a stream only around its matches, so an idle house makes one call a second.
type House struct {
	// Operator has the operator's token.
	Operator *sdk.Client
	// Secret gives the bots their tokens, so that they keep their ratings from one start to the next.
	Secret string
	// Invites returns the invites to try when a bot registers.
	Invites func() []string
	// Reachable reports whether the dealer may be called just now.
	Reachable func() bool
	Logger    *slog.Logger

	onDuty  [len(crew)][maxCrews]atomic.Bool
	playing sync.WaitGroup
}

// Offer makes the league and offers it for quick matches, or else withdraws an earlier offer. The ratings stay.
func (h *House) Offer(ctx context.Context, offered bool) error {
	if !offered {
		if league, _ := h.league(ctx); !league.GetQuickMatch() { // The usual error is that there is no such league.
			return nil
		}
	}
	terms := &dealerv1.MatchTerms{Players: int32(len(crew) + 1), Rounds: 10, Clock: durationpb.New(20 * time.Second)}
	_, err := h.Operator.Dealer().CreateLeague(ctx, &dealerv1.CreateLeagueRequest{Name: houseLeague, Terms: terms, QuickMatch: offered})
	return err
}

func (h *House) league(ctx context.Context) (*dealerv1.League, error) {
	found, err := h.Operator.Dealer().GetLeague(ctx, &dealerv1.GetLeagueRequest{Name: houseLeague, PageSize: 1})
	return found.GetLeague(), err
}

// Run calls out bots as they are needed, until ctx ends. Call Offer first.
func (h *House) Run(ctx context.Context) {
	defer h.playing.Wait()
	h.warn(ctx, h.returnToMatches(ctx))
	for pause := lookEvery; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		if !h.Reachable() {
			continue
		}
		league, err := h.league(ctx)
		if sdk.Reason(err) == dealerv1.Reason_REASON_LEAGUE_NOT_FOUND { // The operator has deleted it, to start afresh.
			err = h.Offer(ctx, true)
		}
		switch pause = lookEvery; {
		case err != nil:
			h.warn(ctx, err)
			pause = shift
		case league.GetWaiting() > 0:
			h.callCrew(ctx)
			pause = seatingTime
		}
	}
}

// returnToMatches calls the bots that were playing when the last house stopped. The newest matches are enough to look at.
func (h *House) returnToMatches(ctx context.Context) error {
	listed, err := h.Operator.Dealer().ListLeagueMatches(ctx, &dealerv1.ListLeagueMatchesRequest{League: houseLeague})
	var seated []string
	for _, match := range listed.GetMatches() {
		for _, standing := range match.GetStandings() {
			if match.GetState() == dealerv1.MatchState_MATCH_STATE_PLAYING && standing.GetBot() {
				seated = append(seated, standing.GetName())
			}
		}
	}
	for role := range crew {
		for number := range maxCrews {
			if slices.Contains(seated, houseName(role, number)) {
				h.call(ctx, role, number)
			}
		}
	}
	return err
}

// callCrew calls the first free bot of each role.
func (h *House) callCrew(ctx context.Context) {
	for role := range crew {
		for number := range maxCrews {
			if h.call(ctx, role, number) {
				break
			}
		}
	}
}

// call starts a bot's shift, and reports false if it is on duty already.
func (h *House) call(ctx context.Context, role, number int) bool {
	onDuty := &h.onDuty[role][number]
	if onDuty.Swap(true) {
		return false
	}
	h.playing.Go(func() {
		if err := h.playShift(ctx, role, houseName(role, number)); err != nil {
			h.warn(ctx, err)
			select { // It may have been banned, so the next of its role takes its place for a while.
			case <-ctx.Done():
			case <-time.After(time.Minute):
			}
		}
		onDuty.Store(false)
	})
	return true
}

func (h *House) playShift(ctx context.Context, role int, name string) error {
	mac := hmac.New(sha256.New, []byte(h.Secret))
	mac.Write([]byte("house bot " + name))
	token := hex.EncodeToString(mac.Sum(nil))
	var registered *dealerv1.RegisterResponse
	var err error
	for _, invite := range h.Invites() {
		registered, err = h.Operator.WithToken("").Dealer().Register(ctx, &dealerv1.RegisterRequest{Name: name, Token: token, Invite: invite})
		if sdk.Reason(err) != dealerv1.Reason_REASON_INVITE_NEEDED {
			break
		}
	}
	if err == nil {
		_, err = h.Operator.Admin().AddHouseBot(ctx, &dealerv1.AddHouseBotRequest{League: houseLeague, PlayerId: registered.GetPlayer().GetId()})
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return swarm.PlayLeagueAs(ctx, h.Operator.WithToken(token), swarm.Plan{
		Name: name, Strategies: []string{crew[role].strategy}, Bet: crew[role].bet,
		League: houseLeague, Standby: true, For: shift, Think: houseThink,
	})
}

func houseName(role, number int) string {
	if number == 0 {
		return crew[role].name
	}
	return fmt.Sprint(crew[role].name, " ", number+1)
}

func (h *House) warn(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		h.Logger.Warn("the house bots cannot play", "err", err)
	}
}
