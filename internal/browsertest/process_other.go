//go:build !linux

package browsertest

import "os/exec"

func prepareToStop(cmd *exec.Cmd) (stop func()) {
	return func() { _ = cmd.Process.Kill() } // it may have ended already
}
