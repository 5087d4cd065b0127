package suites

import (
	"flag"
	"testing"
)

// RunSeeded is a TestMain that makes property tests repeatable and quick. The
// command line can still ask for another seed or for more checks.
func RunSeeded(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}
