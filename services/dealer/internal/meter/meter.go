// Package meter holds the dealer's metrics and traces. docs/server.md lists the metrics.
package meter

import (
	"context"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/trace"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
)

const prefix = "feltwire_dealer_"

// Meter counts what the dealer does.
type Meter struct {
	Staked, Practice *Tables
	LedgerBatch      prometheus.Observer

	factory  promauto.Factory
	refusals *prometheus.CounterVec
	detached *prometheus.CounterVec
}

// New registers the metrics, unless the registerer is nil.
func New(registerer prometheus.Registerer) *Meter {
	factory := promauto.With(registerer)
	counter := func(name, help, label string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: prefix + name, Help: help}, []string{label})
	}
	rounds := counter("rounds_total", "Rounds paid, one for each seat.", "chips")
	latency := factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: prefix + "command_seconds", Help: "Time from a command's arrival until its events are queued.",
		Buckets: prometheus.ExponentialBuckets(0.0001, 2, 17),
	}, []string{"chips"})
	m := &Meter{
		Staked:   newTables(rounds.WithLabelValues("staked"), latency.WithLabelValues("staked")),
		Practice: newTables(rounds.WithLabelValues("practice"), latency.WithLabelValues("practice")),
		LedgerBatch: factory.NewHistogram(prometheus.HistogramOpts{
			Name: prefix + "ledger_batch_size", Help: "Operations in each call to the ledger.",
			Buckets: prometheus.ExponentialBuckets(1, 2, 13),
		}),
		factory:  factory,
		refusals: counter("refusals_total", "Commands and calls refused.", "reason"),
		detached: counter("detached_total", "Seats and spectators detached.", "reason"),
	}
	if registerer == nil { // every core would write to the histogram, at every command
		m.Staked.latency, m.Practice.latency = nil, nil
	}
	if service.Tracing() {
		m.Staked.tracer = otel.Tracer("feltwire/dealer")
	}
	return m
}

// Gauge adds a metric that is read when it is scraped.
func (m *Meter) Gauge(name, help string, read func() float64) {
	m.factory.NewGaugeFunc(prometheus.GaugeOpts{Name: prefix + name, Help: help}, read)
}

// Counter is Gauge for a total that only rises.
func (m *Meter) Counter(name, help string, read func() int64) {
	m.factory.NewCounterFunc(prometheus.CounterOpts{Name: prefix + name, Help: help}, func() float64 { return float64(read()) })
}

// Refused counts a refusal.
func (m *Meter) Refused(reason dealerv1.Reason) { m.refusals.WithLabelValues(label(reason)).Inc() }

// Detached counts a detachment.
func (m *Meter) Detached(reason dealerv1.Reason) { m.detached.WithLabelValues(label(reason)).Inc() }

func label(reason dealerv1.Reason) string {
	return strings.ToLower(strings.TrimPrefix(reason.String(), "REASON_"))
}

// Tables is the table.Meter for one kind of chips.
type Tables struct {
	countPaid func(int)
	latency   prometheus.Observer // nil if nobody reads it
	tracer    trace.Tracer        // nil unless rounds are traced
}

func newTables(rounds prometheus.Counter, latency prometheus.Observer) *Tables {
	return &Tables{latency: latency, countPaid: func(paid int) { rounds.Add(float64(paid)) }}
}

// Command records a command's latency.
func (t *Tables) Command(arrived time.Time) {
	if t.latency != nil {
		t.latency.Observe(time.Since(arrived).Seconds())
	}
}

// Round traces a round, since a span as long as a stream would never be exported.
func (t *Tables) Round(ctx context.Context, tableID string, round uint64) (context.Context, func(paid int)) {
	if t.tracer == nil {
		return ctx, t.countPaid
	}
	ctx, span := t.tracer.Start(ctx, "round", trace.WithAttributes(
		attribute.String("feltwire.table", tableID), attribute.Int64("feltwire.round", int64(round))))
	return ctx, func(paid int) {
		t.countPaid(paid)
		span.End()
	}
}
