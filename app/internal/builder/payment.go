package builder

import (
	"strings"

	"pratishat/app/internal/ascii"
	"pratishat/app/internal/percent"
	"pratishat/app/internal/scheme"
	"pratishat/app/locale"
)

// payment writes the link of NPCI's UPI Linking Specifications.
var payment = preset{fields: []string{"pa", "pn", "am", "tn"}, write: writePayment}

func writePayment(l *Link, values Values) *Error {
	payee := strings.TrimSpace(values.text("pa"))
	amount := strings.TrimSpace(ascii.WithLatinDigits(values.text("am")))
	switch name, handle, _ := strings.Cut(payee, "@"); {
	case payee == "":
		return badValue("pa", "error.value.no-payee")
	case !ascii.All(name, ascii.IsName) || !ascii.All(handle, ascii.IsName):
		return badValue("pa", "error.value.payee", locale.Excerpt(payee))
	case amount != "" && !scheme.IsAmount(amount):
		return badValue("am", "error.value.amount", locale.Excerpt(values.text("am")))
	}
	l.add("upi://pay")
	l.addParam("pa", payee)
	if values.text("pn") == "" {
		l.Remarks = append(l.Remarks, Remark{Piece: l.Pieces[0], Key: "scheme-rule.upi-no-name"})
	}
	l.addLine("pn", values.text("pn"))
	l.addParam("am", amount)
	l.addLine("tn", values.text("tn"))
	l.add("&cu=INR")
	return nil
}

// addLine writes a text that apps show on one line.
func (l *Link) addLine(field, text string) {
	l.addParam(field, percent.Strict.Escape(text))
	if strings.ContainsAny(text, "\r\n") {
		l.doubt("scheme-rule.upi-line")
	}
}
