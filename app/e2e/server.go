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

	base     string
	mu       sync.Mutex
	files    site.Files
	refuse   func(name string) bool
	requests []string
}

func newServer(t testing.TB, base string) *Server {
	t.Helper()
	files, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{base: base, files: files}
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
		w.Header().Set("Cache-Control", "max-age=600")
		_, _ = w.Write(data) // fails only if the page has gone
	}
}

// Refuse drops the connection of each request for a file that refuse picks; nil ends that.
func (s *Server) Refuse(refuse func(name string) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refuse = refuse
}

// Files returns the files being served, in a map that the caller may change.
func (s *Server) Files() site.Files {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.files)
}

// Deploy serves other files from now on.
func (s *Server) Deploy(files site.Files) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files = files
}

// Requests lists the names of the files asked for so far.
func (s *Server) Requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}
