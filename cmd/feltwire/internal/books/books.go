// Package books does an operator's jobs on the ledger, through its public contract: at a running ledger, or at a private
// one that it starts on the database for the length of the job.
package books

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/grpc/test/bufconn"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/services/ledger"
)

// Job is work to do at a ledger.
type Job func(ledgerv1.LedgerServiceClient) error

// Source says where the books are: at Ledger.Addrs, or else in Database, or else in Data.
type Source struct {
	Ledger         service.Target // without a Token, it uses Data's
	Data, Database string
}

// Do runs a job on the books, whether or not services are running on them.
func (s Source) Do(ctx context.Context, job Job) error {
	if len(s.Ledger.Addrs) == 0 {
		return private(ctx, ledger.Config{Data: s.Data, Database: s.Database, Passive: true}, job)
	}
	if s.Ledger.Token == "" {
		var err error
		if s.Ledger.Token, err = service.ReadSecret(s.Data, service.ServiceTokenFile); err != nil {
			return usage.Errorf("--ledger needs --service-token, or a --data folder that has one: %w", err)
		}
	}
	err := call(s.Ledger, job)
	if failed, ok := errors.AsType[callError](err); ok && failed.code == codes.Unavailable {
		return fmt.Errorf("the ledger at %s is unavailable: %w", strings.Join(s.Ledger.Addrs, ", "), err)
	}
	return err
}

// private runs a job at a ledger that listens only in memory.
func private(ctx context.Context, config ledger.Config, job Job) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	listener := bufconn.Listen(1 << 16)
	ready, ended := make(chan struct{}), make(chan error, 1)
	config.Listener, config.ServiceToken, config.Ready = listener, service.NewToken(), func(string) { close(ready) }
	go func() { ended <- ledger.Run(ctx, config) }()
	select {
	case err := <-ended:
		return errors.Join(err, ctx.Err())
	case <-ready:
	}
	dialer := grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return listener.DialContext(ctx) })
	err := call(service.Target{Addrs: []string{"localhost:0"}, Token: config.ServiceToken}, job, dialer)
	stop()
	return errors.Join(err, <-ended)
}

// callError is a failed call's message, without gRPC's wrapping.
type callError struct {
	code    codes.Code
	message string
}

func (e callError) Error() string { return e.message }

func call(target service.Target, job Job, options ...grpc.DialOption) error {
	conn, err := service.Dial(target, options...)
	if err != nil {
		return err
	}
	defer conn.Close()
	err = job(ledgerv1.NewLedgerServiceClient(conn))
	if failed, ok := status.FromError(err); ok && err != nil {
		err = callError{code: failed.Code(), message: failed.Message()}
		if failed.Code() == codes.InvalidArgument {
			err = usage.Mark(err)
		}
	}
	return err
}

// Inspect audits the books in a data folder, and fails if they are wrong.
func Inspect(ctx context.Context, dir string) (Report, error) {
	report, err := Source{Data: dir}.Audit(ctx)
	if err != nil {
		return report, err
	}
	return report, report.Err()
}
