package gateway

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"connectrpc.com/connect"

	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// visitors tells callers apart by address, and bounds what each has open. The dealer bounds each token, but a socket
// is open before it has given one.
type visitors struct {
	proxies []netip.Prefix
	limit   int

	mu   sync.Mutex
	open map[netip.Prefix]int
}

func newVisitors(proxies []string, limit int) (*visitors, error) {
	v := &visitors{limit: limit, open: map[netip.Prefix]int{}}
	for _, text := range proxies {
		text = strings.TrimSpace(text)
		proxy, err := netip.ParsePrefix(text)
		if one, notOne := netip.ParseAddr(text); notOne == nil {
			proxy, err = one.Prefix(one.BitLen())
		}
		if err != nil {
			return nil, usage.Errorf("--trusted-proxy takes an IP address or a range such as 10.0.0.0/8, not %.80q", text)
		}
		v.proxies = append(v.proxies, proxy)
	}
	return v, nil
}

// address walks back through the trusted proxies. Whatever stands before the last that they wrote is the caller's own.
func (v *visitors) address(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // net/http wrote it
	address := peer.Addr().Unmap()
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		before, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !slices.ContainsFunc(v.proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) }) {
			break
		}
		address = before.Unmap()
	}
	return address
}

type visitorKey struct{}

// count lets a call through if its visitor is within the limit, and puts their address in its context.
func (v *visitors) count(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		address := v.address(r)
		defer v.add(address, -1)
		if v.add(address, 1) > v.limit {
			refuse(w, r, connect.CodeResourceExhausted, "this address has %d calls and sockets open, which is its limit", v.limit)
			return
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), visitorKey{}, address)))
	})
}

func (v *visitors) add(address netip.Addr, n int) int {
	network := service.Network(address)
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.open[network] += n; v.open[network] == 0 {
		delete(v.open, network)
	}
	return v.open[network]
}
