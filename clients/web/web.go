// Package web holds the browser client, built. Its source is the TypeScript under src; `make web-build` rewrites dist,
// which is committed so that Go alone builds the product. Rebuild it after a change to the source, a proto or a
// catalogue. The names under dist/assets change with their contents, so the gateway lets browsers keep them for a year.
//
// # Structure
//
// Calls, errors and reconnection come from the TypeScript package in clients/js, which is built with this client's tools.
// Events feed one store, src/table/table.ts, and the views read it. The dealer decides what is legal and who won, and
// supplies every score and piece of advice. Biome refuses import cycles, even between types.
//
// The other parts are found by their file names under src, and fetched when they are first needed:
//   - A page is pages/NAME/NAME.page.tsx.
//   - A game is games/NAME/NAME.game.tsx, which exports the GameKind of table/game.ts. A game of poker hands can reuse
//     the hand, deck, score and buttons in games/picking.
//   - A NAME.tile.ts beside a page or a game adds it to the lobby.
//   - The picture for a joker, charm or boss is a line in games/summit/pictures.icons.toml.
//
// Messages come from the catalogues in internal/narration/text. Those that only the browser needs are in
// words/AREA.LANG.toml.
//
// # Tests
//
// `make web` runs Biome and tsc, checks that dist is fresh, and tests the page against the real binary. It uses Chromium,
// with axe on each screen, and plays one hand in WebKit across an upgrade. The top of tools/check-web lists the commands
// that run a part of this or take screenshots.
//
// A test calls fits, in tests/rig.ts, to check that nothing on a screen is clipped or covered, in each language and in
// windows of 360 by 548, 390 by 664, 740 by 340 and 1366 by 768. Another test checks that a first visit, through the
// lobby to a dealt hand, fetches under 150 KiB of compressed response bodies in each language.
//
// # Fonts and pictures
//
// Nothing is fetched from another site. The fonts are subsets of Figtree and Besley. Their licences are served at
// font-licences.txt, and the libraries' at licences.txt. Summit's pictures are from https://game-icons.net, under
// CC BY 3.0, and are credited at icon-licence.txt. Only those in use are bundled, and they are fetched only with Summit.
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
