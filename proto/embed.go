// Package proto holds the source of Feltwire's contracts, for programs that show it. The Go generated from it is in gen.
package proto

import "embed"

// Files has every .proto file, at the path by which the others import it.
//
//go:embed feltwire
var Files embed.FS
