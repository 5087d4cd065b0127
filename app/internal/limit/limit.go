// Package limit is the one home of the sizes that several parts of Pratishat,
// the JavaScript glue included, must agree on.
package limit

const (
	// InputBytes is the largest input, in UTF-8.
	InputBytes = 32 << 20

	// ExpectedBytes is the largest compared text: the largest input with every byte escaped.
	ExpectedBytes = 3 * InputBytes

	// ScreenUnits is the most of one text that goes on screen, or is converted
	// on the page's own thread, in UTF-16 units.
	ScreenUnits = 16000
)

// The lengths of a URL at which common software stops.
const (
	CommonURL = 2048
	ServerURL = 8192
)
