package service

import (
	"os"
	"path"
	"strings"

	"go.opentelemetry.io/contrib/instrumentation/google.golang.org/grpc/otelgrpc"
	"google.golang.org/grpc"
	"google.golang.org/grpc/stats"
)

// Tracing reports whether the standard OpenTelemetry environment asks for traces. If not, calls carry no tracing code.
func Tracing() bool {
	if strings.EqualFold(os.Getenv("OTEL_SDK_DISABLED"), "true") {
		return false
	}
	if exporter := os.Getenv("OTEL_TRACES_EXPORTER"); exporter != "" {
		return exporter != "none"
	}
	return os.Getenv("OTEL_EXPORTER_OTLP_ENDPOINT") != "" || os.Getenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT") != ""
}

// worthTracing leaves out polling, and streams, whose spans would stay open too long to be exported.
func worthTracing(info *stats.RPCTagInfo) bool {
	method := path.Base(info.FullMethodName)
	return !strings.HasPrefix(info.FullMethodName, "/grpc.") && method != "GetInfo" && method != "Play" && !strings.HasPrefix(method, "Watch")
}

func serverTracing() []grpc.ServerOption {
	if !Tracing() {
		return nil
	}
	return []grpc.ServerOption{grpc.StatsHandler(otelgrpc.NewServerHandler(otelgrpc.WithFilter(worthTracing)))}
}

func clientTracing() []grpc.DialOption {
	if !Tracing() {
		return nil
	}
	return []grpc.DialOption{grpc.WithStatsHandler(otelgrpc.NewClientHandler(otelgrpc.WithFilter(worthTracing)))}
}
