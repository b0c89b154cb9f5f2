package service

import (
	"context"
	"crypto/tls"
	"log/slog"
	"net"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/net/netutil"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/reflection"
	"google.golang.org/grpc/status"

	"github.com/feltwire/feltwire/internal/platform/link"
)

// MaxMessageBytes is the largest message that a server takes, unless its options say otherwise.
const MaxMessageBytes = 4 << 20

const (
	// These are above what a service allows its callers, whom it can refuse with a reason.
	maxConnections, maxCallsPerConnection = 1 << 16, 1 << 16

	drainLimit = 2 * time.Second
	checkEvery = time.Second
	checkLimit = 3 * time.Second
)

// Server is a gRPC server with health, reflection, keepalives and recovery from panics.
type Server struct {
	grpc     *grpc.Server
	listener net.Listener
	health   *health.Server
	logger   *slog.Logger
	draining context.Context
	drain    context.CancelFunc

	streamsRequests func() map[string]bool // by method, once all are registered
}

// NewServer prepares a server on a listener, with TLS unless config is nil. The options override its own.
func NewServer(listener net.Listener, config *tls.Config, logger *slog.Logger, options ...grpc.ServerOption) *Server {
	s := &Server{listener: listener, health: health.NewServer(), logger: logger}
	s.draining, s.drain = context.WithCancel(context.Background())
	s.streamsRequests = sync.OnceValue(s.findStreamsOfRequests)
	own := append(serverTracing(),
		grpc.MaxRecvMsgSize(MaxMessageBytes),
		grpc.ForceServerCodecV2(newBoundedCodec()),
		grpc.MaxConcurrentStreams(maxCallsPerConnection),
		grpc.InTapHandle(s.limitRequestTime),
		grpc.MaxHeaderListSize(16<<10),
		grpc.ConnectionTimeout(link.HandshakeLimit), // a connection that never completes its handshake holds up a stop so long
		grpc.KeepaliveParams(keepalive.ServerParameters{Time: 30 * time.Second, Timeout: 20 * time.Second}),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: 2 * time.Second, PermitWithoutStream: true}),
		grpc.WaitForHandlers(true),
		grpc.ChainUnaryInterceptor(s.guardUnary),
		grpc.ChainStreamInterceptor(s.guardStream),
	)
	if config != nil {
		own = append(own, grpc.Creds(credentials.NewTLS(config)))
	}
	s.grpc = grpc.NewServer(append(own, options...)...)
	return s
}

// Draining ends when the server begins to stop. Handlers of streams should then say goodbye and return.
func (s *Server) Draining() context.Context { return s.draining }

// Serve answers calls until ctx ends. It then drains, and returns within seconds, once every handler has.
// Health starts as SERVING and then follows check, which is called every second.
func (s *Server) Serve(ctx context.Context, check func(context.Context) error) error {
	grpc_health_v1.RegisterHealthServer(s.grpc, s.health)
	reflection.Register(s.grpc)
	s.setHealth(grpc_health_v1.HealthCheckResponse_SERVING)

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var running sync.WaitGroup
	running.Go(func() { s.followHealth(ctx, check) })
	var err error
	running.Go(func() {
		defer cancel()
		if failed := s.grpc.Serve(netutil.LimitListener(s.listener, maxConnections)); ctx.Err() == nil {
			err = failed
		}
	})
	<-ctx.Done()

	s.health.Shutdown()
	s.drain()
	// GracefulStop alone would wait for ever on a client that does not read.
	force := time.AfterFunc(drainLimit, s.grpc.Stop)
	defer force.Stop()
	s.grpc.GracefulStop()
	running.Wait()
	return err
}

func (s *Server) followHealth(ctx context.Context, check func(context.Context) error) {
	trouble := &Trouble{Logger: s.logger, Failing: "not healthy", Mended: "healthy again"}
	Every(ctx, checkEvery, func() {
		limited, cancel := context.WithTimeout(ctx, checkLimit)
		defer cancel()
		if trouble.Note(ctx, check(limited)); trouble.Err() == nil {
			s.setHealth(grpc_health_v1.HealthCheckResponse_SERVING)
		} else {
			s.setHealth(grpc_health_v1.HealthCheckResponse_NOT_SERVING)
		}
	})
}

func (s *Server) setHealth(to grpc_health_v1.HealthCheckResponse_ServingStatus) {
	s.health.SetServingStatus("", to)
	for name := range s.grpc.GetServiceInfo() {
		s.health.SetServingStatus(name, to)
	}
}

// Every calls do after each interval, until ctx ends.
func Every(ctx context.Context, interval time.Duration, do func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			do()
		}
	}
}

func (s *Server) guardUnary(ctx context.Context, request any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (_ any, err error) {
	defer s.recoverInto(&err, info.FullMethod)
	requestArrived(ctx)
	return handler(ctx, request)
}

func (s *Server) guardStream(impl any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler) (err error) {
	defer s.recoverInto(&err, info.FullMethod)
	if info.IsClientStream {
		return handler(impl, stream)
	}
	return handler(impl, awaitingRequest{stream})
}

func (s *Server) recoverInto(err *error, method string) {
	if cause := recover(); cause != nil {
		s.logger.Error("panic in a handler", "method", method, "panic", cause, "stack", string(debug.Stack()))
		*err = status.Error(codes.Internal, "the server met a fault of its own, which is in its log")
	}
}
