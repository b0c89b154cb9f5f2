package gateway

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"connectrpc.com/connect"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/feltwire/feltwire/internal/platform/bounded"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// visitors tells callers apart by address, and bounds what each has open. The dealer bounds each token, but a socket
// is open before it has given one.
type visitors struct {
	proxies    []netip.Prefix
	limit      int
	open, held tally // calls and sockets; the weight of heavy requests
}

// These bound the weight of the heavy requests that are being served.
const heldPerVisitor, heldInAll = 32 << 20, 256 << 20

func newVisitors(proxies []string, limit int) (*visitors, error) {
	v := &visitors{limit: limit}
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
		defer v.open.add(address, -1)
		if open, _ := v.open.add(address, 1); open > v.limit {
			refuse(w, r, connect.CodeResourceExhausted, "this address has %d calls and sockets open, which is its limit", v.limit)
			return
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), visitorKey{}, address)))
	})
}

// A charge counts the weight of one request against its visitor, until it ends.
type charge struct {
	held    *tally
	address netip.Addr
	weight  int
}

func (v *visitors) charge(ctx context.Context) *charge {
	return &charge{held: &v.held, address: ctx.Value(visitorKey{}).(netip.Addr)}
}

func (c *charge) cover(weight int) error {
	if weight <= bounded.Light {
		return nil
	}
	c.weight += weight
	if own, all := c.held.add(c.address, weight); own > heldPerVisitor || all > heldInAll {
		return status.Error(codes.ResourceExhausted, "too many large requests are under way; try again shortly")
	}
	return nil
}

func (c *charge) end() {
	if c.weight > 0 {
		c.held.add(c.address, -c.weight)
	}
}

// A tally counts something for each network, and in all.
type tally struct {
	mu    sync.Mutex
	each  map[netip.Prefix]int
	total int
}

func (t *tally) add(address netip.Addr, n int) (own, all int) {
	network := service.Network(address)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.each == nil {
		t.each = map[netip.Prefix]int{}
	}
	t.total += n
	if t.each[network] += n; t.each[network] == 0 {
		delete(t.each, network)
	}
	return t.each[network], t.total
}
