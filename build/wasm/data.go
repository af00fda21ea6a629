package wasm

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// Go's linker splits a program's data at every few zero bytes, into about 100,000
// segments. Their addresses compress far worse than the zeros that they save.

// widestGap is the longest run of zeros that is written out rather than skipped.
const widestGap = 4096

// A segment opens with its memory's index and i32.const; its address follows, and then end.
const segmentOpen, addressEnd = "\x00\x41", "\x0b"

type segment struct {
	address int
	data    []byte
}

// joinSegments returns a data section that fills the same memory, from fewer segments.
func joinSegments(section []byte) ([]byte, error) {
	segments, err := readSegments(section)
	if err != nil {
		return nil, err
	}
	joined, err := join(segments)
	if err != nil {
		return nil, err
	}
	return writeSegments(joined), nil
}

func readSegments(section []byte) ([]segment, error) {
	in := reader{rest: section}
	var segments []segment
	for n := in.number(); n > 0 && !in.failed; n-- {
		in.expect(segmentOpen)
		address := in.number() // signed, but never negative
		in.expect(addressEnd)
		segments = append(segments, segment{address, in.take(in.number())})
	}
	if in.failed || len(in.rest) > 0 {
		return nil, errLayout
	}
	return segments, nil
}

// join refuses segments that overlap, since their order would matter.
func join(segments []segment) (joined []segment, err error) {
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	end := -widestGap - 1
	for _, s := range segments {
		if s.address < max(end, 0) {
			return nil, errLayout
		}
		if gap := s.address - end; gap <= widestGap {
			last := &joined[len(joined)-1]
			last.data = append(append(last.data, make([]byte, gap)...), s.data...)
		} else {
			joined = append(joined, segment{s.address, slices.Clone(s.data)})
		}
		end = s.address + len(s.data)
	}
	return joined, nil
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = appendSigned(append(out, segmentOpen...), int64(s.address))
		out = appendSized(append(out, addressEnd...), s.data)
	}
	return out
}
