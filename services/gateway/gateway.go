// Package gateway runs Feltwire's gateway: the service that brings the dealer to browsers and to scripts that speak
// HTTP. It is an ordinary client of the dealer. It keeps no state, and each call carries its caller's own token.
// docs/protocol.md describes what it serves.
package gateway

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/net/netutil"
	"golang.org/x/time/rate"
	"google.golang.org/grpc"
	"google.golang.org/grpc/health/grpc_health_v1"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
)

// Config sets up a gateway. Listen, Dealer and Site are needed.
type Config struct {
	// Listen is HOST:PORT. Any address but loopback needs TLS or Insecure.
	Listen string
	// TLSCert and TLSKey are PEM files: both or neither.
	TLSCert, TLSKey string
	// Insecure allows listening on an address other than loopback without TLS.
	Insecure bool

	// Dealer is a connection that adds no token of its own.
	Dealer grpc.ClientConnInterface
	// Token is the dealer's gateway token, for which it believes a visitor's address. It allows nothing else.
	Token string
	// Site is the browser client, with index.html at its root.
	Site fs.FS

	// PublicURL is where visitors find the gateway, if that is by a name that neither this machine nor TLSCert has.
	PublicURL string
	// Origins are the other sites whose pages may call the gateway, each as SCHEME://HOST[:PORT].
	Origins []string
	// Proxies are the addresses or CIDR ranges whose X-Forwarded-For is believed.
	Proxies []string

	// Logger may be nil, for no log.
	Logger *slog.Logger
	// Metrics may be nil, for none.
	Metrics prometheus.Registerer
	// Ready, if set, is told the address once the gateway listens.
	Ready func(addr string)
}

const (
	maxRequestBytes = 1 << 20 // as at the dealer
	maxHeaderBytes  = 16 << 10
	maxConnections  = 1 << 16
	answerLimit     = 90 * time.Second // above the longest wait of Act
	healthLimit     = 3 * time.Second
	drainLimit      = 2 * time.Second
)

// limits are those that a test cannot afford at their usual size.
type limits struct {
	requestTime, pingEvery, pong time.Duration
	perVisitor                   int
}

var usualLimits = limits{requestTime: 10 * time.Second, pingEvery: 20 * time.Second, pong: 30 * time.Second, perVisitor: 4096}

type gateway struct {
	Config
	limits
	metrics  metrics
	visitors *visitors
	stopping context.Context
	sockets  sync.WaitGroup // net/http does not wait for a connection that it has handed over
	warn     rate.Sometimes
}

// Run serves until ctx ends, and then returns nil within seconds. If the dealer is away, calls fail until it is back.
func Run(ctx context.Context, cfg Config) error { return run(ctx, cfg, usualLimits) }

func run(ctx context.Context, cfg Config, limits limits) error {
	if cfg.Dealer == nil || cfg.Site == nil {
		return errors.New("a gateway needs a dealer and a site")
	}
	cfg.Logger = cmp.Or(cfg.Logger, slog.New(slog.DiscardHandler))
	listener, tlsConfig, err := service.Endpoint{Addr: cfg.Listen, TLSCert: cfg.TLSCert, TLSKey: cfg.TLSKey, Insecure: cfg.Insecure}.Listen()
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // the server has closed it, if it got so far
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	g := &gateway{Config: cfg, limits: limits, metrics: newMetrics(cfg.Metrics), stopping: ctx, warn: rate.Sometimes{Interval: 5 * time.Second}}
	handler, err := g.routes()
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler: handler, MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout: limits.requestTime, WriteTimeout: answerLimit, IdleTimeout: 2 * time.Minute,
		ErrorLog: slog.NewLogLogger(cfg.Logger.Handler(), slog.LevelDebug),
	}
	if cfg.PublicURL != "" && len(cfg.Proxies) == 0 && service.IsLoopback(cfg.Listen) {
		cfg.Logger.Warn("without --trusted-proxy, limits count all of a proxy's visitors as one")
	}
	if cfg.Ready != nil {
		cfg.Ready(listener.Addr().String())
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(protect(listener, tlsConfig)) }()
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	stop()
	g.drain(server)
	return err
}

// protect offers no HTTP/2: a page has a handful of files, and its WebSocket needs HTTP/1.1 anyway.
func protect(listener net.Listener, config *tls.Config) net.Listener {
	listener = netutil.LimitListener(listener, maxConnections)
	if config == nil {
		return listener
	}
	return tls.NewListener(listener, config)
}

func (g *gateway) drain(server *http.Server) {
	ctx, cancel := context.WithTimeout(context.Background(), drainLimit)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		_ = server.Close() // its only error is the listener's, which is closed
		return
	}
	go func() {
		g.sockets.Wait()
		cancel()
	}()
	<-ctx.Done()
}

// routes takes the methods from DealerService's descriptor. No other service has a route.
func (g *gateway) routes() (http.Handler, error) {
	guard, err := newGuard(g.Config)
	if err != nil {
		return nil, err
	}
	if g.visitors, err = newVisitors(g.Proxies, g.perVisitor); err != nil {
		return nil, err
	}
	site, err := newSite(g.Site)
	if err != nil {
		return nil, fmt.Errorf("reading the browser client: %w", err)
	}
	guarded := http.NewServeMux()
	guarded.Handle("/", site)
	guarded.Handle(signInRoute, keepSignIn(guard))
	dealer := dealerv1.File_feltwire_dealer_v1_dealer_proto.Services().ByName("DealerService")
	routeReference(guarded, dealer)
	// Requests are counted outside the guard, so that its refusals are too.
	mux, entrance := http.NewServeMux(), withWebText(guard.wrap(guarded))
	mux.Handle("/", g.metrics.counted("page", entrance))
	methods := dealer.Methods()
	for i := range methods.Len() {
		method, forward := methods.Get(i), g.unary
		if method.IsStreamingServer() {
			forward = g.stream
		}
		guarded.Handle(procedure(method), g.visitors.count(forward(method)))
		mux.Handle(procedure(method), g.metrics.counted(string(method.Name()), entrance))
	}
	mux.HandleFunc("GET /healthz", g.health) // a probe may know the gateway by any name
	return mux, nil
}

func (g *gateway) health(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), healthLimit)
	defer cancel()
	w.Header().Set("Cache-Control", "no-store")
	answer, err := grpc_health_v1.NewHealthClient(g.Dealer).Check(ctx, &grpc_health_v1.HealthCheckRequest{})
	switch {
	case err != nil:
		http.Error(w, "the dealer does not answer", http.StatusServiceUnavailable)
	case answer.Status != grpc_health_v1.HealthCheckResponse_SERVING:
		http.Error(w, "the dealer is not healthy", http.StatusServiceUnavailable)
	default:
		fmt.Fprintln(w, "ok")
	}
}
