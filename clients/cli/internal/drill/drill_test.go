package drill

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/narration/text"
)

func start(t *testing.T, book Book, topic quiz.Topic) *Session {
	words, _ := text.New("en")
	session, err := Start(words, book, Options{Topic: topic, Rules: blackjack.Classic(), Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func TestMistakesAtTheTableComeUpMoreOften(t *testing.T) {
	book := Book{Data: t.TempDir()}
	asked := func() (count int) {
		session := start(t, book, quiz.Strategy)
		for seed := range uint64(1000) {
			session.spell.Seed = seed
			if session.Next(); strings.HasPrefix(session.Question.Text, "Soft 18 against 9") {
				count++
			}
		}
		return count
	}
	before := asked()
	mistake := coach.Mistake{Slip: strategy.Slip{Hand: "soft 18", Upcard: 9}, Count: 1}
	if err := book.Note(&coach.Report{Costliest: []coach.Mistake{mistake}}); err != nil {
		t.Fatal(err)
	}
	if after := asked(); before > 12 || after < 55 {
		t.Errorf("asked %d times in 1,000 before the mistake, and %d after", before, after)
	}
}

func TestAHabitIsDrilledUntilItIsLearnt(t *testing.T) {
	words, _ := text.New("en")
	session, err := Start(words, Book{Data: t.TempDir()}, Options{Rules: blackjack.Classic(), Hand: "hard 14 v 10"})
	if err != nil {
		t.Fatal(err)
	}
	answer := func(play, want string) {
		t.Helper()
		verdict, _ := session.Answer(play)
		if told := verdict.Text + " " + session.Lesson(); !regexp.MustCompile(want).MatchString(told) {
			t.Fatalf("got %q, want %s", told, want)
		}
		session.Next()
	}
	answer("hit", `^Right\. Hard 14 against 10: Hit\. .*: 5 more right answers to go`)
	answer("hit", `^Right\. .*: 5 more`)
	answer("stand", `^No\. Hard 14 against 10: Hit, not Stand\. That costs .*: 6 more`)
	for range 11 {
		answer("hit", `^Right\. .* to go\.$`)
	}
	answer("hit", `You have learnt that hand`)
}

func TestKeepingTheCountRaisesTheLevel(t *testing.T) {
	session, running := start(t, Book{Data: t.TempDir()}, quiz.Running), 0
	for range 30 {
		answer := "99"
		for _, card := range session.Question.Cards {
			if rank := card.Rank(); rank >= 2 && rank <= 6 {
				running++
			} else if rank == cards.Ace || rank >= cards.Ten {
				running--
			}
		}
		var decks float64
		if _, err := fmt.Sscanf(session.Question.Text, "Decks left: about %g", &decks); err == nil {
			answer = fmt.Sprint(int(float64(running) / decks))
		} else if len(session.Question.Cards) > 0 {
			answer = fmt.Sprint(running)
		}
		if verdict, _ := session.Answer(answer); session.Streak == 0 {
			t.Fatalf("%s %s: %s", session.Question.Text, answer, verdict.Text)
		}
		session.Next()
	}
	if shown := len(session.Question.Cards); shown != 9 {
		t.Errorf("%d cards at once, want 9", shown)
	}
}

func TestEveryDrillIsWordedAndScoredApart(t *testing.T) {
	words, _ := text.New("en")
	omega, _ := count.Find("omega2")
	ko, _ := count.Find("ko")
	book := Book{Data: t.TempDir()}
	for _, c := range []struct {
		topic           quiz.Topic
		counting        strategy.Options
		answers, wanted string
	}{
		{quiz.Running, strategy.Options{System: &ko, Method: count.Method{Estimate: count.NoEstimate}}, "99", `^KO: 2 3 4 5 6 7 = \+1, 10 J Q K A = -1 .* starts at -20\. .* No\. From -20, `},
		{quiz.TrueCount, strategy.Options{System: &ko}, "99", `round down.* Running count: .* Decks left: .* First take \+4 off .* No\. \S+ less \S+ divided by`},
		{quiz.Indexes, strategy.Options{Indexes: &index.Set{Plays: []index.Play{{Upcard: 1, Index: 3, AtOrAbove: blackjack.Insure, Below: blackjack.Decline}}}}, "y",
			`Insurance against A, at a count of \+[1-4]\. .* Insure from \+3, and Decline below`},
		{quiz.Bets, strategy.Options{System: &omega, Method: count.Method{AceSide: true}, Spread: count.Spread{Least: 5, Most: 5}}, "5", `Aces seen: \d+\. .* Right\. .* your ramp bets 5\.$`},
	} {
		session, err := Start(words, book, Options{Topic: c.topic, Counting: c.counting, Rules: blackjack.Classic()})
		if err != nil {
			t.Fatal(err)
		}
		verdict, _ := session.Answer(c.answers)
		if told := session.Lesson() + " " + session.Question.Text + " " + verdict.Text; !regexp.MustCompile(c.wanted).MatchString(told) || session.Summary().Fields["asked_ever"] != 1 {
			t.Errorf("%v: %s %v", c.topic, told, session.Summary())
		}
	}
}

func TestDamagedProgressIsNamedAndKept(t *testing.T) {
	book := Book{Data: t.TempDir()}
	path := filepath.Join(book.Data, "drills.json")
	if err := os.WriteFile(path, []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := book.update(func(*quiz.Progress) {})
	if kept, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), path) || string(kept) != "{" {
		t.Errorf("error %v, file %q", err, kept)
	}
}
