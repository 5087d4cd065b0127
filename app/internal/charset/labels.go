package charset

import "strings"

// The standard's names and labels, without those of its "replacement". x/text's
// htmlindex has them too, but brings tables of languages; a test compares the two.
var standard = []struct{ name, labels string }{
	{"utf-8", "unicode-1-1-utf-8 unicode11utf8 unicode20utf8 utf8 x-unicode20utf8"},
	{"windows-1252", "ansi_x3.4-1968 ascii cp1252 cp819 csisolatin1 ibm819 iso-8859-1 iso-ir-100 iso8859-1 iso88591 iso_8859-1 iso_8859-1:1987 l1 latin1 us-ascii x-cp1252"},
	{"windows-1250", "cp1250 x-cp1250"},
	{"windows-1251", "cp1251 x-cp1251"},
	{"windows-1253", "cp1253 x-cp1253"},
	{"windows-1254", "cp1254 csisolatin5 iso-8859-9 iso-ir-148 iso8859-9 iso88599 iso_8859-9 iso_8859-9:1989 l5 latin5 x-cp1254"},
	{"windows-1255", "cp1255 x-cp1255"},
	{"windows-1256", "cp1256 x-cp1256"},
	{"windows-1257", "cp1257 x-cp1257"},
	{"windows-1258", "cp1258 x-cp1258"},
	{"windows-874", "dos-874 iso-8859-11 iso8859-11 iso885911 tis-620"},
	{"iso-8859-2", "csisolatin2 iso-ir-101 iso8859-2 iso88592 iso_8859-2 iso_8859-2:1987 l2 latin2"},
	{"iso-8859-3", "csisolatin3 iso-ir-109 iso8859-3 iso88593 iso_8859-3 iso_8859-3:1988 l3 latin3"},
	{"iso-8859-4", "csisolatin4 iso-ir-110 iso8859-4 iso88594 iso_8859-4 iso_8859-4:1988 l4 latin4"},
	{"iso-8859-5", "csisolatincyrillic cyrillic iso-ir-144 iso8859-5 iso88595 iso_8859-5 iso_8859-5:1988"},
	{"iso-8859-6", "arabic asmo-708 csiso88596e csiso88596i csisolatinarabic ecma-114 iso-8859-6-e iso-8859-6-i iso-ir-127 iso8859-6 iso88596 iso_8859-6 iso_8859-6:1987"},
	{"iso-8859-7", "csisolatingreek ecma-118 elot_928 greek greek8 iso-ir-126 iso8859-7 iso88597 iso_8859-7 iso_8859-7:1987 sun_eu_greek"},
	{"iso-8859-8", "csiso88598e csisolatinhebrew hebrew iso-8859-8-e iso-ir-138 iso8859-8 iso88598 iso_8859-8 iso_8859-8:1988 visual"},
	{"iso-8859-8-i", "csiso88598i logical"},
	{"iso-8859-10", "csisolatin6 iso-ir-157 iso8859-10 iso885910 l6 latin6"},
	{"iso-8859-13", "iso8859-13 iso885913"},
	{"iso-8859-14", "iso8859-14 iso885914"},
	{"iso-8859-15", "csisolatin9 iso8859-15 iso885915 iso_8859-15 l9"},
	{"iso-8859-16", ""},
	{"koi8-r", "cskoi8r koi koi8 koi8_r"},
	{"koi8-u", "koi8-ru"},
	{"ibm866", "866 cp866 csibm866"},
	{"macintosh", "csmacintosh mac x-mac-roman"},
	{"x-mac-cyrillic", "x-mac-ukrainian"},
	{"shift_jis", "csshiftjis ms932 ms_kanji shift-jis sjis windows-31j x-sjis"},
	{"euc-jp", "cseucpkdfmtjapanese x-euc-jp"},
	{"iso-2022-jp", "csiso2022jp"},
	{"gbk", "chinese csgb2312 csiso58gb231280 gb2312 gb_2312 gb_2312-80 iso-ir-58 x-gbk"},
	{"gb18030", ""},
	{"big5", "big5-hkscs cn-big5 csbig5 x-x-big5"},
	{"euc-kr", "cseuckr csksc56011987 iso-ir-149 korean ks_c_5601-1987 ks_c_5601-1989 ksc5601 ksc_5601 windows-949"},
	{"utf-16le", "csunicode iso-10646-ucs-2 ucs-2 unicode unicodefeff utf-16"},
	{"utf-16be", "unicodefffe"},
	{"x-user-defined", ""},
}

// Names lists every encoding by its standard name.
var Names, byLabel = listCharsets()

func listCharsets() (names []string, byLabel map[string]Charset) {
	byLabel = map[string]Charset{}
	for _, e := range standard {
		names = append(names, e.name)
		c := newCharset(e.name)
		for label := range strings.FieldsSeq(e.name + " " + e.labels) {
			byLabel[label] = c
		}
	}
	return names, byLabel
}

// Lookup finds the encoding of a label such as "latin1". No label means UTF-8.
func Lookup(label string) (Charset, bool) {
	c, found := byLabel[strings.ToLower(strings.TrimSpace(label))]
	return c, found || label == ""
}
