// Package cost tests what one request can make a server spend. Every method of every service gets its largest legal
// request and its most amplifying ones, by each route that reaches it.
//
// The services run in the test's own process, so that their allocations can be counted exactly. No test here may run
// in parallel with another.
package cost
