package process

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/feltwire/feltwire/internal/platform/service"
)

// reloadOnHangup makes SIGHUP read the TLS certificate again, where it would end the process without a word.
func (p *Process) reloadOnHangup() {
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	p.stops = append(p.stops, func() {
		signal.Stop(hangups)
		close(hangups)
	})
	go func() {
		for range hangups {
			switch count, err := service.ReloadCertificates(); {
			case err != nil:
				p.Logger.Error("SIGHUP: the TLS certificate stays as it was", "err", err)
			case count == 0:
				p.Logger.Info("SIGHUP: there is no TLS certificate to reload")
			default:
				p.Logger.Info("SIGHUP: reloaded the TLS certificate")
			}
		}
	}()
}
