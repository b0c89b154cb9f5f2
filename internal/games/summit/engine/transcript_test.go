package engine

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/games/keys"
)

var update = flag.Bool("update", false, "rewrite the answers in the transcripts; read the difference before you keep it")

// A transcript is a title, set-up lines, and the player's lines after `>`. Indented lines are what the game must answer.
// A blank line parts two transcripts. Those of jokers.txt hold the joker that they are named for, and those of
// bosses.txt start at that boss.
func transcripts(t *testing.T, name string, prepare func(title string, r *Rules)) (titles []string) {
	path := "testdata/" + name + ".txt"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for want := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n\n") {
		title := strings.TrimPrefix(strings.SplitN(want, "\n", 2)[0], "# ")
		rules := Standard()
		prepare(title, &rules)
		got := perform(t, rules, want)
		if got != want && !*update {
			t.Errorf("%s wants\n%s\n\nbut got\n%s", path, want, got)
		}
		all, titles = append(all, got), append(titles, title)
	}
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return titles
}

func TestEveryJoker(t *testing.T) {
	titles := transcripts(t, "jokers", func(title string, r *Rules) { r.StartJokers = []string{title} })
	for _, joker := range BuiltIn().Jokers {
		if !slices.Contains(titles, joker.Name) {
			t.Errorf("%s has no transcript", joker.Name)
		}
	}
}

func TestEveryBoss(t *testing.T) {
	titles := transcripts(t, "bosses", func(title string, r *Rules) {
		content, boss := *r.Content, *r.Content.Boss(title)
		boss.FromStage, content.Bosses, r.Content = 1, []*Boss{&boss}, &content
	})
	for _, boss := range BuiltIn().Bosses {
		if !slices.Contains(titles, boss.Name) {
			t.Errorf("%s has no transcript", boss.Name)
		}
	}
}

func TestRuns(t *testing.T) { transcripts(t, "runs", func(string, *Rules) {}) }

func perform(t *testing.T, rules Rules, transcript string) string {
	rules.Targets, rules.ReturnsPct = []int64{10_000, 20_000}, []int{0, 50, 300}
	var g *Game
	var out []string
	for line := range strings.SplitSeq(transcript, "\n") {
		word, rest, _ := strings.Cut(line, " ")
		if word == "" {
			continue
		}
		out = append(out, line)
		if word == "rule" {
			key, value, _ := strings.Cut(rest, "=")
			check(t, rules.Set(key, value))
		}
		if word == "#" || word == "rule" {
			continue
		}
		if g == nil {
			check(t, rules.Validate())
			if g = New(rules, nil); len(rules.Content.Bosses) == 1 {
				g.opening.Rung, g.opening.Cleared = RungsPerStage, RungsPerStage-1
			}
			g.Start(1, 1000)
		}
		if word == ">" {
			out = append(out, answer(t, g, rest)...)
		} else {
			out = append(out, arrange(t, g.State(), word, rest)...)
		}
	}
	return strings.Join(out, "\n")
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func cardsOf(t testing.TB, text string) []Card {
	list, err := ParseCards(text)
	check(t, err)
	slices.SortFunc(list, DisplayOrder)
	return list
}

// arrange sets a part of the state, so that no transcript depends on a shuffle, or shows a part.
func arrange(t *testing.T, s *State, word, rest string) []string {
	charm := func(name string) *Charm { return find(BuiltIn().Charms, name, func(c *Charm) string { return c.Name }) }
	switch word {
	case "hand":
		s.Hand = cardsOf(t, rest)
	case "charm":
		s.Charms = append(s.Charms, charm(rest))
	case "level":
		hand, err := ParseHand(rest)
		check(t, err)
		s.Raised[hand]++
	case "shop":
		s.Phase, s.Offers, s.Hand = Shopping, nil, nil
		for name := range strings.SplitSeq(rest, ",") {
			level, _ := ParseHand(name)
			s.Offers = append(s.Offers, Offer{Joker: BuiltIn().Joker(name), Charm: charm(name), Level: level})
		}
	case "points":
		check(t, keys.ParseNumber(&s.Points, rest))
	case "?":
		return []string{fmt.Sprintf("  target %d, %d in hand, %d plays, %d discards, %d in the deck, %d coins",
			s.Target(s.Rung), len(s.Hand), s.Plays, s.Discards, len(s.Deck), s.Coins)}
	default:
		t.Fatalf("a transcript has no line %q", word)
	}
	return nil
}

func answer(t *testing.T, g *Game, line string) (lines []string) {
	move, err := ParseMove(line)
	check(t, err)
	s := g.State()
	if refused := s.Check(move); refused != nil {
		return []string{"  refused: " + refused.Error()}
	}
	before := s.Scorer
	before.Jokers = slices.Clone(s.Jokers)
	g.Apply(move)
	var told []string
	for _, step := range g.Steps() {
		var fired []string
		for _, f := range step.Firings {
			if name := before.NameOf(f, step.Scored.Hand); f.Source == FromHand {
				fired = append(fired, fmt.Sprintf("%s %d x %s", name, f.Chips, f.Mult))
			} else if f.Source == FromCard {
				fired = append(fired, name)
			} else {
				fired = append(fired, "["+strings.TrimSpace(name+" "+f.Effect.String())+"]")
			}
		}
		if len(fired) > 0 {
			lines = append(lines, fmt.Sprintf("  %s = %d x %s = %d", strings.Join(fired, " "), step.Scored.Chips, step.Scored.Mult, step.Scored.Score))
		}
		if text := tell(g, step); text != "" {
			told = append(told, text)
		}
	}
	if len(told) > 0 {
		lines = append(lines, "  "+strings.Join(told, "; "))
	}
	return lines
}

func tell(g *Game, step Step) string {
	text := map[StepKind]string{RungCleared: "cleared", PlaysPaid: "plays", InterestPaid: "interest", JokerSpent: step.Name + " is gone", RunWon: "won"}[step.Kind]
	switch {
	case step.Kind == RunOver:
		return fmt.Sprint("over, pays ", g.Payout())
	case step.Kind == RungStarted:
		return fmt.Sprintf("rung %d, target %d", step.Rung, step.Target)
	case step.Move.Action == Use:
		return fmt.Sprintf("%s makes %v", step.Name, step.Cards)
	case step.Coins != 0:
		return strings.TrimSpace(fmt.Sprintf("%s%s %+d coins", text, step.Name, step.Coins))
	}
	return text
}
