package code

import (
	"strings"
	"unicode/utf8"
)

// write builds the link in one language.
func (p *parts) write(s *snippet) {
	if p.isSigned {
		s.note("This link is signed: a change to any part, or to its spelling, can void it.")
	}
	c := &concatenation{snippet: s}
	c.addPieces(p.address)
	if query := p.builtQuery(s); query != "" {
		c.literal.WriteString(p.url.Text[max(p.url.Query.Start-1, 0):p.url.Query.Start])
		c.addExpression(query)
	} else {
		c.addPieces(p.query)
	}
	c.addPieces(p.fragment)
	s.add(s.declare("link", c.expression()))
}

func (p *parts) builtQuery(s *snippet) string {
	if !p.fitsBuilder || s.declareQuery == nil {
		return ""
	}
	return s.declareQuery(s, p)
}

// A concatenation joins literals and expressions. Each of its lines is a
// literal and the expression that follows it.
type concatenation struct {
	*snippet
	lines   []string
	literal strings.Builder
}

func (c *concatenation) addPieces(pieces []piece) {
	for _, p := range pieces {
		if p.mode != nil && c.canEncode(p.text) {
			c.addExpression(c.encoder(c.snippet, p.text, p.mode).on(c.quote(p.plain)))
		} else {
			c.literal.WriteString(p.encoded)
		}
	}
}

func (c *concatenation) addExpression(expression string) {
	if c.literal.Len() > 0 {
		expression = c.quote(c.literal.String()) + c.plus + expression
		c.literal.Reset()
	}
	c.lines = append(c.lines, expression)
}

// shortExpression is how many characters stay on the line that declares link.
const shortExpression = 72

func (c *concatenation) expression() string {
	if c.literal.Len() > 0 || len(c.lines) == 0 {
		c.lines = append(c.lines, c.quote(c.literal.String()))
	}
	if line := strings.Join(c.lines, c.plus); len(c.lines) == 1 || utf8.RuneCountInString(line) <= shortExpression {
		return line
	}
	return c.continued(c.lines)
}
