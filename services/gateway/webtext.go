package gateway

import (
	"encoding/base64"
	"io"
	"mime"
	"net/http"
)

const webTextType = "application/grpc-web-text"

// withWebText serves gRPC-Web's text mode, which is its binary mode in base64. It is what the official generator's
// clients send by default, and Connect does not speak it.
func withWebText(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if given, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); given != webTextType && given != webTextType+"+proto" {
			next.ServeHTTP(w, r)
			return
		}
		r.Header.Set("Content-Type", "application/grpc-web+proto")
		r.Body = readCloser{base64.NewDecoder(base64.StdEncoding, r.Body), r.Body}
		answer := &webTextWriter{ResponseWriter: w, encoder: base64.NewEncoder(base64.StdEncoding, w)}
		next.ServeHTTP(answer, r)
		answer.WriteHeader(http.StatusOK) // A failure may have only headers.
		_ = answer.encoder.Close()        // It fails only if the caller has gone.
	})
}

type readCloser struct {
	io.Reader
	io.Closer
}

type webTextWriter struct {
	http.ResponseWriter
	encoder io.WriteCloser
	started bool
}

func (w *webTextWriter) WriteHeader(status int) {
	if !w.started {
		w.started = true
		w.Header().Set("Content-Type", webTextType+"+proto")
		w.ResponseWriter.WriteHeader(status)
	}
}

func (w *webTextWriter) Write(p []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	return w.encoder.Write(p)
}
