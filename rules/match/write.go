package match

// Version is that of the file format. Every file is written in it, and every older one is read.
const Version = 3

const (
	matchFormat  = "mainmatch"
	recordFormat = "mainmatch-record"
)

func header(format, game string, meta Meta) members {
	return members{}.with("format", format).with("version", Version).with("game", game).withFieldsOf(meta)
}

// Encode returns the match file, with one entry a line. It holds every secret.
func (m *Match) Encode() []byte {
	for _, e := range m.log[len(m.encoded):] {
		m.encoded = append(m.encoded, mustJSON(e))
	}
	file := header(matchFormat, m.Game().ID, m.Meta).
		withLine("seats", mustJSON(m.setup.Seats)).
		withLine("settings", mustJSON(m.setup.Settings)).
		withLine("log", encodeLines(m.encoded))
	return append(file.encode(), '\n')
}

// EncodeRecord returns a read-only record: a file that holds one view and nothing else of the match.
func EncodeRecord(meta Meta, view View) []byte {
	shown := Meta{ID: meta.ID, Title: meta.Title, Created: meta.Created}
	file := header(recordFormat, view.Common().Game, shown).withLine("view", mustJSON(view))
	return append(file.encode(), '\n')
}
