package match

import (
	"bytes"
	"compress/flate"
	_ "embed"
	"encoding/base64"
	"errors"
	"io"
	"strings"
)

// dictionary holds the lines that files are mostly made of, so that a packed one need not. Saves depend on every byte of it.
// It can grow at its start alone, since deflate counts back from its end. What was packed without it unpacks all the same.
//
//go:embed dictionary.txt
var dictionary []byte

// Pack returns a file deflated, in base64. [Read] takes that as the field "packed", in place of the file's own fields.
func Pack(file []byte) string {
	var packed bytes.Buffer
	deflater, _ := flate.NewWriterDict(&packed, flate.DefaultCompression, dictionary) // the level is valid, and a buffer takes every write
	_, _ = deflater.Write(file)
	_ = deflater.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// Unpack undoes [Pack]. Of damaged text it returns what still unpacks, with the error.
func Unpack(packed string) ([]byte, error) {
	inflater := flate.NewReaderDict(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)), dictionary)
	file, err := io.ReadAll(io.LimitReader(inflater, MaxFileSize+1))
	if err != nil {
		return file, errors.New("its packed text is cut off or garbled")
	}
	return file, nil
}

// parseFile returns the fields of a file, be it packed or not.
func parseFile(data []byte) (object, error) {
	root, err := parse(data)
	fields, _ := root.(object)
	packed, isPacked := fields["packed"].(string)
	if !isPacked || fields["format"] != nil {
		return fields, err
	}
	file, err := Unpack(packed)
	if err != nil {
		return nil, err
	}
	root, err = parse(file)
	fields, _ = root.(object)
	return fields, err
}
