// Command build writes the static site or the JavaScript package into a folder, in place of any that
// it wrote there before. Run it from the root of the repository.
package main

import (
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"
)

func main() {
	address := flag.String("address", "", "where the site is going to be")
	isPackage := flag.Bool("npm", false, "write the JavaScript package, and not the site")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: build [-address URL | -npm] FOLDER")
	}
	gather := func() (map[string][]byte, error) { return gatherSite(*address) }
	if *isPackage {
		gather = gatherPackage
	}
	files, err := gather()
	if err == nil {
		err = errors.Join(removeOld(flag.Arg(0)), write(flag.Arg(0), files))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// removeOld removes those folders of an earlier build whose files may have had other names.
func removeOld(folder string) (err error) {
	old, _ := filepath.Glob(filepath.Join(folder, "release-*"))
	for _, name := range append(old, filepath.Join(folder, "embed"), filepath.Join(folder, partsFolder)) {
		err = errors.Join(err, os.RemoveAll(name))
	}
	return err
}

func write(folder string, files map[string][]byte) error {
	for name, data := range files {
		name = filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, data, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
