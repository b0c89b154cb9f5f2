package bank

import (
	"context"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/trace"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
)

type traced struct {
	operation *ledgerv1.Operation
	span      trace.Span
}

// startSpan puts a batch under the first traced round in it, with links to the others.
func startSpan(ctx context.Context, items []traced) (context.Context, trace.Span) {
	var links []trace.Link
	for _, item := range items {
		if round := item.span.SpanContext(); round.IsSampled() {
			links = append(links, trace.Link{SpanContext: round})
		}
	}
	if len(links) == 0 {
		return ctx, trace.SpanFromContext(ctx)
	}
	ctx = trace.ContextWithSpanContext(ctx, links[0].SpanContext)
	return otel.Tracer("feltwire/dealer").Start(ctx, "ledger batch", trace.WithLinks(links[1:]...))
}
