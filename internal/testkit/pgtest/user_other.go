//go:build !linux

package pgtest

import "syscall"

// Only Linux containers run tests as root.
func unprivileged(string) (*syscall.SysProcAttr, error) { return nil, nil }
