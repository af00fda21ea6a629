package store

// The keys of own phones foretell rolls. They are stored outside appPrefix, and so are in no backup.
const (
	// KeysPrefix and a match's id hold the table's keys, which are deleted with its save.
	KeysPrefix = "mainmatch-keys/"
	// EveningsKey counts the matches that each set of keys has been used for.
	EveningsKey = "mainmatch-evenings"
	// PhoneKey holds the one seat that this device plays as a phone.
	PhoneKey = "mainmatch-phone"
)
