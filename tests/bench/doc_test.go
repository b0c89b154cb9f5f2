// Package bench measures the real `serve` and `bot` as separate processes, beside the last release and a peer.
// Run it on an idle Linux machine with `make bench`. docs/performance.md has the figures.
package bench
