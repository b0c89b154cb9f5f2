package gateway

import (
	"net/http"
	"strings"
	"testing"
)

func TestTheSignInCookieIsForTheOwnPageAndOpensNoCall(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *Config, _ *limits) {
		c.PublicURL, c.Origins = "https://cards.example/play/", []string{"https://club.example"}
	})
	const path = "/sign-in/d1"
	token, own := r.register(), "Origin: http://"+r.addr
	keep := func(token, origin string) *http.Cookie {
		return must(http.ParseSetCookie(r.do(http.MethodPut, path, token, origin).header.Get("Set-Cookie")))
	}
	kept := keep(token, own)
	if !kept.HttpOnly || kept.SameSite != http.SameSiteStrictMode || kept.MaxAge < 365*24*3600 || kept.Secure || kept.Path != "" {
		t.Errorf("the cookie is %v", kept)
	}
	equal(t, "secure behind a proxy with TLS", keep(token, "Origin: https://cards.example").Secure, true)
	cookie := "Cookie: " + kept.Name + "=" + kept.Value
	equal(t, "the token, recalled", r.do(http.MethodPost, path, "", own, cookie).body, token)
	equal(t, "another dealer's token", r.do(http.MethodPost, "/sign-in/d2", "", own, cookie).body, "")
	odd := `a;b,c"d\e%f+` + token
	equal(t, "a token with marks", r.do(http.MethodPost, path, "", own, "Cookie: "+kept.Name+"="+keep(odd, own).Value).body, odd)
	equal(t, "dropped", strings.Contains(r.do(http.MethodDelete, path, "", own).header.Get("Set-Cookie"), "Max-Age=0"), true)

	r.do(http.MethodPost, api+"GetPlayer", "{}", own, cookie).refuses(t, http.StatusUnauthorized, "Bearer")
	for _, origin := range []string{"", "null", "https://club.example", "https://other.example", "http://127.0.0.1:1"} {
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete} {
			got := r.do(method, path, token, "Origin: "+origin, cookie)
			if got.status != http.StatusForbidden || strings.Contains(got.body, token) || got.header.Get("Set-Cookie") != "" {
				t.Errorf("%s from %q gets %v", method, origin, got)
			}
		}
	}
	r.do(http.MethodPut, path, "", own).refuses(t, http.StatusBadRequest, "token")
	r.do(http.MethodPut, "/sign-in/a;b", token, own).refuses(t, http.StatusBadRequest, "id")
}
