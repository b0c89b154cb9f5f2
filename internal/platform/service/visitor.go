package service

import (
	"context"
	"crypto/subtle"
	"net/netip"

	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
)

// GatewayTokenFile is the file in the data folder that holds the gateway token, when none is given.
const GatewayTokenFile = "gateway.token"

const visitorKey, gatewayKey = "feltwire-visitor", "feltwire-gateway"

// Vouch returns the context for a call that a gateway makes for a visitor.
func Vouch(ctx context.Context, gatewayToken string, visitor netip.Addr) context.Context {
	return metadata.AppendToOutgoingContext(ctx, gatewayKey, gatewayToken, visitorKey, visitor.String())
}

// Vouched reports whether a call came through a gateway, trusted or not.
func Vouched(ctx context.Context) bool {
	return len(metadata.ValueFromIncomingContext(ctx, visitorKey)) > 0
}

// Visitor returns where a call comes from: the address that a holder of the gateway token vouches for, or else the
// peer's. It reports false if somebody else vouched.
func Visitor(ctx context.Context, gatewayToken string) (_ netip.Addr, believed bool) {
	token, visitor := metadata.ValueFromIncomingContext(ctx, gatewayKey), metadata.ValueFromIncomingContext(ctx, visitorKey)
	if gatewayToken != "" && len(token) == 1 && len(visitor) == 1 && subtle.ConstantTimeCompare(HashToken(token[0]), HashToken(gatewayToken)) == 1 {
		if address, err := netip.ParseAddr(visitor[0]); err == nil {
			return address, true
		}
	}
	var address netip.AddrPort
	if from, ok := peer.FromContext(ctx); ok {
		address, _ = netip.ParseAddrPort(from.Addr.String()) // any other kind of address shares the zero one
	}
	return address.Addr(), len(visitor) == 0
}

// Network returns what limits count as one address. In IPv6 that is a /64, since one machine may use all of it.
func Network(address netip.Addr) netip.Prefix {
	address = address.Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 64)) // the length fits
	return network
}
