// Package version says which build this is.
package version

import "runtime/debug"

// release is set by the linker in release builds.
var release string

// String returns the program's version: the release's, or else the module's as Go recorded it.
func String() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return info.Main.Version
	}
	return release
}
