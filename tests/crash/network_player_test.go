//go:build unix

package crash

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// A player plays one seat on a connection of their own, and notes what a person there would know.
type player struct {
	name    string
	leaving atomic.Bool

	mu sync.Mutex
	experience
}

type experience struct {
	rounds, netCents, reconnects int64
	left                         bool

	betAt, paidBetAt time.Time   // of the last bet, and of the last that was paid
	paidAt           []time.Time // of each round
	askedAt          time.Time   // of a command that has had neither an answer nor a reason to wait
	longestSilence   time.Duration
	told             string // why the player waits now
}

func startPlayer(t *testing.T, server string, join *dealerv1.Join, think time.Duration) *player {
	t.Helper()
	p := &player{name: fmt.Sprintf("at %q by way of %s", join.Table, server)}
	session := register(t, server).Play(t.Context())
	seat := session.Join(join)
	var running sync.WaitGroup
	t.Cleanup(running.Wait)
	running.Go(func() {
		for !p.seen().left {
			event, err := session.Recv()
			if err == nil {
				err = p.note(event)
			}
			if err != nil {
				if t.Context().Err() == nil {
					t.Errorf("the player %s: %v", p.name, err)
				}
				return
			}
			switch prompt := event.GetPrompt(); {
			case prompt == nil:
			case prompt.GetBet() != nil && p.leaving.Load():
				session.Leave(seat)
			default:
				time.Sleep(think)
				session.Answer(event, p.answer(prompt))
			}
		}
	})
	return p
}

func (p *player) answer(prompt *dealerv1.Prompt) *dealerv1.Command {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.askedAt = time.Now()
	switch bet, actions := prompt.GetBet(), prompt.GetBlackjack().GetActions(); {
	case bet.GetCanRefill():
		return sdk.Refill()
	case bet != nil:
		p.betAt = p.askedAt
		return sdk.Bet(bet.MinCents)
	default: // so some rounds have a second stake
		return sdk.Blackjack(actions[prompt.TurnId%uint64(len(actions))])
	}
}

func (p *player) note(event *dealerv1.Event) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.askedAt.IsZero() {
		p.longestSilence, p.askedAt = max(p.longestSilence, time.Since(p.askedAt)), time.Time{}
	}
	switch kind := event.Kind.(type) {
	case *dealerv1.Event_Settled:
		result := kind.Settled.Result
		p.rounds, p.netCents = p.rounds+1, p.netCents+result.PayoutCents-result.StakedCents
		p.paidBetAt, p.paidAt = p.betAt, append(p.paidAt, time.Now())
	case *dealerv1.Event_Snapshot:
		p.told = ""
	case *dealerv1.Event_Pause:
		p.told = kind.Pause.Message
	case *dealerv1.Event_Refusal:
		return fmt.Errorf("refused: %v", kind.Refusal)
	case *dealerv1.Event_Detached:
		p.told, p.left = kind.Detached.Message, !kind.Detached.Rejoin
		if p.told == "" || p.left && kind.Detached.Reason != dealerv1.Reason_REASON_LEFT {
			return fmt.Errorf("detached: %v", kind.Detached)
		} else if !p.left {
			p.reconnects++
		}
	}
	return nil
}

func (p *player) seen() experience {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.experience
}

func (p *player) wasTold(words string) bool { return strings.Contains(p.seen().told, words) }

// resumedAfter returns how long after a moment the player was next paid.
func (p *player) resumedAfter(moment time.Time) time.Duration {
	paidAt := p.seen().paidAt
	next, _ := slices.BinarySearchFunc(paidAt, moment, time.Time.Compare)
	return paidAt[next].Sub(moment)
}

func (p *player) String() string {
	seen := p.seen()
	return fmt.Sprintf("%s: last paid for a bet of %s, awaits an answer: %t, told %q\n",
		p.name, seen.paidBetAt.Format(time.TimeOnly), !seen.askedAt.IsZero(), seen.told)
}
