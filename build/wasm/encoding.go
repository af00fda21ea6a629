package wasm

import "encoding/binary"

// WebAssembly writes a number seven bits to a byte, lowest first.
const (
	moreBit = 0x80 // another byte follows
	signBit = 0x40 // in the last byte of a signed number
)

func appendSigned(out []byte, n int64) []byte {
	for n < -signBit || n >= signBit {
		out = append(out, byte(n)|moreBit)
		n >>= 7
	}
	return append(out, byte(n)&^moreBit)
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// reader remembers that it has failed, so that a run of reads needs one check.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.rest) {
		r.failed = true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	taken := r.take(1)
	if taken == nil {
		return 0
	}
	return taken[0]
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.failed = r.failed || size <= 0
	r.take(max(size, 0))
	return int(value)
}

func (r *reader) signed() (n int64) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		n |= int64(b&^moreBit) << shift
		if b&moreBit != 0 {
			continue
		}
		if b&signBit != 0 {
			n |= -1 << (shift + 7)
		}
		return n
	}
}

func (r *reader) expect(text string) {
	if string(r.take(len(text))) != text {
		r.failed = true
	}
}
