package browsertest

import (
	"os/exec"
	"syscall"
)

// prepareToStop gives a command its own process group, so that stop also ends what it has started.
func prepareToStop(cmd *exec.Cmd) (stop func()) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM} // even if the tests crash
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) }             // it may have ended already
}
