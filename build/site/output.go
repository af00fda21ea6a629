package site

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// appLimit is 1.6 times the gzipped size of a stock go-app program with one button.
const appLimit = 1_885_320 * 16 / 10

// marker tells a folder that the build wrote from one that it must not empty.
// It also stops GitHub Pages from running the site through Jekyll.
const marker = ".nojekyll"

// Write replaces the folder dir with the site.
func (f Files) Write(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		if _, err := os.Stat(filepath.Join(dir, marker)); err != nil {
			return fmt.Errorf("%s holds files that are not from an earlier build; name an empty folder", dir)
		}
		for _, entry := range entries {
			if err := os.RemoveAll(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	for _, name := range append([]string{marker}, f.names()...) {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, f[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Zip writes the site to a zip file, with index.html at its top.
func (f Files) Zip(file string) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range append([]string{marker}, f.names()...) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		w, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := w.Write(f[name]); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(file, packed.Bytes(), 0o644)
}

// Weigh prints each file's size, and fails if the app has outgrown its limit.
func (f Files) Weigh(w io.Writer) error {
	var total, totalPacked, app int
	fmt.Fprintf(w, "%-32s %10s %10s\n", "file", "bytes", "gzipped")
	for _, name := range f.names() {
		packed := gzippedSize(f[name])
		fmt.Fprintf(w, "%-32s %10d %10d\n", name, len(f[name]), packed)
		total += len(f[name])
		totalPacked += packed
		if strings.HasPrefix(name, "app-") && strings.HasSuffix(name, ".wasm") {
			app = packed
		}
	}
	fmt.Fprintf(w, "%-32s %10d %10d\n", "all", total, totalPacked)
	if app > appLimit {
		return fmt.Errorf("the app is %d bytes gzipped, %d over its limit of %d", app, app-appLimit, appLimit)
	}
	fmt.Fprintf(w, "The app uses %d%% of its limit of %d gzipped bytes.\n", 100*app/appLimit, appLimit)
	return nil
}

func gzippedSize(data []byte) int {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and a buffer takes every write
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Len()
}
