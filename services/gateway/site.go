package gateway

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"

	"connectrpc.com/connect"
)

// A site is a set of files by URL path, compressed once.
type site map[string]file

type file struct {
	contentType    string
	sum            [sha256.Size]byte
	plain, gzipped []byte
}

func newFile(contentType string, plain []byte) file {
	var gzipped bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // It fails only for an unknown level.
	_, _ = packer.Write(plain)                                       // Writing to memory cannot fail.
	_ = packer.Close()
	return file{contentType, sha256.Sum256(plain), plain, gzipped.Bytes()}
}

func newSite(files fs.FS) (site, error) {
	s := site{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		plain, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		s["/"+name] = newFile(cmp.Or(mime.TypeByExtension(path.Ext(name)), http.DetectContentType(plain)), plain)
		return nil
	})
	if index, found := s["/index.html"]; found {
		s["/"] = index
	}
	return s, err
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f, found := s[r.URL.Path]
	if !found || r.Method != http.MethodGet && r.Method != http.MethodHead {
		refuse(w, r, connect.CodeNotFound, "nothing is at %.80q: this gateway serves its page at /, and the methods that /api describes", r.URL.Path)
		return
	}
	header, body := w.Header(), f.plain
	if len(f.gzipped) < len(f.plain) && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = f.gzipped
	}
	header.Add("Vary", "Accept-Encoding")
	header.Set("Content-Type", f.contentType)
	header.Set("Cache-Control", cacheControl(r.URL.Path))
	header.Set("ETag", fmt.Sprintf(`"%x-%d"`, f.sum[:12], len(body)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

// cacheControl lets a browser keep the files under /assets/, whose names change with their contents. It must ask again
// for any other file, so that a reload finds the new names after an upgrade.
func cacheControl(urlPath string) string {
	if strings.HasPrefix(urlPath, "/assets/") {
		return "public, max-age=31536000, immutable"
	}
	return "no-cache"
}
