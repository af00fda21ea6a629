// Package wasm rewrites a program from Go's linker into one that does the same and is a smaller download.
package wasm

import (
	"errors"
)

const (
	header          = "\x00asm\x01\x00\x00\x00"
	typeSection     = 1
	functionSection = 3
	codeSection     = 10
	dataSection     = 11
)

var errLayout = errors.New("the compiled program is not laid out as build/wasm expects")

// Shrink returns the program with its code and its data rewritten. Functions keep their numbers and
// data its addresses, so Go's own tables, and with them stack traces, stay true.
func Shrink(program []byte) ([]byte, error) {
	in := reader{rest: program}
	in.expect(header)
	out := []byte(header)
	var types, signatures []parameters
	for len(in.rest) > 0 && !in.failed {
		id := in.byte()
		section := in.take(in.number())
		var err error
		switch id {
		case typeSection:
			types, err = readTypes(section)
		case functionSection:
			signatures, err = readSignatures(section, types)
		case codeSection:
			section, err = rewriteCode(section, signatures)
		case dataSection:
			section, err = joinSegments(section)
		}
		if err != nil {
			return nil, err
		}
		out = appendSized(append(out, id), section)
	}
	if in.failed {
		return nil, errLayout
	}
	return out, nil
}
