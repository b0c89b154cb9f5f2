package stream

import (
	"context"
	"sync"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/bounded"
)

// An item weighs 1, unless it may be large.
const (
	bytesPerWeight   = 256
	maxQueued        = 1 << 16 // by weight
	maxPerMessage    = 1024
	maxMessageWeight = 2 << 20 / bytesPerWeight // half of what a client takes
)

// weighEvent measures only the kinds that can run to kilobytes, which spares a hand of blackjack the cost.
func weighEvent(event *dealerv1.Event) int {
	if event.GetSnapshot() == nil && event.GetMatch() == nil && event.GetPrompt().GetSummit() == nil && event.GetSteps().GetSummit() == nil {
		return 1
	}
	return 1 + proto.Size(event)/bytesPerWeight
}

// weighCommand keeps a relay's requests within what the other dealer decodes.
func weighCommand(command *dealerv1.Command) int {
	if command.GetJoin() == nil && command.GetRestart() == nil {
		return 1
	}
	return 1 + bounded.WeightOf(command)/bytesPerWeight
}

// A pump queues items for one gRPC stream, and sends whatever has gathered as one message. Pushing never waits, so a
// slow reader delays no table. No goroutine idles on it: whoever pushes to a resting pump starts one.
type pump[T any] struct {
	send     func([]T) error
	overflow func()
	weigh    func(T) int // may be nil

	mu      sync.Mutex
	queue   []T
	weight  int  // of the queue
	busy    bool // somebody will send what is queued
	broken  bool
	waited  int           // calls of stuck since the last send began; 0 while none is under way
	resting chan struct{} // closed when the pump next rests, if somebody waits for that
}

func (p *pump[T]) weightOf(items []T) (weight int) {
	if p.weigh == nil {
		return len(items)
	}
	for _, item := range items {
		weight += p.weigh(item)
	}
	return weight
}

func (p *pump[T]) push(items ...T) {
	weight := p.weightOf(items)
	p.mu.Lock()
	overflowed := !p.broken && p.weight+weight > maxQueued
	if overflowed {
		p.broken, p.queue, p.weight = true, nil, 0
	}
	start := !p.broken && !p.busy
	if !p.broken {
		p.queue, p.weight, p.busy = append(p.queue, items...), p.weight+weight, true
	}
	p.mu.Unlock()
	if overflowed {
		p.overflow()
	} else if start {
		go p.drain()
	}
}

// hold keeps a resting pump from starting. If it reports true the caller must drain, and so sends the answers to a
// whole request at once, with no other goroutine.
func (p *pump[T]) hold() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	held := !p.busy
	p.busy = true
	return held
}

func (p *pump[T]) drain() {
	var err error
	for items := p.next(nil); len(items) > 0; items = p.next(err) {
		err = p.send(items)
	}
}

// next takes the next message's items, or rests. After an error the stream is over, and its receiver is told why.
func (p *pump[T]) next(err error) []T {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err != nil {
		p.broken, p.queue, p.weight = true, nil, 0
	}
	n, weight := len(p.queue), p.weight
	if n > maxPerMessage || weight > maxMessageWeight {
		for n, weight = 0, 0; n < min(len(p.queue), maxPerMessage) && weight < maxMessageWeight; n++ {
			weight += p.weightOf(p.queue[n : n+1])
		}
	}
	p.weight -= weight
	items := p.queue[:n:n]
	if p.queue = p.queue[n:]; len(p.queue) == 0 {
		p.queue = nil
	}
	p.waited = min(n, 1)
	if p.busy = n > 0; !p.busy && p.resting != nil {
		close(p.resting)
		p.resting = nil
	}
	return items
}

// stuck is called at a steady rate, and returns for how many calls one send has been under way.
func (p *pump[T]) stuck() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.waited > 0 {
		p.waited++
	}
	return p.waited
}

// flush waits until all that is queued has been sent, or ctx ends.
func (p *pump[T]) flush(ctx context.Context) {
	p.mu.Lock()
	if !p.busy {
		p.mu.Unlock()
		return
	}
	if p.resting == nil {
		p.resting = make(chan struct{})
	}
	resting := p.resting
	p.mu.Unlock()
	select {
	case <-resting:
	case <-ctx.Done():
	}
}
