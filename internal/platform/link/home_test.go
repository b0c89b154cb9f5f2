package link

import (
	"net/netip"
	"strings"
	"testing"
)

func TestTheHomeNetworkIsPreferred(t *testing.T) {
	for list, want := range map[string]string{
		"127.0.0.1 172.17.0.1 100.64.0.3 10.8.0.2 192.168.1.20": "192.168.1.20",
		"172.17.0.1 10.0.0.7":                 "10.0.0.7",
		"169.254.3.3 fd00::1 172.20.10.2":     "172.20.10.2",
		"127.0.0.1 ::1 fe80::1 169.254.10.10": "127.0.0.1",
	} {
		var addresses []netip.Addr
		for text := range strings.FieldsSeq(list) {
			addresses = append(addresses, netip.MustParseAddr(text))
		}
		if got := likeliest(addresses); got != want {
			t.Errorf("of %s it picks %s, not %s", list, got, want)
		}
	}
}
