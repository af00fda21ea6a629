package site

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

// Go's linker splits a program's data at every few zero bytes, into about 100,000
// segments. Their addresses compress far worse than the zeros that they save.

// widestGap is the longest run of zeros that is written out rather than skipped.
const widestGap = 4096

const (
	wasmHeader  = len("\x00asm\x01\x00\x00\x00")
	dataSection = 11
	// A segment opens with its memory's index and i32.const; its address follows, and then end.
	segmentOpen, addressEnd = "\x00\x41", "\x0b"
)

var errWasm = errors.New("the compiled program is not laid out as build/site/wasm.go expects")

type segment struct {
	address int
	data    []byte
}

// joinSegments returns a program that starts with the same memory, from fewer segments.
func joinSegments(program []byte) ([]byte, error) {
	in := wasmReader{rest: program}
	out := slices.Clone(in.take(wasmHeader))
	for len(in.rest) > 0 && !in.failed {
		id := in.take(1)
		section := in.take(in.number())
		if id[0] == dataSection {
			segments, err := readSegments(section)
			if err != nil {
				return nil, err
			}
			section = writeSegments(join(segments))
		}
		out = appendSized(append(out, id...), section)
	}
	if in.failed {
		return nil, errWasm
	}
	return out, nil
}

func readSegments(section []byte) ([]segment, error) {
	in := wasmReader{rest: section}
	var segments []segment
	for n := in.number(); n > 0 && !in.failed; n-- {
		in.expect(segmentOpen)
		address := in.number() // signed, but never negative
		in.expect(addressEnd)
		segments = append(segments, segment{address, in.take(in.number())})
	}
	if in.failed || len(in.rest) > 0 {
		return nil, errWasm
	}
	return segments, nil
}

// join relies on the linker's segments not overlapping.
func join(segments []segment) (joined []segment) {
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	end := -widestGap - 1
	for _, s := range segments {
		if gap := s.address - end; gap <= widestGap {
			last := &joined[len(joined)-1]
			last.data = append(append(last.data, make([]byte, gap)...), s.data...)
		} else {
			joined = append(joined, segment{s.address, slices.Clone(s.data)})
		}
		end = s.address + len(s.data)
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, segmentOpen...), uint64(s.address))
		if last := len(out) - 1; out[last]&0x40 != 0 { // that bit would read as a minus sign
			out[last] |= 0x80
			out = append(out, 0)
		}
		out = appendSized(append(out, addressEnd...), s.data)
	}
	return out
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// wasmReader remembers that it has failed, so that a run of reads needs one check.
type wasmReader struct {
	rest   []byte
	failed bool
}

func (r *wasmReader) take(n int) []byte {
	if n > len(r.rest) {
		r.failed = true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.failed = r.failed || size <= 0
	r.take(max(size, 0))
	return int(value)
}

func (r *wasmReader) expect(text string) {
	if !bytes.Equal(r.take(len(text)), []byte(text)) {
		r.failed = true
	}
}
