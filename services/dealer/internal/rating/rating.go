// Package rating rates the players of a league's matches.
//
// The method is the Bradley-Terry model with full pairing, Algorithm 1 in Ruby C. Weng and Chih-Jen Lin, "A Bayesian
// Approximation Method for Online Ranking", JMLR 12 (2011). A player's skill is a normal distribution, and a match is a
// comparison of each pair of its players.
//
// That method trusts every opponent to try. These rules are added, so that a second account cannot lift a player to the top:
//   - The net points that one opponent can give are capped, and a win beyond the cap is no evidence of skill.
//     A house bot always tries, so wins against it are not capped.
//   - The cap is lower for a win by forfeit. A forfeit is a loss to everybody, even to another forfeit.
//   - A deviation stays wide while most of a player's results are against one opponent.
package rating

import (
	"hash/fnv"
	"math"
	"slices"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// These are in rating points.
const (
	startMean, startDeviation = 1600, 200
	// luck is the paper's beta, the spread of one match's performance. Blackjack has much of it.
	luck = 200
	// minDeviation lets a veteran's rating follow a change in their skill.
	minDeviation = 30
	// loneRivalDeviation is the least deviation of a player who has had only one opponent.
	loneRivalDeviation = 180

	maxTaken, maxTakenByForfeit = 60, 20
)

const (
	// A rating is this many deviations below the mean, so that a lucky newcomer does not lead.
	caution = 3
	// minShrink is the paper's kappa, which keeps a variance positive.
	minShrink = 1e-4
	maxRivals = 48
)

// NewMember returns the record of a player who has not played.
func NewMember() *stored.Member { return &stored.Member{Mean: startMean, Deviation: startDeviation} }

// Of returns the rating that a member is shown and ranked by.
func Of(m *stored.Member) *dealerv1.Rating {
	return &dealerv1.Rating{Value: m.Mean - caution*m.Deviation, Deviation: m.Deviation}
}

// Recall returns a record that has a rating, for an opponent whose own record is gone.
func Recall(r *dealerv1.Rating) *stored.Member {
	return &stored.Member{Mean: r.GetValue() + caution*r.GetDeviation(), Deviation: r.GetDeviation()}
}

// Finisher is one player of a finished match.
type Finisher struct {
	*stored.Member
	ID        string
	Place     int // a lower one is better, and equal ones tie
	Forfeited bool
}

// Update changes each finisher's mean, deviation and rivals.
func Update(finishers []Finisher) {
	means, deviations := make([]float64, len(finishers)), make([]float64, len(finishers))
	for i, f := range finishers {
		var gain, evidence float64
		for j, opponent := range finishers {
			if i != j {
				g, e := f.compare(opponent)
				gain, evidence = gain+g, evidence+e
			}
		}
		means[i] = f.Mean + gain
		deviations[i] = max(f.Deviation*math.Sqrt(max(1-evidence, minShrink)), min(f.Deviation, f.leastDeviation()))
	}
	for i, f := range finishers {
		f.Mean, f.Deviation = means[i], deviations[i]
	}
}

// compare returns what one opponent adds to the paper's sums Omega and Delta, and notes the meeting.
func (f Finisher) compare(opponent Finisher) (gain, evidence float64) {
	spread := math.Sqrt(f.Deviation*f.Deviation + opponent.Deviation*opponent.Deviation + 2*luck*luck)
	expected := 1 / (1 + math.Exp((opponent.Mean-f.Mean)/spread))
	gain = f.Deviation * f.Deviation / spread * (f.score(opponent) - expected)
	if !f.Forfeited { // Otherwise a narrower deviation could raise a leaver's rating.
		share := f.Deviation / spread
		evidence = share * share * share * expected * (1 - expected)
	}

	rival, limit := f.meet(opponent.ID), float64(maxTaken)
	if opponent.Forfeited {
		limit = maxTakenByForfeit
	} else if opponent.House {
		limit = math.Inf(1)
	}
	if room := max(0, limit-float64(rival.Taken)); gain > room {
		gain, evidence = room, evidence*room/gain
	}
	rival.Taken += float32(gain)
	return gain, evidence
}

func (f Finisher) score(opponent Finisher) float64 {
	switch {
	case f.Forfeited || f.Place > opponent.Place:
		return 0
	case f.Place == opponent.Place:
		return 0.5
	default:
		return 1
	}
}

// meet moves an opponent to the end of the rivals. If the list is full, it forgets whichever of the older half has given least.
func (f Finisher) meet(opponentID string) *stored.Rival {
	hash := fnv.New64a()
	hash.Write([]byte(opponentID))
	rival := &stored.Rival{Key: hash.Sum64()}
	at := slices.IndexFunc(f.Rivals, func(r *stored.Rival) bool { return r.Key == rival.Key })
	if at >= 0 {
		rival = f.Rivals[at]
	} else if len(f.Rivals) >= maxRivals {
		at = 0
		for i, r := range f.Rivals[:maxRivals/2] {
			if r.Taken < f.Rivals[at].Taken {
				at = i
			}
		}
	}
	if at >= 0 {
		f.Rivals = slices.Delete(f.Rivals, at, at+1)
	}
	rival.Meetings++
	f.Rivals = append(f.Rivals, rival)
	return rival
}

// leastDeviation grows with the square of the share of the member's meetings that their most frequent opponent has.
func (f Finisher) leastDeviation() float64 {
	var most, all int64
	for _, r := range f.Rivals {
		most, all = max(most, r.Meetings), all+r.Meetings
	}
	share := float64(most) / float64(max(all, 1))
	return max(minDeviation, loneRivalDeviation*share*share)
}
