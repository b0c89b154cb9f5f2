//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// shellCommand runs a line in a process group of its own, so that all that it starts can be ended with it.
func shellCommand(line string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", line)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

func killTree(cmd *exec.Cmd) {
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // the group may be empty already
}
