package gateway

import (
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"connectrpc.com/connect"
)

const (
	signInRoute = "/sign-in/{dealer}"
	// Browsers keep no cookie for longer than this. The page renews it at each visit.
	signInLife = 400 * 24 * time.Hour
)

var dealerID = regexp.MustCompile(`^[0-9A-Za-z-]{1,64}$`)

// keepSignIn holds a copy of the page's token in a cookie, because Safari deletes what a script has stored after a week
// away, but not a cookie that a server has set. PUT keeps the token in the body, POST returns it, and DELETE drops it.
//
// The cookie authorises nothing. Calls and sockets still need the token itself, so another site gains nothing by
// making a browser send one. Only the gateway's own page may use this route, and not the sites in Config.Origins.
func keepSignIn(guard *guard) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if !guard.isOwnPage(r) {
			refuse(w, r, connect.CodePermissionDenied, "only this gateway's own page may keep a sign-in")
			return
		}
		if !dealerID.MatchString(r.PathValue("dealer")) {
			refuse(w, r, connect.CodeInvalidArgument, "the path must end with the dealer's id, from GetInfo")
			return
		}
		// One host may serve several dealers, in turn or on several ports, and each has its own players. With no Path,
		// the browser sends the cookie to this route alone, under whatever folder a proxy puts it in.
		cookie := &http.Cookie{
			Name: "feltwire-" + r.PathValue("dealer"), MaxAge: int(signInLife.Seconds()),
			HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: strings.HasPrefix(r.Header.Get("Origin"), "https:"),
		}
		switch r.Method {
		case http.MethodPost:
			w.Header().Set("Content-Type", "text/plain")
			if kept, err := r.Cookie(cookie.Name); err == nil {
				token, _ := url.QueryUnescape(kept.Value) // A damaged cookie is as good as none.
				_, _ = io.WriteString(w, token)           // It fails only if the caller has gone.
			}
		case http.MethodPut:
			token, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxTokenBytes))
			if err != nil || len(token) == 0 {
				refuse(w, r, connect.CodeInvalidArgument, "the body must be a token")
				return
			}
			cookie.Value = url.QueryEscape(string(token))
			http.SetCookie(w, cookie)
		case http.MethodDelete:
			cookie.MaxAge = -1
			http.SetCookie(w, cookie)
		default:
			refuse(w, r, connect.CodeInvalidArgument, "use PUT, POST or DELETE")
		}
	})
}
