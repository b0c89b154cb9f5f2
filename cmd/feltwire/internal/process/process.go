package process

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/pprof"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/resource"
	"go.opentelemetry.io/otel/sdk/trace"

	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/internal/platform/version"
)

const flushLimit = 2 * time.Second

// Process holds what goes into the Config of each service.
type Process struct {
	Logger  *slog.Logger
	Metrics prometheus.Registerer // nil without --metrics

	stderr io.Writer
	stops  []func()
}

// Start sets up the process as the flags and the OTEL_* environment ask. The name is the default one for its traces.
func (f *Flags) Start(ctx context.Context, name string, stderr io.Writer) (*Process, error) {
	logger, err := f.logger(stderr)
	if err != nil {
		return nil, err
	}
	p := &Process{Logger: logger, stderr: stderr}
	if err := f.CheckToken(logger, "--service-token", f.ServiceToken); err != nil {
		return nil, err
	}
	p.reloadOnHangup()
	if err = p.startHTTP(f); err == nil && service.Tracing() {
		err = p.startTraces(ctx, name)
	}
	if err != nil {
		p.Stop()
		return nil, err
	}
	return p, nil
}

// CheckToken refuses a flag's token if it could be guessed from another machine, and on loopback warns of it.
func (f *Flags) CheckToken(logger *slog.Logger, flag, token string) error {
	if token == "" {
		return nil
	}
	err := service.CheckStrongToken(flag, token)
	if errors.Is(err, service.ErrShortToken) && service.IsLoopback(f.Listen) {
		logger.Warn("any user of this machine could guess a token", "err", err)
		return nil
	}
	return err
}

// Ready prints the line that scripts wait for.
func (p *Process) Ready(addr string) { fmt.Fprintln(p.stderr, "listening on", addr) }

// Stop closes the HTTP listeners and sends the last traces.
func (p *Process) Stop() {
	for _, stop := range p.stops {
		stop()
	}
}

func (f *Flags) logger(to io.Writer) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(f.logLevel)) != nil {
		return nil, usage.Errorf("--log-level is debug, info, warn or error, not %.24q", f.logLevel)
	}
	options := &slog.HandlerOptions{Level: level}
	switch strings.ToLower(f.logFormat) {
	case "text":
		return slog.New(slog.NewTextHandler(to, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(to, options)), nil
	}
	return nil, usage.Errorf("--log-format is text or json, not %.24q", f.logFormat)
}

// startHTTP serves metrics and profiles, on one listener if they have the same address.
func (p *Process) startHTTP(f *Flags) error {
	muxes := map[string]*http.ServeMux{f.metrics: http.NewServeMux(), f.pprof: http.NewServeMux()}
	if f.metrics != "" {
		registry := prometheus.NewRegistry()
		registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
		p.Metrics = registry
		muxes[f.metrics].Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	}
	if f.pprof != "" {
		// pprof.Cmdline is left out: the command line may hold a token.
		muxes[f.pprof].HandleFunc("/debug/pprof/", pprof.Index)
		muxes[f.pprof].HandleFunc("/debug/pprof/profile", pprof.Profile)
		muxes[f.pprof].HandleFunc("/debug/pprof/trace", pprof.Trace)
	}
	delete(muxes, "")
	for addr, mux := range muxes {
		listener, config, err := service.Endpoint{Addr: addr, TLSCert: f.TLSCert, TLSKey: f.TLSKey, Insecure: f.Insecure}.Listen()
		if err != nil {
			return err
		}
		if config != nil {
			listener = tls.NewListener(listener, config)
		}
		server := &http.Server{
			Handler: mux, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
			ErrorLog: slog.NewLogLogger(p.Logger.Handler(), slog.LevelDebug),
		}
		go server.Serve(listener) //nolint:errcheck // it returns when it is closed
		p.stops = append(p.stops, func() { _ = server.Close() })
		p.Logger.Info("serving HTTP", "address", listener.Addr().String(), "metrics", addr == f.metrics, "pprof", addr == f.pprof)
	}
	return nil
}

func (p *Process) startTraces(ctx context.Context, name string) error {
	about, err := resource.New(ctx, resource.WithAttributes(
		attribute.String("service.name", name), attribute.String("service.version", version.String()),
	), resource.WithFromEnv())
	if err != nil {
		return usage.Errorf("OTEL_RESOURCE_ATTRIBUTES: %w", err)
	}
	exporter, err := otlptracegrpc.New(ctx)
	if err != nil {
		return fmt.Errorf("setting up traces: %w", err)
	}
	provider := trace.NewTracerProvider(trace.WithBatcher(exporter), trace.WithResource(about))
	otel.SetTracerProvider(provider)
	otel.SetTextMapPropagator(propagation.TraceContext{})
	otel.SetErrorHandler(otel.ErrorHandlerFunc(func(err error) { p.Logger.Warn("sending traces by OTLP over gRPC", "err", err) }))
	p.stops = append(p.stops, func() {
		ctx, cancel := context.WithTimeout(context.Background(), flushLimit)
		defer cancel()
		if err := provider.Shutdown(ctx); err != nil {
			otel.Handle(err)
		}
	})
	return nil
}
