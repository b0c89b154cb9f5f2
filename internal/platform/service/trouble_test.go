package service

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc/test/bufconn"
)

func loggerInto(out *strings.Builder) *slog.Logger {
	return slog.New(slog.NewTextHandler(out, &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey || a.Key == slog.LevelKey {
			return slog.Attr{}
		}
		return a
	}}))
}

func TestTroubleLogsEachCauseOnceAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		trouble := &Trouble{Logger: loggerInto(&log), Failing: "down", Mended: "up"}
		for i, try := range []struct {
			after time.Duration
			err   error
			want  string
		}{
			{0, nil, ""},
			{0, errors.New("port 1 reset"), `msg=down err="port 1 reset"`},
			{0, errors.New("port 22 reset"), ""},
			{0, errors.New("standby"), "msg=down err=standby"},
			{59 * time.Second, errors.New("standby"), ""},
			{time.Second, errors.New("standby"), "msg=down err=standby"},
			{0, nil, "msg=up"},
			{0, nil, ""},
			{0, errors.New("standby"), "msg=down err=standby"},
		} {
			time.Sleep(try.after)
			log.Reset()
			trouble.Note(t.Context(), try.err)
			if got := strings.TrimSpace(log.String()); got != try.want || !errors.Is(trouble.Err(), try.err) {
				t.Errorf("try %d logged %q and left %v, want %q and %v", i, got, trouble.Err(), try.want, try.err)
			}
		}
	})
}

func TestAnUnhealthyServerLogsTheCauseThatFollowsAVagueOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		checks := []error{errors.New("conn closed"), errors.New("standby"), errors.New("standby"), nil}
		err := NewServer(bufconn.Listen(1), nil, loggerInto(&log)).Serve(ctx, func(context.Context) (err error) {
			if len(checks) == 0 {
				stop()
				return ctx.Err()
			}
			err, checks = checks[0], checks[1:]
			return err
		})
		want := []string{`msg="not healthy" err="conn closed"`, `msg="not healthy" err=standby`, `msg="healthy again"`}
		if got := strings.Split(strings.TrimSpace(log.String()), "\n"); err != nil || !slices.Equal(got, want) {
			t.Errorf("it ended with %v, and logged %q", err, got)
		}
	})
}
