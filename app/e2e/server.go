//go:build !js

package e2e

import (
	"cmp"
	"maps"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"mainmatch/build/site"
)

// Server serves the site to one test, with the caching header of GitHub Pages.
type Server struct {
	// URL is the site's address, ending in a slash.
	URL string
	// CacheControl is sent with every file. Change it only before the first request.
	CacheControl string

	// Gzipped, if set before the first request, holds the files as GitHub Pages would send them.
	Gzipped site.Files

	base     string
	parts    site.Files
	mu       sync.Mutex
	files    site.Files
	refuse   func(name string) bool
	requests []string
}

// linkedSite is shared, since linking digests every file.
var linkedSite = sync.OnceValue(func() site.Files {
	parts, _ := siteParts() // newServer has checked
	return site.Link(parts)
})

func newServer(t testing.TB, base string) *Server {
	t.Helper()
	parts, err := siteParts()
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{CacheControl: "max-age=600", base: base, parts: parts, files: linkedSite()}
	listening := httptest.NewServer(s)
	t.Cleanup(listening.Close)
	s.URL = listening.URL + base
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, inside := strings.CutPrefix(r.URL.Path, s.base)
	name = cmp.Or(name, "index.html")
	s.mu.Lock()
	s.requests = append(s.requests, name)
	data, found := s.files[name]
	refused := s.refuse != nil && s.refuse(name)
	s.mu.Unlock()
	switch {
	case refused:
		panic(http.ErrAbortHandler)
	case !inside || !found:
		http.NotFound(w, r)
	default:
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		w.Header().Set("Cache-Control", s.CacheControl)
		if s.Gzipped != nil {
			w.Header().Set("Content-Encoding", "gzip")
			data = s.Gzipped[name]
		}
		_, _ = w.Write(data) // fails only if the page has gone
	}
}

// Refuse drops the connection of each request for a file that refuse picks; nil ends that.
func (s *Server) Refuse(refuse func(name string) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refuse = refuse
}

// Deploy serves a new version of the site, in which each named part has text added to its end.
func (s *Server) Deploy(added map[string]string) {
	parts := maps.Clone(s.parts)
	for name, text := range added {
		parts[name] = slices.Concat(parts[name], []byte(text))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files = site.Link(parts)
}

// Requests lists the names of the files asked for so far.
func (s *Server) Requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Names lists the files being served.
func (s *Server) Names() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.files))
}
