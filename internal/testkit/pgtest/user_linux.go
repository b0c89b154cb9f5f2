package pgtest

import (
	"os"
	"syscall"
)

const nobody = 65534

// unprivileged says how to run PostgreSQL, which refuses root, and gives dir to that user.
// The server also ends with a test that is killed or times out.
func unprivileged(dir string) (*syscall.SysProcAttr, error) {
	attr := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() != 0 {
		return attr, nil
	}
	attr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	return attr, os.Chown(dir, nobody, nobody)
}
