// Package faultproxy stands on a loopback TCP link between two of a test's processes, and breaks it on demand.
package faultproxy

import (
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"testing"
	"time"
)

// A Fault is what is wrong with a link. The client is the end that dialled.
type Fault string

// The faults.
const (
	None Fault = ""
	// Cut resets every connection, and each new one.
	Cut Fault = "cut"
	// BlackHole swallows all that is sent. Its connections stay silent after the healing, as behind a firewall that has
	// forgotten them, so only a deadline frees their clients.
	BlackHole Fault = "black hole"
	// RequestsHeld and AnswersHeld stop one direction. What was sent arrives after the healing, as TCP would send it again.
	RequestsHeld Fault = "requests held"
	AnswersHeld  Fault = "answers held"
	// Slow delays all that is sent.
	Slow Fault = "slow"
	// AnswersReset passes requests on, and resets the connection in place of some of the answers.
	AnswersReset Fault = "answers reset"
)

// Faults lists all but None.
var Faults = []Fault{Cut, BlackHole, RequestsHeld, AnswersHeld, Slow, AnswersReset}

const (
	delay = 100 * time.Millisecond
	// Resetting every answer would never let a transaction get as far as its commit.
	resetOneIn = 5
)

// Proxy passes connections on to one server.
type Proxy struct {
	// Addr is what clients dial in place of the server.
	Addr string

	server  string
	running sync.WaitGroup

	mu      sync.Mutex
	changed *sync.Cond
	fault   Fault
	harm    int
	pipes   map[*pipe]bool
}

// A pipe is one connection. Its flags are under the proxy's lock.
type pipe struct {
	client, server *net.TCPConn
	lost, closed   bool
}

// Start runs a proxy to a loopback address until the test ends.
func Start(t testing.TB, server string) *Proxy {
	t.Helper()
	if address, err := netip.ParseAddrPort(server); err != nil || !address.Addr().IsLoopback() {
		t.Fatalf("a fault proxy is for a loopback IP address and port, not %q", server)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	p := &Proxy{Addr: listener.Addr().String(), server: server, pipes: map[*pipe]bool{}}
	p.changed = sync.NewCond(&p.mu)
	p.running.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			p.running.Go(func() { p.serve(client.(*net.TCPConn)) })
		}
	})
	t.Cleanup(func() {
		_ = listener.Close() // nothing is lost with it
		p.Set(Cut)
		p.running.Wait()
	})
	return p
}

// Set replaces the link's fault. None heals it.
func (p *Proxy) Set(fault Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fault, p.harm = fault, 0
	for c := range p.pipes {
		p.strike(c)
	}
	p.changed.Broadcast()
}

// Harm counts the connections that the present fault has reset, and the reads that it has swallowed, held or delayed.
func (p *Proxy) Harm() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.harm
}

// strike does what a fault does to a connection that sends nothing.
func (p *Proxy) strike(c *pipe) {
	c.lost = c.lost || p.fault == BlackHole
	if p.fault == Cut {
		p.reset(c)
	}
}

func (p *Proxy) reset(c *pipe) {
	p.harm++
	_, _ = c.client.SetLinger(0), c.server.SetLinger(0) // either may be gone already
	p.close(c)
}

func (p *Proxy) close(c *pipe) {
	_, _ = c.client.Close(), c.server.Close() // either may be gone already
	c.closed = true
	delete(p.pipes, c)
	p.changed.Broadcast()
}

func (p *Proxy) serve(client *net.TCPConn) {
	server, err := net.Dial("tcp", p.server)
	if err != nil {
		_ = client.Close() // as good as a refusal
		return
	}
	c := &pipe{client: client, server: server.(*net.TCPConn)}
	p.mu.Lock()
	p.pipes[c] = true
	p.strike(c)
	p.mu.Unlock()
	p.running.Go(func() { p.carry(c, c.server, c.client, AnswersHeld) })
	p.carry(c, c.client, c.server, RequestsHeld)
}

// carry copies one direction, which is named by the fault that holds it.
func (p *Proxy) carry(c *pipe, from, to net.Conn, direction Fault) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			p.hangUp(c, direction)
			return
		}
		if p.admit(c, direction) {
			_, _ = to.Write(buffer[:n]) // the other direction's read reports a broken end
		}
	}
}

// admit waits for as long as the fault keeps some bytes, and reports whether they then go on.
func (p *Proxy) admit(c *pipe, direction Fault) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case p.fault == BlackHole:
		p.harm++
	case p.fault == direction:
		for p.harm++; p.fault == direction && !c.closed; {
			p.changed.Wait()
		}
	case p.fault == Slow:
		p.harm++
		p.mu.Unlock()
		time.Sleep(delay)
		p.mu.Lock()
	case p.fault == AnswersReset && direction == AnswersHeld && rand.N(resetOneIn) == 0:
		p.reset(c)
	}
	return !c.lost && !c.closed
}

// hangUp tells the other end once the link lets it. Of a lost connection only the server is told, in place of the TCP
// keepalives that the proxy's own socket would answer.
func (p *Proxy) hangUp(c *pipe, direction Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for !c.closed && (p.fault == direction || p.fault == BlackHole) {
		p.changed.Wait()
	}
	if !c.lost || direction == RequestsHeld {
		p.close(c)
	}
}
