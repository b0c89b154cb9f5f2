package upgrade

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// visit is what a player, a bot and an operator do at a dealer, and what does not depend on the shuffle.
var visit = []step{
	{"play --name ann --cards 5s,Td,6h,7c,9d", "bet 10\nhit\nstand\n", fields{"rounds": 1.0, "net": 10.0, "refused": 0.0}},
	{"play --name ann --rules plain", "bet 5\nstand\n", fields{"rounds": 1.0}},
	{"bot --name ann --rounds 30 --rules vegas --set decks=2 --strategy hilo --grade", "", fields{"rounds": 30.0, "errors": 0.0}},
	{"bot --name ann --rounds 2 --table lounge --rules european", "", fields{"rounds": 2.0, "errors": 0.0}},
	{"bot --name ann --rounds 2 --game ladder --strategy greedy", "", fields{"rounds": 2.0, "errors": 0.0}},
	{"history --name ann", "", fields{}},
	{"tables --name ann", "", fields{}},
	{"leaders --name ann", "", fields{}},
	{"verify --name ann", "", fields{"rounds": 35.0, "failed": 0.0, "missing_rounds": 0.0}},
}

// stage is a dealer and a ledger on one data folder, and a client with a folder of its own.
type stage struct {
	*testing.T
	data, client string
	services     []*testbin.Service
}

func newStage(t *testing.T) *stage {
	t.Helper()
	t.Parallel()
	return &stage{T: t, data: t.TempDir(), client: t.TempDir()}
}

// serve kills the services that are running, and starts these on their data.
func (s *stage) serve(dealer, ledger testbin.Binary) {
	for _, service := range s.services {
		service.Kill()
	}
	l := ledger.Start(s, "ledger", "--listen", "127.0.0.1:0", "--data", s.data)
	s.services = []*testbin.Service{dealer.Start(s, "dealer", "--listen", "127.0.0.1:0", "--data", s.data, "--ledger", l.Addr), l}
}

func (s *stage) play(client testbin.Binary, steps ...step) (results []any) {
	s.Helper()
	for _, step := range steps {
		step.Args += " --server " + s.services[0].Addr
		results = append(results, step.check(s.T, client, s.client))
	}
	return results
}

func (s *stage) audit(client testbin.Binary, settled float64) {
	s.Helper()
	step{Args: "audit --ledger " + s.services[1].Addr, Want: fields{"ok": true, "open_wagers": 0.0, "settled_wagers": settled}}.check(s.T, client, s.data)
}

func TestTheReleaseAndTodayPlayTogether(t *testing.T) {
	builds := map[string]testbin.Binary{"released": testbin.Released(t), "today's": testbin.Current(t)}
	for _, mix := range [][3]string{
		{"released", "today's", "today's"}, {"today's", "released", "released"},
		{"today's", "released", "today's"}, {"released", "today's", "released"}, // halfway through an upgrade
	} {
		t.Run(fmt.Sprintf("%s client, %s dealer, %s ledger", mix[0], mix[1], mix[2]), func(t *testing.T) {
			s, client := newStage(t), builds[mix[0]]
			s.serve(builds[mix[1]], builds[mix[2]])
			s.play(client, visit...)
			step{Args: "admin grant ann 5", Want: fields{}}.check(t, client, s.data)
			s.audit(client, 35)
		})
	}

	t.Run("today's opens what the release stored", func(t *testing.T) {
		s, released, today := newStage(t), builds["released"], builds["today's"]
		s.serve(released, released)
		s.play(released, visit...)
		backup := filepath.Join(t.TempDir(), "backup")
		released.Run(t, "", "backup", backup, "--data", s.data)

		// Every field that the release prints of this player, today's prints the same.
		looks := []step{{Args: "play --name ann"}, {Args: "history --name ann"}, {Args: "verify --name ann"}, {Args: "leaders --name ann"}}
		for i := range looks {
			looks[i].Want = fields{}
		}
		for i, printed := range s.play(released, looks...) {
			looks[i].Want = printed
		}
		s.serve(today, today)
		s.play(today, looks...)
		s.play(today, step{Args: "bot --name ann --rounds 5", Want: fields{"rounds": 5.0, "errors": 0.0}})
		s.audit(today, 40)

		s.data = t.TempDir()
		today.Run(t, "", "restore", backup, "--data", s.data)
		s.serve(today, today)
		s.play(today, looks[:2]...)
		s.audit(today, 35)
	})
}

func TestEveryReleasedCommandAndFlagIsStillThere(t *testing.T) {
	released, today := testbin.Released(t), testbin.Current(t)
	// Shell completion lists the commands under one, each as NAME<tab>HELP.
	commands := func(command []string) (names []string) {
		for line := range strings.Lines(released.Run(t, "", slices.Concat([]string{"__complete"}, command, []string{""})...)) {
			if name, _, described := strings.Cut(line, "\t"); described && !strings.HasPrefix(name, "-") {
				names = append(names, name)
			}
		}
		return names
	}
	// Flags come from the help, since completion offers only the required ones of a command that has any.
	listedFlag := regexp.MustCompile(`(?m)^  (?:(-\w),|   ) (--[\w-]+)`)
	flagsOf := func(binary testbin.Binary, command []string) (names []string) {
		for _, found := range listedFlag.FindAllStringSubmatch(binary.Run(t, "", append(slices.Clone(command), "--help")...), -1) {
			names = append(names, found[1:]...)
		}
		return slices.DeleteFunc(names, func(name string) bool { return name == "" })
	}
	flags := 0
	for queue := [][]string{nil}; len(queue) > 0; queue = queue[1:] {
		command := queue[0]
		kept := flagsOf(today, command)
		for _, flag := range flagsOf(released, command) {
			if flags++; !slices.Contains(kept, flag) {
				t.Errorf("feltwire %s has lost %s", strings.Join(command, " "), flag)
			}
		}
		for _, name := range commands(command) {
			if name != "help" && name != "completion" {
				queue = append(queue, append(slices.Clone(command), name))
			}
		}
	}
	if flags < 300 {
		t.Errorf("found only %d flags", flags)
	}
}
