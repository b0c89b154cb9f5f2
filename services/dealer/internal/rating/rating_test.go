package rating

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

func newcomers(count int) []Finisher {
	players := make([]Finisher, count)
	for i := range players {
		players[i] = Finisher{Member: NewMember(), ID: fmt.Sprint("player", i), Place: i + 1}
	}
	return players
}

// play has the players finish in the order of their skills plus luck.
func play(random *rand.Rand, table []Finisher, skills map[string]float64) {
	shown := map[string]float64{}
	for _, f := range table {
		shown[f.ID] = skills[f.ID] + luck*random.NormFloat64()
	}
	for i := range table {
		table[i].Place = 1
		for _, other := range table {
			if shown[other.ID] > shown[table[i].ID] {
				table[i].Place++
			}
		}
	}
	Update(table)
}

// For two newcomers the paper's c is 400 and its p is 1/2, so the mean moves by 200²/400/2, and the variance falls by
// (200/400)³/4 of itself.
func TestTwoNewcomersFollowThePaper(t *testing.T) {
	players := newcomers(2)
	Update(players)
	for i, mean := range []float64{1650, 1550} {
		if got := players[i]; got.Mean != mean || math.Abs(got.Deviation-200*math.Sqrt(31.0/32)) > 1e-9 {
			t.Errorf("place %d has %v ± %v", i+1, got.Mean, got.Deviation)
		}
	}
}

func TestRatingsFindTheOrderOfSkill(t *testing.T) {
	for seed := range uint64(20) {
		random, players := rand.New(rand.NewPCG(seed, 0)), newcomers(3)
		skills := map[string]float64{"player0": 200, "player1": 0, "player2": -200}
		for range 200 {
			play(random, players, skills)
		}
		a, b, c := Of(players[0].Member), Of(players[1].Member), Of(players[2].Member)
		if a.Value <= b.Value || b.Value <= c.Value || a.Deviation > startDeviation/2 {
			t.Errorf("seed %d: %v, %v, %v", seed, a, b, c)
		}
	}
}

func TestASecondAccountLiftsNobodyToTheTop(t *testing.T) {
	for name, throw := range map[string]func(match int, farmer, dummy *Finisher){
		"it always loses":  func(int, *Finisher, *Finisher) {},
		"it always leaves": func(_ int, _, dummy *Finisher) { dummy.Forfeited = true },
		"they trade wins first": func(match int, farmer, dummy *Finisher) {
			if farmer.Place, dummy.Place = 1, 2; match < 500 && match%2 == 0 {
				farmer.Place = 3
			}
		},
	} {
		random, honest, pair := rand.New(rand.NewPCG(1, 0)), newcomers(6), newcomers(2)
		for range 40 {
			random.Shuffle(len(honest), func(i, j int) { honest[i], honest[j] = honest[j], honest[i] })
			play(random, honest[:3], nil)
		}
		for match := range 1000 {
			throw(match, &pair[0], &pair[1])
			Update(pair)
		}
		farmer := Of(pair[0].Member).Value
		if !slices.ContainsFunc(honest, func(f Finisher) bool { return Of(f.Member).Value > farmer }) || pair[0].Mean > startMean+maxTaken+0.01 {
			t.Errorf("if %s, the first account reaches %.0f", name, farmer)
		}
	}
}

func TestAForfeitAlwaysLowersARating(t *testing.T) {
	players := newcomers(3)
	players[0].Mean = 100
	for i := range players {
		players[i].Place, players[i].Forfeited = 1, true
	}
	before := []float64{Of(players[0].Member).Value, Of(players[1].Member).Value, Of(players[2].Member).Value}
	Update(players)
	for i, f := range players {
		if after := Of(f.Member).Value; after >= before[i] {
			t.Errorf("%s went from %v to %v", f.ID, before[i], after)
		}
	}
}

func TestMeetingManyOthersDoesNotResetTheCap(t *testing.T) {
	pair := newcomers(2)
	for match := range 500 {
		Update(pair)
		stranger := &stored.Member{Mean: pair[0].Mean, Deviation: minDeviation}
		Update([]Finisher{pair[0], {Member: stranger, ID: fmt.Sprint("stranger", match), Place: 1}})
	}
	if got := pair[0]; got.Mean > startMean+maxTaken+0.01 || len(got.Rivals) != maxRivals {
		t.Errorf("the mean is %v, with %d rivals kept", got.Mean, len(got.Rivals))
	}
}

func TestEveryWinAgainstAHouseBotCounts(t *testing.T) {
	pair := newcomers(2)
	pair[1].House = true
	for match := range 20 {
		before := pair[0].Mean
		if Update(pair); pair[0].Mean <= before {
			t.Fatalf("win %d gave nothing", match+1)
		}
	}
}
