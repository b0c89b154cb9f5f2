package simulation

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// world is one run. Only the test's goroutine touches it, while every other is blocked, but for what mu guards.
type world struct {
	t      *testing.T
	random *rand.Rand
	dir    string
	weather
	leaving  bool // whether players only finish their rounds and go
	hasMatch bool
	entries  map[string]int // how often each player has entered the league
	// tableChips is the chance that a new dealer plays for table chips. Between 0 and 1, stored tables change over.
	tableChips float64
	// deletion is the chance, at a quiet step, that a player deletes their account. One does at most.
	deletion float64

	books   *ledgerHost
	dealers []*dealer // all that ever ran; the last is the one that should
	seats   []*seat
	witness *witness

	parked []*call // whose callers wait
	late   []*call // whose callers have given up, or had their answer

	trace  []string
	counts map[string]int

	mu      sync.Mutex
	arrived []*call
}

// weather is the chance of each kind of fault. It differs by seed, since some bugs need calm between two faults.
type weather struct{ crash, journal, ledger float64 }

func newWorld(t *testing.T, seed uint64) *world {
	w := &world{t: t, random: rand.New(rand.NewPCG(seed, 0)), dir: t.TempDir(), counts: map[string]int{}}
	w.witness = newWitness(t, w.count)
	w.books = startLedger(t, w.dir)
	w.startDealer()
	return w
}

func (w *world) close() {
	w.killAll()
	for _, d := range w.dealers {
		d.close()
	}
	w.books.stop()
}

func (w *world) chooseWeather() {
	w.weather = weather{
		crash:   pick(w, 0, 0.005, 0.02, 0.05),
		journal: pick(w, 0, 0.02, 0.1),
		ledger:  pick(w, 0, 0.05, 0.3),
	}
}

func pick[T any](w *world, from ...T) T { return from[w.random.IntN(len(from))] }

func (w *world) chance(p float64) bool { return w.random.Float64() < p }

func (w *world) log(format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	w.trace = append(w.trace, line)
	if *onlySeed != 0 {
		w.t.Log(line)
	}
}

func (w *world) count(what string) {
	w.counts[what]++
	w.log("%s", what)
}

// step lets one thing happen.
func (w *world) step() {
	switch {
	case w.chance(w.crash):
		w.disturb()
	case w.resolveTake():
	case len(w.late) > 0 && w.chance(0.1):
		w.runLate(w.random.IntN(len(w.late)))
	case len(w.parked) > 0 && w.chance(0.7):
		w.resolve(w.random.IntN(len(w.parked)))
	case w.chance(0.05):
		pick(w, w.living()...).recover()
	case w.deleteSomebody():
	case w.witness.deleted != "" && w.chance(0.1):
		pick(w, w.living()...).erase()
	case w.chance(0.06):
		time.Sleep(pick(w, clock/20, clock/20, clock/4, 2*clock))
	default:
		s := pick(w, w.seats...)
		for tries := 0; tries < 2 && s.waits(); tries++ {
			s = pick(w, w.seats...)
		}
		s.act()
	}
	w.settle()
}

func (w *world) disturb() {
	d := pick(w, w.living()...)
	switch fate := w.random.IntN(10); {
	case fate < 4:
		w.count("dealer crashed")
		d.kill()
	case fate < 6 && len(w.living()) < 3:
		w.count("dealer became a zombie")
		w.startDealer()
	case fate < 8:
		w.count("ledger restarted")
		w.books.restart()
	case w.takeWaits() >= 0:
	case fate == 8:
		w.count("dealer drained")
		go d.lobby.Drain(clock)
		w.startDealer()
	case w.chance(0.5):
		w.count("lease lapsed")
		d.lobby.Abandon()
	default:
		w.count("table closed")
		d.closeTable(pick(w, w.seats...).join.Table)
	}
	if w.current().dead.Load() {
		w.startDealer()
	}
}

// settle waits until nothing moves, and then takes in what has happened, in an order that no scheduler affects.
func (w *world) settle() {
	// An odd moment keeps any two tables' timers from falling due together.
	time.Sleep(time.Millisecond + time.Duration(w.random.IntN(1e6)))
	synctest.Wait()
	w.mu.Lock()
	arrived := w.arrived
	w.arrived = nil
	w.mu.Unlock()
	slices.SortStableFunc(arrived, compareCalls)
	w.parked = append(w.parked, arrived...)
	w.parked = slices.DeleteFunc(w.parked, func(c *call) bool {
		gaveUp := c.ctx.Err() != nil
		if gaveUp && w.chance(0.5) { // it was on the wire
			w.late = append(w.late, c)
		}
		return gaveUp
	})
	for _, s := range w.seats {
		s.listen()
	}
}

// idle lets time pass with no fault and no player, as the dealer's upkeep would.
func (w *world) idle(span time.Duration) {
	for end := time.Now().Add(span); time.Now().Before(end); {
		w.current().recover()
		w.answerAll()
		if w.witness.deleted != "" {
			w.current().erase()
			w.answerAll()
		}
		time.Sleep(clock / 2)
		w.answerAll()
	}
}

func (w *world) answerAll() {
	for w.settle(); len(w.parked) > 0; w.settle() {
		if !w.resolveTake() {
			w.resolve(0)
		}
	}
}

func (w *world) current() *dealer { return w.dealers[len(w.dealers)-1] }

func (w *world) living() []*dealer {
	return slices.DeleteFunc(slices.Clone(w.dealers), func(d *dealer) bool { return d.dead.Load() })
}

func (w *world) killAll() {
	for _, d := range w.living() {
		d.kill()
	}
	w.settle()
	w.deliverLate()
}
