package store

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// A save is a match file or a record with one more field, "saved", alone on its
// first line. The list reads that line only, and one write stores both or neither.
const (
	labelStart  = `{"saved":`
	labelEnd    = ",\n"
	packedStart = `"packed":"`
)

// Content is a match, or a read-only record of one.
type Content struct {
	// Match is nil for a record.
	Match *match.Match
	// Record is nil for a match. Meta goes with it; a match has its own.
	Record match.View
	Meta   match.Meta
	Custody
}

func (c *Content) meta() *match.Meta {
	if c.Match != nil {
		return &c.Match.Meta
	}
	return &c.Meta
}

// Encode returns the file.
func (c Content) Encode() []byte {
	if c.Match != nil {
		return c.Match.Encode()
	}
	return match.EncodeRecord(c.Meta, c.Record)
}

// stored packs what will not grow. A running match is saved at every tap, which packing would slow.
func (c Content) stored(updated int64) string {
	return c.storedAs(updated, c.Match == nil || c.Match.Phase() == match.Over)
}

func (c Content) storedAs(updated int64, packed bool) string {
	file := c.Encode()
	body := string(file[len("{"):])
	if packed {
		body = packedStart + match.Pack(file) + `"}`
	}
	label := c.Label()
	label.Packed = packed
	label.Updated = updated
	label.Sum = checksum(body)
	return labelStart + string(mustJSON(label)) + labelEnd + body
}

func bodyOf(text string) string {
	_, body, _ := strings.Cut(text, labelEnd)
	return body
}

func checksum(body string) uint32 { return crc32.ChecksumIEEE([]byte(body)) }

// fileOf returns the file in a save. Of a packed one that is damaged it returns what still unpacks.
func fileOf(text string) ([]byte, error) {
	packed, isPacked := strings.CutPrefix(bodyOf(text), packedStart)
	if !isPacked {
		return []byte(text), nil
	}
	packed, _, _ = strings.Cut(packed, `"`)
	return match.Unpack(packed)
}

func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // labels, backups and a match's parts all encode
	}
	return data
}

// readFile reads a match file or a record. If an entry is refused, it returns the valid part too.
func readFile(data []byte) (Content, error) {
	content, err := readAsWritten(data)
	return content.withSeatsApart(), err
}

func readAsWritten(data []byte) (content Content, err error) {
	// One save that trips a fault in the rules must not take the list down with it.
	defer func() {
		if fault := recover(); fault != nil {
			content = Content{}
			err = fmt.Errorf("reading it crashed: %v", fault)
		}
	}()
	file, err := rules.Read(data)
	if err != nil {
		return Content{}, err
	}
	if file.Record != nil {
		return Content{Record: file.Record, Meta: file.Meta}, nil
	}
	if err := bots.CheckSeats(file.Game, file.Setup.Seats); err != nil {
		return Content{}, err
	}
	content.Match, err = file.Replay(file.Len())
	if content.Match != nil {
		giveKind(content.Match)
	}
	return content, err
}

func readSave(text string) (Content, error) {
	file, err := fileOf(text)
	if err != nil {
		return Content{}, err
	}
	return readFile(file)
}

// read returns the content of a save, with what its label adds.
func (e evidence) read(id, text string) (Content, error) {
	content, err := readSave(text)
	if err != nil {
		return Content{}, err
	}
	Entry{id, e.complete(id, readLabel(firstLine(text)))}.apply(&content)
	return content, nil
}

func (e Entry) apply(content *Content) {
	content.Custody = e.Custody
	if content.Match == nil {
		return
	}
	content.Match.ID = e.ID
	if content.Match.Kind == match.KindDaily && e.Kind == match.KindPractice {
		content.Match.Kind = e.Kind // release 2's file did not tell a second attempt from the first
	}
}
