package main

// Bundling the element and the package with esbuild. The pegsol command itself serves the scripts one by one.

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"example.com/pegsol/internal/front/site"
)

// bundle returns a script for each entry, which is given by its name and its source. What those load on demand lies
// in a folder. The sources are those of the page and the element, under "web/", and any more that are given.
func bundle(entries map[string]string, folder string, more map[string][]byte) (map[string][]byte, error) {
	page, errPage := site.Page(nil)
	element, errElement := site.Element()
	stage, err := os.MkdirTemp("", "pegsol")
	if err := errors.Join(errPage, errElement, err); err != nil {
		return nil, err
	}
	defer os.RemoveAll(stage)
	maps.Copy(page, element)
	if err := errors.Join(write(filepath.Join(stage, "web"), page), write(stage, more)); err != nil {
		return nil, err
	}
	options := esbuild.BuildOptions{
		AbsWorkingDir:     stage,
		Outdir:            "out",
		ChunkNames:        folder + "/[name]-[hash]",
		External:          []string{"#*"},
		Bundle:            true,
		Splitting:         true,
		Format:            esbuild.FormatESModule,
		Target:            esbuild.ES2022,
		Charset:           esbuild.CharsetUTF8,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
	}
	for name, source := range entries {
		options.EntryPointsAdvanced = append(
			options.EntryPointsAdvanced,
			esbuild.EntryPoint{InputPath: source, OutputPath: name},
		)
	}
	result := esbuild.Build(options)
	if faults := slices.Concat(result.Errors, result.Warnings); len(faults) > 0 {
		return nil, errors.New(strings.Join(esbuild.FormatMessages(faults, esbuild.FormatMessagesOptions{}), ""))
	}
	files := map[string][]byte{}
	for _, file := range result.OutputFiles {
		_, name, _ := strings.Cut(filepath.ToSlash(file.Path), filepath.Base(stage)+"/out/")
		files[name] = file.Contents
	}
	return files, nil
}
