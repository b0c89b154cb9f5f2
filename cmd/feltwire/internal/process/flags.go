// Package process sets up what the services in one process share: their flags, logs, metrics, profiles and traces.
package process

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/internal/cli/command"
)

// Flags are the flags that every service takes.
type Flags struct {
	Data, Database  string
	Listen          string
	TLSCert, TLSKey string
	Insecure        bool
	ServiceToken    string
	Retain          time.Duration

	logLevel, logFormat string
	metrics, pprof      string
}

// Add adds the flags, each with its environment form.
func (f *Flags) Add(flags *pflag.FlagSet, listen string) {
	command.DataFlag(flags, &f.Data)
	DatabaseFlag(flags, &f.Database)
	flags.StringVar(&f.Listen, "listen", listen, "`address` to listen on; port 0 picks a free one")
	flags.StringVar(&f.TLSCert, "tls-cert", "", "PEM `file` of the certificate to serve")
	flags.StringVar(&f.TLSKey, "tls-key", "", "PEM `file` of its private key")
	flags.BoolVar(&f.Insecure, "insecure", false, "allow addresses other than loopback without TLS")
	flags.StringVar(&f.ServiceToken, "service-token", "", "the ledger's `token` with all scopes (default: service.token in --data)")
	flags.Var((*Age)(&f.Retain), "retain", "prune closed records older than this, such as 30d or 12h (default: keep all)")
	flags.StringVar(&f.logLevel, "log-level", "info", "least `level` to log: debug, info, warn or error")
	flags.StringVar(&f.logFormat, "log-format", "text", "`format` of the log: text or json")
	flags.StringVar(&f.metrics, "metrics", "", "`address` to serve Prometheus metrics on, at /metrics")
	flags.StringVar(&f.pprof, "pprof", "", "`address` to serve profiles on, at /debug/pprof/")
	command.FromEnv(flags, "listen", "tls-cert", "tls-key", "insecure", "service-token", "retain",
		"log-level", "log-format", "metrics", "pprof")
}

// DatabaseFlag adds --database.
func DatabaseFlag(flags *pflag.FlagSet, url *string) {
	flags.StringVar(url, "database", "", "postgres:// `URL` (default: SQLite in --data)")
	command.FromEnv(flags, "database")
}

// CAFlag adds --tls-ca, for a command that dials a service.
func CAFlag(flags *pflag.FlagSet, file *string) {
	flags.StringVar(file, "tls-ca", "", "PEM `file` of the certificates to trust when connecting")
	command.FromEnv(flags, "tls-ca")
}

// Age is a flag's duration that may also be written in days.
type Age time.Duration

// Set implements pflag.Value.
func (a *Age) Set(text string) error {
	duration, err := time.ParseDuration(text)
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 16)
		duration = time.Duration(days) * 24 * time.Hour
	}
	if err != nil || duration < 0 {
		return errors.New("write a length of time, such as 30d or 12h")
	}
	*a = Age(duration)
	return nil
}

func (a *Age) String() string {
	if *a == 0 {
		return ""
	}
	return time.Duration(*a).String()
}

// Type implements pflag.Value.
func (*Age) Type() string { return "age" }
