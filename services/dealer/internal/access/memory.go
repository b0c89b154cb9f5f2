package access

import (
	"sync"

	"github.com/feltwire/feltwire/internal/platform/bounded"
)

const (
	memoryPerCallerKiB = 32 << 10
	memoryInAllKiB     = 512 << 10
)

// Memory is each caller's budget for what is large: heavy requests while they are served, and the rules of their
// tables. Ordinary requests and tables are not charged, so a spent budget never stops ordinary play.
type Memory struct{ quota Quota }

// NewMemory returns a budget of which nothing is spent.
func NewMemory() *Memory {
	return &Memory{Quota{Of: "KiB of large requests and custom rules in memory", PerCaller: memoryPerCallerKiB, InAll: memoryInAllKiB}}
}

// InUse returns how many bytes are charged to all callers.
func (m *Memory) InUse() float64 { return m.quota.InUse() * 1024 }

// A Charge is a part of one caller's budget, from Open until Close. It is safe for concurrent use.
type Charge struct {
	quota  *Quota
	caller Caller

	mu     sync.Mutex
	kiB    int
	closed bool
}

// Open returns a charge of nothing.
func (m *Memory) Open(caller Caller) *Charge { return &Charge{quota: &m.quota, caller: caller} }

// Cover raises the charge to the weight of a request, unless the request is light.
func (c *Charge) Cover(weight int) error {
	if weight <= bounded.Light {
		return nil
	}
	return c.Raise(weight)
}

// Raise makes the charge at least so many bytes, or refuses.
func (c *Charge) Raise(bytes int) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	more := bytes>>10 - c.kiB
	if more <= 0 || c.closed { // A stream's reader may get one last request after its call has ended.
		return nil
	}
	err := c.quota.TakeMany(c.caller, more)
	if err == nil {
		c.kiB += more
	}
	return err
}

// Close gives back what was charged.
func (c *Charge) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.quota.ReturnMany(c.caller, c.kiB)
	c.kiB, c.closed = 0, true
}
