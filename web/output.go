package web

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

// WriteDir writes the site's files into a folder, which it creates if need be.
func (s Site) WriteDir(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, content := range s {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// WriteZip writes an archive with the site in one folder, pratishat/.
func (s Site) WriteZip(file string) error {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range s.names() {
		// A fixed date keeps the archive the same from build to build.
		header := &zip.FileHeader{Name: "pratishat/" + name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(s[name]); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(file, out.Bytes(), 0o644)
}

// The system's own table may lack some of these, or have them wrong.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".txt": "text/plain; charset=utf-8",
	".wasm": "application/wasm", ".gz": "application/gzip", ".png": "image/png", ".webmanifest": "application/manifest+json",
}

// Handler serves the site from memory, gzipped where the client accepts that.
func (s Site) Handler() http.Handler {
	type variant struct {
		content []byte
		tag     string
	}
	plain, compressed := map[string]variant{}, map[string]variant{}
	for name, content := range s {
		tag := digest(content)
		plain[name] = variant{content, `"` + tag + `"`}
		if path.Ext(name) != ".gz" {
			compressed[name] = variant{gzipped(content, gzip.DefaultCompression), `"` + tag + `-gzip"`}
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" {
			name = "index.html"
		}
		file, found := plain[name]
		if !found {
			http.NotFound(w, r)
			return
		}
		if packed, isPacked := compressed[name]; isPacked && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			file = packed
			w.Header().Set("Content-Encoding", "gzip")
		}
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("Vary", "Accept-Encoding")
		w.Header().Set("ETag", file.tag)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.content))
	})
}

func gzipped(content []byte, level int) []byte {
	var out bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&out, level)
	_, _ = writer.Write(content) // a buffer cannot fail
	_ = writer.Close()
	return out.Bytes()
}
