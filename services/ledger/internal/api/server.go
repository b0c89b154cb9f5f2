// Package api answers the ledger's gRPC calls: it checks tokens and requests, and hands the rest to the store.
package api

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/batch"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
	"github.com/feltwire/feltwire/services/ledger/internal/store"
)

const (
	maxPerCall  = 4096 // operations or accounts
	maxWaiting  = 16 * maxPerCall
	maxFeeds    = 256
	maxPage     = 1000
	defaultPage = 100
)

// Options set up a Server.
type Options struct {
	ServiceToken string
	Passive      bool                  // refuses Apply
	Metrics      prometheus.Registerer // may be nil
}

// Server is the LedgerService.
type Server struct {
	ledgerv1.UnimplementedLedgerServiceServer
	store       *store.Store
	serviceHash []byte
	passive     bool
	draining    context.Context
	metrics     *metrics
	writer      *batch.Batcher[book.Request, book.Result]
	feeds       chan struct{} // holds a value for each open feed
	auditing    chan struct{} // holds a value during an audit
}

// New starts a Server, whose feeds end when draining does. Close it before the store.
func New(draining context.Context, books *store.Store, options Options) (*Server, error) {
	s := &Server{
		store: books, serviceHash: service.HashToken(options.ServiceToken), passive: options.Passive, draining: draining,
		feeds: make(chan struct{}, maxFeeds), auditing: make(chan struct{}, 1),
	}
	var err error
	if s.metrics, err = newMetrics(options.Metrics); err != nil {
		return nil, err
	}
	s.writer = batch.New(batch.Limits{Batch: maxPerCall, Queue: maxWaiting}, s.commit)
	return s, nil
}

// Close returns once no batch is being written.
func (s *Server) Close() {
	s.writer.Close()
	s.metrics.unregister()
}
