package link

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"mainmatch/rules"
	"mainmatch/rules/match"
)

var logStart = []byte(`"log":[`)

// Pack returns a match as text that needs no escaping in an address. It holds every secret.
//
// The text holds the file up to its log, and a line for each different entry without its seat. After a zero byte come
// the number of entries, each one's seat, and then each one's line, which is the order that deflates best.
func Pack(m *match.Match) string {
	shared := m.Prefix(len(m.Log()))
	shared.Desk = nil // the host's notes are long, and hold account names and words from the chat
	text, _, _ := bytes.Cut(shared.Encode(), append([]byte("\n"), logStart...))
	text = bytes.ReplaceAll(text, []byte("\n"), nil)
	lines := map[string]uint64{}
	var seats, numbers []byte
	for _, e := range m.Log() {
		seats = append(seats, byte(e.Seat+1))
		e.Seat = match.NoSeat
		line, _ := e.MarshalJSON() // every entry encodes
		if _, spelled := lines[string(line)]; !spelled {
			lines[string(line)] = uint64(len(lines))
			text = append(append(text, '\n'), line[1:]...)
		}
		numbers = binary.AppendUvarint(numbers, lines[string(line)])
	}
	text = binary.AppendUvarint(append(text, 0), uint64(len(seats)))
	return pack(tightMark, append(append(text, seats...), numbers...))
}

// loosen makes a match file of what Pack packed.
func loosen(data []byte) ([]byte, error) {
	text, log, _ := bytes.Cut(data, []byte{0})
	lines, in := bytes.Split(text, []byte("\n")), bytes.NewBuffer(log)
	count, err := binary.ReadUvarint(in)
	if err != nil || count > uint64(min(in.Len(), match.MaxEntries)) {
		return nil, errGarbled
	}
	file := append(bytes.Clone(lines[0]), logStart...)
	for i, seat := range in.Next(int(count)) {
		line, err := binary.ReadUvarint(in)
		if err != nil || line >= uint64(len(lines)-1) || len(file) > match.MaxFileSize {
			return nil, errGarbled
		}
		if i > 0 {
			file = append(file, ',')
		}
		file = append(file, '{')
		if seat > 0 {
			file = fmt.Appendf(file, `"seat":%d,`, seat-1)
		}
		file = append(file, lines[line+1]...)
	}
	return append(file, "]}"...), nil
}

// Unpack returns the finished match that [Pack] made text of, in this release or an earlier one.
func Unpack(text string) (*match.Match, error) {
	mark, file, err := unpack(text)
	if mark == tightMark {
		file, err = loosen(file)
	}
	if err != nil {
		return nil, err
	}
	m, err := rules.ReadMatch(file)
	if err != nil {
		return nil, err
	}
	if m.Phase() != match.Over {
		return nil, errors.New("a link carries only a finished match, and this one is not over")
	}
	return m, nil
}
