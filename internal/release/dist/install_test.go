//go:build long && linux

package main

// These tests use what make dist wrote, and the last commit, from outside the checkout.

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// command returns a command that is killed when the test ends, or after time enough for a cold build.
func command(t *testing.T, program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.WaitDelay = time.Second // A shell's children may keep its output open.
	return cmd
}

func shell(t *testing.T, folder, script string) string {
	t.Helper()
	checkout, _ := filepath.Abs("../../..")
	cmd := command(t, "bash", "-euo", "pipefail", "-c", script)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "CHECKOUT="+checkout, "ARCH="+runtime.GOARCH)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s\n%v\n%s", script, err, out)
	}
	return string(out)
}

func checkInstalled(t *testing.T, folder string) {
	t.Helper()
	if out := shell(t, folder, "./pegsol solve --fewest | ./pegsol verify"); !strings.Contains(out, "18 moves, 31 jumps, solved") {
		t.Error(out)
	}
	commit := shell(t, folder, `cd "$CHECKOUT"; git describe --tags --exact-match 2>/dev/null || git rev-parse --short HEAD`)
	if out := shell(t, folder, "./pegsol --version"); !strings.Contains(out, strings.TrimSpace(commit)) {
		t.Errorf("%s is not the version of %s", out, commit)
	}
	server := command(t, "./pegsol", "serve", "--no-open", "--addr", "127.0.0.1:0")
	server.Dir = folder
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	url, _ := bufio.NewReader(out).ReadString('\n')
	response, err := http.Get(strings.TrimSpace(url))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); !strings.Contains(string(page), `"prize_score":52`) {
		t.Errorf("the page lacks the game: %.200s", page)
	}
}

func TestArchive(t *testing.T) {
	folder := t.TempDir()
	shell(t, folder, `(cd "$CHECKOUT/dist" && sha256sum -c checksums.txt && test "$(wc -l < checksums.txt)" = 6)
		tar xzf "$CHECKOUT"/dist/*_linux_$ARCH.tar.gz --strip-components=1
		grep -q fewest man1/pegsol-solve.1; bash -n completions/pegsol.bash; test -s LICENSE; grep -q cobra THIRD-PARTY-NOTICES.txt`)
	checkInstalled(t, folder)
}

func TestInstallFromGitAndImport(t *testing.T) {
	folder := t.TempDir()
	shell(t, folder, `git clone -q "file://$CHECKOUT" source; GOBIN=$PWD go install -C source -buildvcs=true ./cmd/pegsol`)
	checkInstalled(t, folder)
	shell(t, folder, `mkdir user; cd user; go mod init example.org/user
		go mod edit -require example.com/pegsol@v0.0.0 -replace example.com/pegsol=../source
		cp ../source/solve/example_test.go .; cp ../source/go.sum .; go test -mod=mod -v . | grep -- '--- PASS: ExampleSearch '`)
}
