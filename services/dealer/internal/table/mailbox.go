package table

import (
	"errors"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

const (
	// MaxWaitingCommands bounds one seat's commands that are not yet handled.
	MaxWaitingCommands = 16
	maxWaitingCalls    = 1024
)

// ErrBacklog refuses a command past MaxWaitingCommands.
var ErrBacklog = refusal.Limit("this seat has %d commands waiting, which is its limit", MaxWaitingCommands)

// A message is a seat's command, or else a job.
type message struct {
	link    *Link
	command *dealerv1.Command
	sent    time.Time

	job   func() error // a *refusal.Error goes to reply, and any other error ends the table
	reply chan<- error // nil if nobody waits
	// patient jobs keep their place while the ledger is away. The others are refused, so that their callers learn why.
	patient bool
}

// mailbox queues messages. No goroutine waits on it: whoever posts to an idle table starts one, which ends when the
// queue is empty.
type mailbox struct {
	mu      sync.Mutex
	queue   []message
	running bool
	ended   bool
}

// Submit queues a seat's command, and never waits.
func (t *Table) Submit(link *Link, command *dealerv1.Command) error {
	if link.waiting.Add(1) > MaxWaitingCommands {
		link.waiting.Add(-1)
		return ErrBacklog
	}
	t.post(message{link: link, command: command, sent: time.Now()})
	return nil
}

// Evict is a Leave that no backlog of the seat's own commands can turn away.
func (t *Table) Evict(link *Link) {
	link.waiting.Add(1)
	t.post(message{link: link, command: &dealerv1.Command{Kind: &dealerv1.Command_Leave{Leave: &dealerv1.Leave{}}}, sent: time.Now()})
}

func (t *Table) call(job func() error) error { return t.await(message{job: job}) }

func (t *Table) await(m message) error {
	reply := make(chan error, 1)
	m.reply = reply
	t.post(m)
	return <-reply
}

func (t *Table) post(m message) {
	t.mu.Lock()
	switch {
	case t.ended:
		t.mu.Unlock()
		m.answer(ErrEnded)
		return
	case m.impatient() && len(t.queue) >= maxWaitingCalls:
		t.mu.Unlock()
		m.answer(refusal.Limit("the table has %d calls waiting", maxWaitingCalls))
		return
	}
	t.queue = append(t.queue, m)
	idle := !t.running
	t.running = true
	t.mu.Unlock()
	switch {
	case !idle:
	case t.cfg.Inline:
		t.run()
	default:
		go t.run()
	}
}

func (m message) impatient() bool { return m.reply != nil && !m.patient }

func (m message) answer(err error) {
	if m.reply != nil {
		m.reply <- err
	}
}

func (t *Table) run() {
	for {
		m, ok := t.next()
		if !ok {
			return
		}
		err := t.handle(m)
		if err != nil && !errors.As(err, new(*refusal.Error)) {
			why := Explain(err)
			t.end(err, why)
			err = why
		}
		m.answer(err)
	}
}

func (t *Table) next() (message, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.queue) == 0 {
		t.running = false
		return message{}, false
	}
	m := t.queue[0]
	t.queue = slices.Delete(t.queue, 0, 1)
	return m, true
}

func (t *Table) handle(m message) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = faultf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if m.job != nil {
		err = m.job()
	} else {
		m.link.waiting.Add(-1)
		err = t.obey(m.link, m.command)
		t.cfg.Meter.Command(m.sent)
	}
	if !t.ended { // only this goroutine sets it
		t.arm()
	}
	return err
}

// turnAway refuses the calls that are waiting behind a table that waits itself.
func (t *Table) turnAway(why error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.queue = slices.DeleteFunc(t.queue, func(m message) bool {
		if m.impatient() {
			m.answer(why)
		}
		return m.impatient()
	})
}

func (t *Table) shut() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.ended = true
	for _, m := range t.queue {
		m.answer(ErrEnded)
	}
	t.queue = nil
}
