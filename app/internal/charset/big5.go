package charset

var big5 = &index{
	charset: "big5", layout: layout{{0x81, 0xFE}, {0x40, 0xFE}}, correct: dropPrivateUse,
	readOnlyLeads: byteRange{0x81, 0xA0}, // Hong Kong's additions
	writesLast:    []rune{'═', '╞', '╡', '╪', '十', '卅'},
}

// big5Pair reads the four codes that are a letter and a mark, which an index cannot hold.
func big5Pair(src []byte) string {
	if len(src) < 2 || src[0] != 0x88 {
		return ""
	}
	switch src[1] {
	case 0x62:
		return "Ê\u0304"
	case 0x64:
		return "Ê\u030C"
	case 0xA3:
		return "ê\u0304"
	case 0xA5:
		return "ê\u030C"
	}
	return ""
}
