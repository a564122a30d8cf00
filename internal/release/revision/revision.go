// Package revision names the source that a release is built from, for the archives and the JavaScript package.
package revision

import (
	"fmt"
	"os/exec"
	"strings"
)

// Name returns git's name for the checkout: its tag, or else its commit.
func Name() (string, error) {
	described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "", fmt.Errorf("asking git for the version: %w", err)
	}
	return strings.TrimSpace(string(described)), nil
}
