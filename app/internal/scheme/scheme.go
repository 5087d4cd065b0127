// Package scheme is all that Pratishat knows of particular URL schemes.
package scheme

import (
	"maps"
	"slices"
	"strings"

	"pratishat/app/internal/ascii"
)

// Kind is a family of schemes that are read by the same rules.
type Kind uint8

// The kinds. Other is any scheme that is not listed here.
const (
	Other Kind = iota
	Web        // its host is a DNS name or an IP address
	File
	Data // all after the colon is content
	Mail
	Phone
	Message
	Payment
	OneTimePassword
	Chat
	Intent     // its fragment is Android's syntax
	Connection // a driver reads it, and no browser
	JDBC       // another URL follows the colon
	SSH
)

// Scheme is what is known of one scheme.
type Scheme struct {
	Kind Kind

	// NeedsNoSlashes says that "name:rest" is a whole link.
	NeedsNoSlashes bool

	// KeepsPlus says that a + in a parameter is a plus sign, and not a space.
	KeepsPlus bool

	// HasRecipient says that the path names whom the link exists to reach.
	HasRecipient bool

	// HasOwnSyntax says that ? & and = do not mark out parameters in it.
	HasOwnSyntax bool

	// HasProperties says that ;name=value pairs follow the host, and that there is no user@.
	HasProperties bool

	// NamesOneThing says that the path is one name, such as a database's.
	NamesOneThing bool

	// RefusesSlashes says that a // must not follow the colon.
	RefusesSlashes bool

	// NeedsHost says that a // must follow the colon.
	NeedsHost bool

	// RefusedInLogin are the characters, beyond @ # / ? and %, that its driver
	// does not take bare in a user name or a password.
	RefusedInLogin string
}

var web = Scheme{Kind: Web, NeedsHost: true}

var known = func() map[string]Scheme {
	byName := map[string]Scheme{}
	for names, s := range map[string]Scheme{
		"http https ws wss ftp": web,
		"file":                  {Kind: File, NeedsNoSlashes: true},
		"data":                  {Kind: Data, RefusesSlashes: true, NeedsNoSlashes: true, HasOwnSyntax: true},
		"mailto":                {Kind: Mail, RefusesSlashes: true, NeedsNoSlashes: true, KeepsPlus: true, HasRecipient: true}, // RFC 6068
		"tel":                   {Kind: Phone, RefusesSlashes: true, NeedsNoSlashes: true, HasRecipient: true},
		"sms":                   {Kind: Message, RefusesSlashes: true, NeedsNoSlashes: true, HasRecipient: true},
		"upi":                   {Kind: Payment, NeedsNoSlashes: true},
		"otpauth":               {Kind: OneTimePassword},
		"whatsapp tg viber":     {Kind: Chat},
		"intent":                {Kind: Intent, NeedsNoSlashes: true},
		"jdbc":                  {Kind: JDBC, NeedsNoSlashes: true},
		"ssh git+ssh":           {Kind: SSH, NeedsHost: true},

		"postgres postgresql": {Kind: Connection, NeedsHost: true, NamesOneThing: true, KeepsPlus: true}, // libpq
		"mongodb":             {Kind: Connection, NeedsHost: true, NamesOneThing: true, RefusedInLogin: ":[]"},
		"sqlserver":           {Kind: Connection, NeedsHost: true, HasProperties: true, HasOwnSyntax: true},
		"mysql mariadb redis rediss amqp amqps cockroachdb redshift":                        {Kind: Connection, NeedsHost: true, NamesOneThing: true},
		"mssql oracle clickhouse cassandra neo4j bolt nats snowflake mqtt mqtts smtp smtps": {Kind: Connection, NeedsHost: true},
		"sqlite": {Kind: Connection},

		"s3 s3a gs git git+https rtsp rtmp sftp ftps smb socks5 grpc": {NeedsHost: true},

		"ldap ldaps":             {HasOwnSyntax: true},
		"javascript":             {NeedsNoSlashes: true, HasOwnSyntax: true},
		"urn magnet geo bitcoin": {NeedsNoSlashes: true, RefusesSlashes: true},
		"blob sip xmpp acct":     {NeedsNoSlashes: true},
	} {
		for name := range strings.FieldsSeq(names) {
			byName[name] = s
		}
	}
	return byName
}()

// Named looks a scheme up in any letter case. A connection's scheme may name
// its driver too, as in postgresql+asyncpg, which then has the usual + rule.
func Named(name string) Scheme {
	if name == "https" || name == "http" { // nearly every link, several times over
		return web
	}
	name = strings.ToLower(name)
	if s, isKnown := known[name]; isKnown {
		return s
	}
	database, _, _ := strings.Cut(name, "+")
	if s := known[database]; s.Kind == Connection {
		s.KeepsPlus = false
		return s
	}
	return Scheme{}
}

// Misspelled returns the scheme that a word becomes when two neighbours in it swap places, or "".
func Misspelled(word string) string { return misspelled[word] }

var misspelled = func() map[string]string {
	meant := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(known)) {
		for i := 1; i < len(name) && len(name) >= 4 && (known[name].NeedsHost || known[name].Kind == Mail); i++ {
			if swapped := name[:i-1] + name[i:i+1] + name[i-1:i] + name[i+1:]; known[swapped] == (Scheme{}) {
				meant[swapped] = name
			}
		}
	}
	return meant
}()

var byPort = map[string]string{
	"21": "ftp", "22": "ssh", "80": "http", "443": "https", "8443": "https", "1883": "mqtt", "3306": "mysql",
	"5432": "postgresql", "5672": "amqp", "6379": "redis", "27017": "mongodb",
}

// OfPort is the scheme that a port is known for, or "".
func OfPort(port string) string { return byPort[port] }

// IsAmount reports a sum as a upi: link takes it: digits, with at most two decimals.
func IsAmount(text string) bool {
	rupees, paise, hasPaise := strings.Cut(text, ".")
	return ascii.All(rupees, ascii.IsDigit) && (!hasPaise || len(paise) <= 2 && ascii.All(paise, ascii.IsDigit))
}
