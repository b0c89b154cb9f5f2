package api

import (
	"context"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// Drill asks a card counter a practice question, and marks the last answer.
func (d *Dealer) Drill(ctx context.Context, request *dealerv1.DrillRequest) (*dealerv1.DrillResponse, error) {
	rules, err := d.advisedRules(ctx, "", request.Rules)
	if err != nil {
		return nil, err
	}
	return d.Adviser.Drill(ctx, callerOf(ctx), rules, request)
}
