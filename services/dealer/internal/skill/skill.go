// Package skill adds up the grades of the rounds played at seats that joined as `graded`, at practice or staked, and
// ranks players by them. A table adds to sums in memory, so it never waits for the database.
package skill

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const (
	// Interval is how often to call Store.
	Interval = time.Second

	// maxUnstored bounds the pairs of a player and rules in memory. A dealer reaches it only while its database is away.
	maxUnstored  = 250_000
	storeTimeout = 10 * time.Second
)

// Keeper takes in graded rounds, and answers GetSkill and ListLeaders.
type Keeper struct {
	store   store.Grades
	storing chan struct{} // a lock that can be waited for under a context

	mu       sync.Mutex
	unstored map[owner]*store.Grade
}

type owner struct{ playerID, rules string }

// New returns a Keeper. Call Store once more before the database closes.
func New(grades store.Grades) *Keeper {
	return &Keeper{store: grades, storing: make(chan struct{}, 1), unstored: map[owner]*store.Grade{}}
}

// storedName returns what grades are stored under: a Kind's Key without the name of its game.
func storedName(key string) string {
	_, rules, _ := strings.Cut(key, " ")
	return rules
}

// Add counts a finished round, under the rules with this Key.
func (k *Keeper) Add(playerID, key string, grade *dealerv1.Grade) {
	round := store.Grade{PlayerID: playerID, Rules: storedName(key), Rounds: 1, Decisions: int64(grade.Decisions), LostBets: grade.LostBets}
	for _, m := range grade.Mistakes {
		round.Mistakes = append(round.Mistakes, store.Mistake{Slip: store.SlipOf(m), Count: m.Count, LostBets: m.LostBets})
	}
	k.add(round)
}

func (k *Keeper) add(more store.Grade) {
	k.mu.Lock()
	defer k.mu.Unlock()
	who := owner{more.PlayerID, more.Rules}
	sums := k.unstored[who]
	if sums == nil {
		if len(k.unstored) == maxUnstored {
			return
		}
		sums = &store.Grade{PlayerID: more.PlayerID, Rules: more.Rules}
		k.unstored[who] = sums
	}
	sums.Rounds += more.Rounds
	sums.Decisions += more.Decisions
	sums.LostBets += more.LostBets
	for _, m := range more.Mistakes {
		if at := slices.IndexFunc(sums.Mistakes, func(kept store.Mistake) bool { return kept.Slip == m.Slip }); at < 0 {
			sums.Mistakes = append(sums.Mistakes, m)
		} else {
			sums.Mistakes[at].Count += m.Count
			sums.Mistakes[at].LostBets += m.LostBets
		}
	}
}

// Store returns once every round that was added before the call is in the database. After a failure it keeps the sums
// for the next call. If the failed write did happen they count twice, which leaves a rate as it was.
func (k *Keeper) Store(ctx context.Context) error {
	select {
	case k.storing <- struct{}{}:
		defer func() { <-k.storing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	var grades []store.Grade
	k.mu.Lock()
	for _, sums := range k.unstored {
		grades = append(grades, *sums)
	}
	clear(k.unstored)
	k.mu.Unlock()

	// The write holds everybody's rounds, so one caller who gives up must not cancel it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
	defer cancel()
	err := k.store.AddGrades(ctx, grades)
	if err != nil {
		for _, sums := range grades {
			k.add(sums)
		}
	}
	return err
}
