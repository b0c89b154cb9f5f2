package api

import (
	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/stream"
)

// Training returns the dealer's TrainService. Call it once.
func (d *Dealer) Training() trainv1.TrainServiceServer {
	return &training{trainer: stream.NewTrainer(d.Hub)}
}

type training struct {
	trainv1.UnimplementedTrainServiceServer
	trainer *stream.Trainer
}

// Train steps practice games in bulk.
func (t *training) Train(stream trainv1.TrainService_TrainServer) error {
	return t.trainer.Train(stream)
}
