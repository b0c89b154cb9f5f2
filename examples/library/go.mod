module example.com/library

go 1.26.0

require github.com/feltwire/feltwire v0.0.0

require (
	github.com/hashicorp/golang-lru/v2 v2.0.7 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

// Outside this repository, drop this line and run: go get github.com/feltwire/feltwire
replace github.com/feltwire/feltwire => ../..
