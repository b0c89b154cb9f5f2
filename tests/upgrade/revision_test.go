package upgrade

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// tooNew runs a command that must fail, and say what to do about it.
func (s *stage) tooNew(client testbin.Binary, args string) {
	s.Helper()
	cmd := exec.CommandContext(s.Context(), string(client), append(strings.Fields(args), "--server", s.services[0].Addr, "--data", s.client)...)
	cmd.Stdin = strings.NewReader("bet 1\n")
	if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), "too new, upgrade") || strings.Contains(string(out), "FAILED") {
		s.Errorf("%s ended with %v, and said\n%s", args, err, out)
	}
}

func TestAReleasedClientPlaysTheFirstKeysAndIsToldOfLaterOnes(t *testing.T) {
	s, released, today := newStage(t), testbin.Released(t), testbin.Current(t)
	s.serve(today, today)
	s.play(today,
		step{"bot --name host --rounds 1 --table shore --rules atlantic-city", "", fields{"rounds": 1.0}},
		step{"play --name host --table charlie --set charlie=5", "", fields{"rounds": 0.0}},
		step{"bot --name host --rounds 1 --table peak --game summit --strategy greedy", "", fields{"rounds": 1.0}})
	s.play(released,
		step{"bot --name ann --rounds 20 --table shore", "", fields{"rounds": 20.0, "errors": 0.0}},
		step{"verify --name ann", "", fields{"rounds": 20.0, "failed": 0.0, "pending": 0.0}},
		step{"tables --name ann", "", fields{}})
	for _, command := range []string{"play", "watch", "bot --rounds 1"} {
		s.tooNew(released, command+" --name ann --table charlie")
		s.tooNew(released, command+" --name ann --table peak")
	}

	for name, rules := range map[string]string{"bo": "--rules side-bets --side pairs", "cy": "--game summit --strategy greedy"} {
		s.play(today,
			step{"bot --rounds 1 --name " + name + " " + rules, "", fields{"rounds": 1.0}},
			step{"verify --name " + name, "", fields{"rounds": 1.0, "failed": 0.0}})
		s.tooNew(released, "verify --name "+name)
	}
}

func TestAReleasedDealerDealsTheFirstKeysAndRefusesLaterOnes(t *testing.T) {
	s, released, today := newStage(t), testbin.Released(t), testbin.Current(t)
	s.serve(released, released)
	s.play(today, step{"play --rules atlantic-city --cards T,T,6,9", "bet 10\nsurrender\n", fields{"rounds": 1.0, "net": -5.0}})
	for _, rules := range []string{"--set charlie=5", "--set penetration=0.95", "--rules macau", "--rules side-bets --table t", "--game summit", "--game summit --table t"} {
		s.tooNew(today, "play "+rules)
	}
	s.tooNew(today, "leaders --set dealer_22=push")
}
