package main

// The engine as WebAssembly, and the script that runs it in a worker.

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const enginePackage = "./internal/front/site/wasm"

// engine returns the gzipped WebAssembly, built with a tag or with none.
func engine(tag string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "pegsol")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	name := filepath.Join(folder, "engine.wasm")
	build := exec.Command(
		"go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags="+tag, "-o", name, enginePackage,
	)
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := build.Run(); err != nil {
		return nil, err
	}
	code, err := os.ReadFile(name)
	var zipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = w.Write(code) // a buffer does not fail
	_ = w.Close()
	return zipped.Bytes(), err
}

// workerScript returns the whole script of a worker that finds its engine at an address.
func workerScript(engineAddress string) ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	support, errSupport := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	own, err := os.ReadFile("internal/front/site/static/worker.js")
	return fmt.Appendf(nil, "self.pegsolEngine = %q;\n%s\n%s", engineAddress, support, own), errors.Join(errSupport, err)
}
