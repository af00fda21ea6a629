package match

import "fmt"

// Version is that of the file format. Every file is written in it, and every older one is read.
const Version = 3

const (
	matchFormat  = "mainmatch"
	recordFormat = "mainmatch-record"
)

func appendHeader(out []byte, format string, game string, meta Meta) []byte {
	out = fmt.Appendf(out, `{"format":%q,"version":%d,"game":%q`, format, Version, game)
	return appendFields(out, mustJSON(meta))
}

// Encode returns the match file, with one entry a line. It holds every secret.
func (m *Match) Encode() []byte {
	for _, e := range m.log[m.encodedLen:] {
		if m.encodedLen > 0 {
			m.encoded = append(m.encoded, ',')
		}
		m.encoded = append(append(m.encoded, '\n'), mustJSON(e)...)
		m.encodedLen++
	}
	out := appendHeader(make([]byte, 0, len(m.encoded)+2048), matchFormat, m.Game().ID, m.Meta)
	out = append(append(out, ",\n\"seats\":"...), mustJSON(m.setup.Seats)...)
	out = append(append(out, ",\n\"settings\":"...), mustJSON(m.setup.Settings)...)
	out = append(append(out, ",\n\"log\":["...), m.encoded...)
	return append(out, "\n]}\n"...)
}

// EncodeRecord returns a read-only record: a file that holds one view and nothing else of the match.
func EncodeRecord(meta Meta, view View) []byte {
	out := appendHeader(nil, recordFormat, view.Common().Game, Meta{ID: meta.ID, Title: meta.Title, Created: meta.Created})
	out = append(append(out, ",\n\"view\":"...), mustJSON(view)...)
	return append(out, "}\n"...)
}
