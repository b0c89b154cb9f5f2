package gateway

import (
	"errors"
	"net/http"
	"sync"

	"connectrpc.com/connect"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/feltwire/feltwire/internal/platform/version"
	contracts "github.com/feltwire/feltwire/proto"
	"github.com/feltwire/feltwire/services/gateway/internal/reference"
)

// routeReference serves a service's reference, its OpenAPI document and its proto files. They are made at the first
// request for one, so that a gateway starts no slower for them.
func routeReference(mux *http.ServeMux, service protoreflect.ServiceDescriptor) {
	build := sync.OnceValues(func() (site, error) { return referenceSite(service) })
	handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if files, err := build(); err != nil {
			refuse(w, r, connect.CodeInternal, "the reference cannot be made: %v", err)
		} else {
			files.ServeHTTP(w, r)
		}
	})
	for _, pattern := range []string{"/api", "/api.css", "/api/", "/openapi.json"} {
		mux.Handle(pattern, handler)
	}
	mux.HandleFunc("/api/{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "../api") // http.Redirect would make it absolute, and lose a proxy's folder.
		w.WriteHeader(http.StatusMovedPermanently)
	})
}

func referenceSite(service protoreflect.ServiceDescriptor) (site, error) {
	described := &reference.Reference{Service: service, Version: version.String(), NeedsNoToken: needsNoToken}
	if err := described.Load(contracts.Files); err != nil {
		return nil, err
	}
	page, pageErr := described.Page()
	document, documentErr := described.OpenAPI()
	sources, sourcesErr := newSite(contracts.Files)
	files := site{
		"/api":          newFile("text/html; charset=utf-8", page),
		"/api.css":      newFile("text/css; charset=utf-8", reference.Style),
		"/openapi.json": newFile("application/json", document),
	}
	for path, source := range sources {
		source.contentType = "text/plain; charset=utf-8"
		files["/api"+path] = source
	}
	return files, errors.Join(pageErr, documentErr, sourcesErr)
}
