// Command dist writes the release archives and their checksums into a folder.
// Run it from the root of the repository.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra/doc"

	"example.com/pegsol/internal/front/cli"
	"example.com/pegsol/internal/release/notices"
	"example.com/pegsol/internal/release/revision"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: dist FOLDER")
	}
	if err := release(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func release(folder string) error {
	version, err := revision.Name()
	if err != nil {
		return err
	}
	old, _ := filepath.Glob(filepath.Join(folder, "pegsol_*"))
	for _, name := range old {
		err = cmp.Or(err, os.Remove(name))
	}
	if err := cmp.Or(err, os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, archive, err := pack(version, system, arch)
			if err == nil {
				err = os.WriteFile(filepath.Join(folder, name), archive, 0o644)
			}
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, arch, err)
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		}
	}
	return os.WriteFile(filepath.Join(folder, "checksums.txt"), sums.Bytes(), 0o644)
}

// pack returns one platform's archive, which unpacks into a folder of its name.
func pack(version, system, arch string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "pegsol")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("pegsol_%s_%s_%s", version, system, arch)
	top := filepath.Join(stage, name)
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X example.com/pegsol/internal/front/cli.release="+version, "-o", top+"/", "./cmd/pegsol")
	build.Env, build.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0"), os.Stderr
	if err := cmp.Or(build.Run(), document(top, version), addNotices(top, system, arch)); err != nil {
		return "", nil, err
	}
	var file bytes.Buffer
	if system == "windows" {
		w := zip.NewWriter(&file)
		err = errors.Join(w.AddFS(os.DirFS(stage)), w.Close())
		return name + ".zip", file.Bytes(), err
	}
	zipped := gzip.NewWriter(&file)
	w := tar.NewWriter(zipped)
	err = errors.Join(w.AddFS(os.DirFS(stage)), w.Close(), zipped.Close())
	return name + ".tar.gz", file.Bytes(), err
}

func addNotices(top, system, arch string) error {
	text, err := notices.For("./cmd/pegsol", system, arch)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(top, notices.FileName), text, 0o644)
}

// document adds the manual, the licence and the shell completions.
func document(top, version string) error {
	in := func(name string) string { return filepath.Join(top, name) }
	root := cli.Root()
	root.DisableAutoGenTag = true
	err := errors.Join(
		os.CopyFS(in("docs"), os.DirFS("docs")),
		os.MkdirAll(in("man1"), 0o755),
		doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "pegsol " + version, Manual: "pegsol"}, in("man1")),
		os.MkdirAll(in("completions"), 0o755),
		root.GenBashCompletionFileV2(in("completions/pegsol.bash"), true),
		root.GenZshCompletionFile(in("completions/_pegsol")),
		root.GenFishCompletionFile(in("completions/pegsol.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(in("completions/pegsol.ps1")),
	)
	linkedFromManual := []string{"examples/hints/main.go", "examples/bot/main.go", "internal/front/server/openapi.yaml"}
	for _, name := range append(linkedFromManual, "README.md", "LICENSE") {
		text, readErr := os.ReadFile(name)
		err = errors.Join(err, readErr, os.MkdirAll(filepath.Dir(in(name)), 0o755), os.WriteFile(in(name), text, 0o644))
	}
	return err
}
