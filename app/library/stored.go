package library

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
	"unsafe"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// A save is a match file or a record with one more field, "saved", alone on its
// first line. The list reads that line only, and one write stores both or neither.
const (
	labelStart  = `{"saved":`
	labelEnd    = ",\n"
	packedStart = `"packed":`
)

// packAbove is the size past which a file that will not grow is stored deflated.
// Fifty smaller ones fill less than half of the usual quota.
const packAbove = 40_000

// Label is what the list shows of a save. It holds nothing secret.
type Label struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Title   string `json:"title,omitempty"`
	// Names are the humans' names, or in a record everyone's.
	Names []string `json:"names"`
	Bots  int      `json:"bots,omitempty"`
	// Record says that this is a read-only record: Viewer's, or without one the public's.
	Record bool   `json:"record,omitempty"`
	Viewer string `json:"viewer,omitempty"`
	Hosted bool   `json:"hosted,omitempty"`
	Over   bool   `json:"over,omitempty"`
	// Updated is when it was last saved, in Unix milliseconds.
	Updated int64 `json:"updated"`
	// Sum is the CRC-32 of all that follows the label's line.
	Sum uint32 `json:"sum"`
}

// Content is a match, or a read-only record of one.
type Content struct {
	// Match is nil for a record.
	Match *match.Match
	// Record is nil for a match. Meta goes with it; a match has its own.
	Record match.View
	Meta   match.Meta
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

func (c Content) label() Label {
	label := Label{Version: match.Version, Title: c.meta().Title}
	if c.Match == nil {
		basics := c.Record.Common()
		label.Game, label.Over = basics.Game, basics.Phase == match.Over
		label.Record, label.Viewer = true, basics.Name(basics.Seat)
		for _, player := range basics.Players {
			label.Names = append(label.Names, player.Name)
		}
		return label
	}
	label.Game, label.Over, label.Hosted = c.Match.Game().ID, c.Match.Phase() == match.Over, c.Match.Mode == match.Host
	for _, seat := range c.Match.Setup().Seats {
		if seat.Bot == "" {
			label.Names = append(label.Names, seat.Name)
		} else {
			label.Bots++
		}
	}
	return label
}

func (c Content) stored(updated int64) string {
	label, file := c.label(), c.Encode()
	body := file[len("{"):]
	if (label.Over || label.Record) && len(file) > packAbove {
		body = fmt.Appendf(nil, "%s%s}", packedStart, mustJSON(deflate(file)))
	}
	label.Updated, label.Sum = updated, crc32.ChecksumIEEE(body)
	return labelStart + string(mustJSON(label)) + labelEnd + string(body)
}

func bodyOf(text string) string {
	_, body, _ := strings.Cut(text, labelEnd)
	return body
}

// labelOf reads a save's label, and reports whether the rest is as this release wrote it.
func labelOf(text string) (label Label, sound bool) {
	line, body, _ := strings.Cut(text, labelEnd)
	line, found := strings.CutPrefix(line, labelStart)
	if !found || json.Unmarshal([]byte(line), &label) != nil {
		return Label{}, false
	}
	return label, label.Version <= match.Version && rules.Find(label.Game) != nil && label.Sum == checksum(body)
}

// checksum spares the list a copy of every save.
func checksum(text string) uint32 {
	return crc32.ChecksumIEEE(unsafe.Slice(unsafe.StringData(text), len(text)))
}

// fileOf returns the file in a save. Of a packed one that is damaged it returns what still unpacks.
func fileOf(text string) ([]byte, error) {
	packed, isPacked := strings.CutPrefix(bodyOf(text), packedStart+`"`)
	if !isPacked {
		return []byte(text), nil
	}
	packed, _, _ = strings.Cut(packed, `"`)
	inflater := flate.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	file, err := io.ReadAll(io.LimitReader(inflater, match.MaxFileSize+1))
	if err != nil {
		return file, errors.New("its packed text is cut off or garbled")
	}
	return file, nil
}

func deflate(file []byte) []byte {
	var packed bytes.Buffer
	deflater, _ := flate.NewWriter(&packed, flate.BestSpeed) // the level is valid, and a buffer takes every write
	_, _ = deflater.Write(file)
	_ = deflater.Close()
	return packed.Bytes()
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
			content, err = Content{}, fmt.Errorf("reading it crashed: %v", fault)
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
	return content, err
}

func readSave(text string) (Content, error) {
	file, err := fileOf(text)
	if err != nil {
		return Content{}, err
	}
	return readFile(file)
}
