// Package workers runs short jobs on goroutines that it uses again. A new goroutine has to grow its stack by copying it,
// which costs a table about as much as encoding its state.
package workers

import "sync"

// maxIdle is the most tables that one commit answers.
const maxIdle = 2048

// Pool has no limit on the jobs under way, so a job may wait for another. Close it when done. A nil Pool keeps no goroutines.
type Pool struct {
	mu     sync.Mutex
	idle   []chan func() // The latest is last and is used first, since its stack is still in the cache.
	closed bool
}

// Go starts a job, and never waits.
func (p *Pool) Go(job func()) {
	if p == nil {
		go job()
		return
	}
	p.mu.Lock()
	last := len(p.idle) - 1
	if last < 0 {
		p.mu.Unlock()
		go p.work(job)
		return
	}
	worker := p.idle[last]
	p.idle = p.idle[:last]
	p.mu.Unlock()
	worker <- job
}

func (p *Pool) work(job func()) {
	for jobs := make(chan func(), 1); job != nil; job = <-jobs {
		job()
		p.mu.Lock()
		if p.closed || len(p.idle) == maxIdle {
			close(jobs)
		} else {
			p.idle = append(p.idle, jobs)
		}
		p.mu.Unlock()
	}
}

// EndIdle ends the goroutines that have no job. Call it now and then, so that a burst does not keep its memory.
func (p *Pool) EndIdle() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, worker := range p.idle {
		close(worker)
	}
	p.idle = nil
}

// Close has every goroutine end with its job.
func (p *Pool) Close() {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	p.EndIdle()
}
