// Package web holds the browser client, built. Its source is the TypeScript under src; `make web-build` rewrites dist,
// which is committed so that Go alone builds the product.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Files returns the client's files, with index.html at the root.
func Files() fs.FS {
	files, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err) // only an invalid name fails
	}
	return files
}
