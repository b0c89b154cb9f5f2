package swarm

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
)

const (
	mistakesShown = 5
	gradesAtOnce  = 64
)

// Skill is the dealer's grade of the decisions made in one run.
type Skill struct {
	Rounds      int64     `json:"rounds"`
	Decisions   int64     `json:"decisions"`
	Mistakes    int64     `json:"mistakes"`
	AccuracyPct float64   `json:"accuracy_pct"`
	LostPer100  float64   `json:"lost_bets_per_100_rounds"`
	Costliest   []Mistake `json:"costliest"`
}

// Mistake is one wrong answer to one situation, and all that it cost.
type Mistake struct {
	situation
	Count    int64   `json:"count"`
	LostBets float64 `json:"lost_bets"`
}

type situation struct {
	Hand   string `json:"hand"`
	Upcard string `json:"upcard"`
	Played string `json:"played"`
	Best   string `json:"best"`
}

// record is some players' grades, added up. The dealer's grades span a player's life, so a run's is the difference of two.
type record struct {
	rounds, decisions, mistakes int64
	lostBets                    float64
	kinds                       map[situation]Mistake
}

func (r *record) add(grade *dealerv1.GetSkillResponse, sign int64) {
	skill := grade.GetSkill()
	r.rounds += sign * skill.GetRounds()
	r.decisions += sign * skill.GetDecisions()
	r.mistakes += sign * skill.GetMistakes()
	r.lostBets += float64(sign*skill.GetRounds()) * skill.GetLostBetsPer_100Rounds() / 100
	for _, m := range grade.GetMistakes() {
		slip := blackjackwire.ParseMistake(m).Slip
		key := situation{slip.Hand, columnName(slip.Upcard), actionName(m.GetPlayed()), actionName(m.GetBest())}
		sofar := r.kinds[key]
		r.kinds[key] = Mistake{key, sofar.Count + sign*m.GetCount(), sofar.LostBets + float64(sign)*m.GetLostBets()}
	}
}

// columnName is a chart's label for a column, but for a ten, which is "T" here.
func columnName(upcard int) string {
	if upcard == int(cards.Ten) {
		return cards.Ten.String()
	}
	return chart.Column(upcard)
}

func actionName(action blackjackv1.Action) string {
	return strings.ToLower(strings.TrimPrefix(action.String(), "ACTION_"))
}

// AccuracyPct is the share of decisions that were the best.
func AccuracyPct(decisions, mistakes int64) float64 {
	return 100 - 100*float64(mistakes)/float64(max(1, decisions))
}

func (r *record) skill() *Skill {
	skill := &Skill{Rounds: r.rounds, Decisions: r.decisions, Mistakes: r.mistakes, AccuracyPct: AccuracyPct(r.decisions, r.mistakes), Costliest: []Mistake{}}
	if r.mistakes > 0 {
		skill.LostPer100 = 100 * r.lostBets / float64(max(1, r.rounds))
	}
	for _, mistake := range r.kinds {
		if mistake.Count > 0 {
			skill.Costliest = append(skill.Costliest, mistake)
		}
	}
	slices.SortFunc(skill.Costliest, func(a, b Mistake) int {
		return cmp.Or(cmp.Compare(b.LostBets, a.LostBets), cmp.Compare(fmt.Sprint(a.situation), fmt.Sprint(b.situation)))
	})
	skill.Costliest = skill.Costliest[:min(len(skill.Costliest), mistakesShown)]
	return skill
}

// grade asks for the bot's lifetime grade under the rules of its table.
func (b *bot) grade(ctx context.Context) (*dealerv1.GetSkillResponse, error) {
	grade, err := b.client.Dealer().GetSkill(ctx, &dealerv1.GetSkillRequest{Rules: b.rules.GetBlackjack()})
	if err != nil {
		return nil, fmt.Errorf("%s's grade: %w", b.name, err)
	}
	return grade, nil
}

// skill returns the grade of what the team has played in this run.
func (t *team) skill(ctx context.Context) (*Skill, error) {
	grades := make([]*dealerv1.GetSkillResponse, len(t.bots))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(gradesAtOnce)
	for i, b := range t.bots {
		if b.formerGrade != nil {
			group.Go(func() (err error) {
				grades[i], err = b.grade(ctx)
				return err
			})
		}
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	total := record{kinds: map[situation]Mistake{}}
	for i, b := range t.bots {
		total.add(grades[i], 1)
		total.add(b.formerGrade, -1)
	}
	return total.skill(), nil
}
