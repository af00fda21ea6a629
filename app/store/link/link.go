// Package link carries a finished match, one view or a phone's seat in the fragment of an address, which a browser sends to no server.
package link

import (
	"bytes"
	"compress/zlib"
	_ "embed"
	"encoding/base64"
	"errors"
	"io"
	"strings"

	"mainmatch/rules/match"
)

// ChatLimit is how many characters a chat message may hold: Discord's limit, for an ordinary account.
const ChatLimit = 2000

// A link's text starts with a mark that names its form, and the rest is zlib through base64 for URLs.
const (
	// fileMark is release 1's: a whole match file. It is only read.
	fileMark = "1."
	// tightMark is a match with each different entry spelled once, and viewMark a record without its history.
	tightMark = "2."
	viewMark  = "v1."
	// phoneMark is one seat of a party on own phones.
	phoneMark = "p1."
)

// dictionary holds the words that files are made of, so that a link need not. Links depend on every byte of it:
// it can never change, and a better one needs new marks.
//
//go:embed dictionary.txt
var dictionary []byte

var errGarbled = errors.New("the link was cut short or changed on its way here")

func pack(mark string, data []byte) string {
	var packed bytes.Buffer
	writer, _ := zlib.NewWriterLevelDict(&packed, zlib.BestCompression, dictionary) // the level is valid, and a buffer takes every write
	_, _ = writer.Write(data)
	_ = writer.Close()
	// Discord would take "__" in a message for underlining.
	return mark + strings.ReplaceAll(base64.RawURLEncoding.EncodeToString(packed.Bytes()), "_", "+")
}

func unpack(text string) (mark string, data []byte, err error) {
	mark, packed, _ := strings.Cut(text, ".")
	mark += "."
	if mark != fileMark && mark != tightMark && mark != viewMark && mark != phoneMark {
		return "", nil, errors.New("the link was cut short, or holds no match that this version can read")
	}
	packed = mended(packed)
	reader, err := zlib.NewReaderDict(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)), dictionary)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(reader, match.MaxFileSize+1))
	}
	if err != nil {
		return "", nil, errGarbled
	}
	return mark, data, nil
}

var rewritten = strings.NewReplacer("+", "_", "%2B", "_", "%2b", "_", "%20", "_", " ", "_", "%252B", "_")

// mended undoes what chat programs do to a link: they rewrite its "+", and take what follows it for a part of it.
func mended(packed string) string {
	packed = rewritten.Replace(packed)
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	return strings.TrimSuffix(packed, strings.TrimLeft(packed, alphabet))
}
