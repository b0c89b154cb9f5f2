package gateway

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics are listed in docs/server.md.
type metrics struct {
	requests       *prometheus.CounterVec
	callSeconds    *prometheus.HistogramVec
	sockets        prometheus.Gauge
	dealerFailures prometheus.Counter
}

// newMetrics registers them, unless the registerer is nil.
func newMetrics(registerer prometheus.Registerer) metrics {
	const prefix = "feltwire_gateway_"
	factory := promauto.With(registerer)
	return metrics{
		requests: factory.NewCounterVec(prometheus.CounterOpts{
			Name: prefix + "requests_total", Help: "HTTP requests answered, and WebSockets closed.",
		}, []string{"route", "code"}),
		callSeconds: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name: prefix + "call_seconds", Help: "Time to answer a call, including any wait that it asks for.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 4, 10),
		}, []string{"route"}),
		sockets:        factory.NewGauge(prometheus.GaugeOpts{Name: prefix + "sockets", Help: "Open WebSockets."}),
		dealerFailures: factory.NewCounter(prometheus.CounterOpts{Name: prefix + "dealer_failures_total", Help: "Calls that could not reach the dealer."}),
	}
}

// counted counts a route's requests by their HTTP status. The route is never a visitor's text, which would add a series.
func (m metrics) counted(route string, next http.Handler) http.Handler {
	return promhttp.InstrumentHandlerCounter(m.requests.MustCurryWith(prometheus.Labels{"route": route}), next)
}

func (m metrics) timed(route string, next http.Handler) http.Handler {
	return promhttp.InstrumentHandlerDuration(m.callSeconds.MustCurryWith(prometheus.Labels{"route": route}), next)
}
