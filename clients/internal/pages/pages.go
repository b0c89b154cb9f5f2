// Package pages reads a list that the dealer gives in pages. It fetches the next page while its caller works on this one.
package pages

// Fetch returns the page at a token, and the token of the next. The first page's token is empty, and so is the one after the last.
type Fetch[Page any] func(token string) (page Page, next string, err error)

type fetched[Page any] struct {
	page Page
	next string
	err  error
}

// A Reader returns a list's pages in order. It has one fetch under way at most, so it can be dropped at any time.
type Reader[Page any] struct {
	fetch  Fetch[Page]
	token  string             // of the page that Next will return
	coming chan fetched[Page] // nil unless that page is being fetched
	ended  bool
}

// NewReader fetches nothing yet.
func NewReader[Page any](fetch Fetch[Page]) *Reader[Page] { return &Reader[Page]{fetch: fetch} }

// More reports whether Next has a page to return.
func (r *Reader[Page]) More() bool { return !r.ended }

// Next returns the next page. After an error, it asks for the same page again.
func (r *Reader[Page]) Next() (Page, error) {
	first := r.token == ""
	if r.coming == nil {
		r.start()
	}
	got := <-r.coming
	if r.coming = nil; got.err != nil {
		return got.page, got.err
	}
	// Most callers stop at the first page, so reading ahead begins after the second.
	if r.token, r.ended = got.next, got.next == ""; !r.ended && !first {
		r.start()
	}
	return got.page, nil
}

func (r *Reader[Page]) start() {
	coming, token := make(chan fetched[Page], 1), r.token
	r.coming = coming
	go func() {
		page, next, err := r.fetch(token)
		coming <- fetched[Page]{page, next, err}
	}()
}
