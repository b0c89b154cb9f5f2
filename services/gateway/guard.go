package gateway

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"

	"connectrpc.com/connect"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

var pageHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
	"X-Content-Type-Options":  "nosniff",
	"Referrer-Policy":         "same-origin",
}

// A guard keeps other sites' pages out. Any page may call a loopback port or open a WebSocket, which Origin gives away.
// A page may also point its own name at this machine, and so become the same origin, which Host gives away.
type guard struct {
	names   x509.Certificate // only its DNSNames, for their matching of wildcards and letter case
	origins []string
	public  string // the origin of Config.PublicURL, which is among origins too
}

func newGuard(cfg Config) (*guard, error) {
	listening, _, _ := net.SplitHostPort(cfg.Listen) // it has been listened on
	machine, _ := os.Hostname()                      // without one, the other names still hold
	short, _, _ := strings.Cut(machine, ".")
	g := &guard{names: x509.Certificate{DNSNames: []string{"localhost", listening, machine, short, short + ".local"}}}
	if cfg.TLSCert != "" {
		pair, err := tls.LoadX509KeyPair(cfg.TLSCert, cfg.TLSKey)
		if err != nil {
			return nil, err
		}
		g.names.DNSNames = append(g.names.DNSNames, pair.Leaf.DNSNames...)
	}
	if cfg.PublicURL != "" {
		host, err := g.allow("--public-url", cfg.PublicURL)
		if err != nil {
			return nil, err
		}
		g.names.DNSNames, g.public = append(g.names.DNSNames, host), g.origins[0]
	}
	for _, origin := range cfg.Origins {
		if _, err := g.allow("--allow-origin", origin); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// allow adds a URL's origin as a browser writes it, and returns its host.
func (g *guard) allow(flag, text string) (string, error) {
	site, err := url.Parse(strings.ToLower(strings.TrimSpace(text)))
	if err != nil || site.Scheme != "http" && site.Scheme != "https" || site.Hostname() == "" || strings.Contains(site.Host, "*") {
		return "", usage.Errorf("%s takes one site's address, such as https://cards.example.com, not %.80q", flag, text)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[site.Scheme]
	g.origins = append(g.origins, site.Scheme+"://"+strings.TrimSuffix(site.Host, usualPort))
	return site.Hostname(), nil
}

// knows takes any IP address, such as the one that a phone uses on a home network: no other site can be served from it.
func (g *guard) knows(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	_, notIP := netip.ParseAddr(name)
	return notIP == nil || g.names.VerifyHostname(name) == nil
}

// isOwnPage reports whether a request comes from the page that this gateway serves.
func (g *guard) isOwnPage(r *http.Request) bool {
	origin := strings.ToLower(r.Header.Get("Origin"))
	_, host, _ := strings.Cut(origin, "://") // Behind a proxy, the scheme is not the gateway's.
	return origin != "" && (origin == g.public || strings.EqualFold(host, r.Host))
}

func (g *guard) wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header, origin := w.Header(), strings.ToLower(r.Header.Get("Origin"))
		for name, value := range pageHeaders {
			header.Set(name, value)
		}
		header.Add("Vary", "Origin")
		switch {
		case !g.knows(r.Host):
			refuse(w, r, connect.CodePermissionDenied, "this gateway is not known as %.80q: its operator can give --public-url", r.Host)
			return
		case slices.Contains(g.origins, origin):
			header.Set("Access-Control-Allow-Origin", origin)
			header.Set("Access-Control-Expose-Headers", "Grpc-Status, Grpc-Message, Grpc-Status-Details-Bin")
		case origin != "" && !g.isOwnPage(r):
			refuse(w, r, connect.CodePermissionDenied, "pages of %.80q may not call this gateway: its operator can give --allow-origin", origin)
			return
		}
		if r.Method != http.MethodOptions {
			next.ServeHTTP(w, r)
			return
		}
		header.Set("Access-Control-Allow-Headers",
			"Authorization, Content-Type, Connect-Protocol-Version, Connect-Timeout-Ms, Grpc-Timeout, X-Grpc-Web, X-User-Agent")
		header.Set("Access-Control-Max-Age", "7200")
		w.WriteHeader(http.StatusNoContent)
	})
}

var errorWriter = connect.NewErrorWriter()

// refuse answers in the caller's protocol, or else as JSON.
func refuse(w http.ResponseWriter, r *http.Request, code connect.Code, format string, args ...any) {
	_ = errorWriter.Write(w, r, connect.NewError(code, fmt.Errorf(format, args...))) // it fails if the caller has gone
}
