// Package fips140 stands in for the standard library's, in the wasm's copy of SHA-256.
package fips140

// RecordApproved does nothing, since wasm has no FIPS mode.
func RecordApproved() {}
