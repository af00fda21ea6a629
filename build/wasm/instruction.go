package wasm

import "encoding/binary"

type opcode byte

// The opcodes that a rewrite looks for or that take operands, from the WebAssembly specification.
const (
	opUnreachable  opcode = 0x00
	opNop          opcode = 0x01
	opBlock        opcode = 0x02
	opLoop         opcode = 0x03
	opIf           opcode = 0x04
	opElse         opcode = 0x05
	opEnd          opcode = 0x0b
	opBr           opcode = 0x0c
	opBrIf         opcode = 0x0d
	opBrTable      opcode = 0x0e
	opReturn       opcode = 0x0f
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11
	opDrop         opcode = 0x1a
	opSelect       opcode = 0x1b
	opLocalGet     opcode = 0x20
	opLocalSet     opcode = 0x21
	opLocalTee     opcode = 0x22
	opGlobalGet    opcode = 0x23
	opGlobalSet    opcode = 0x24
	opFirstLoad    opcode = 0x28
	opLastLoad     opcode = 0x35
	opFirstStore   opcode = 0x36
	opLastStore    opcode = 0x3e
	opMemorySize   opcode = 0x3f
	opMemoryGrow   opcode = 0x40
	opI32Const     opcode = 0x41
	opI64Const     opcode = 0x42
	opF32Const     opcode = 0x43
	opF64Const     opcode = 0x44
	opFirstNumeric opcode = 0x45
	opI32Add       opcode = 0x6a
	opI64Add       opcode = 0x7c
	opWrap         opcode = 0xa7 // i32.wrap_i64
	opExtend       opcode = 0xad // i64.extend_i32_u
	opLastNumeric  opcode = 0xc4
	opPrefix       opcode = 0xfc // a second number says which instruction it is
)

// What may follow opPrefix.
const (
	lastTruncation = 7
	memoryCopy     = 10
	memoryFill     = 11
)

// noResult is the type of a block that leaves no value.
const noResult = 0x40

func (op opcode) opensBlock() bool { return op == opBlock || op == opLoop || op == opIf }
func (op opcode) namesLocal() bool { return opLocalGet <= op && op <= opLocalTee }
func (op opcode) loads() bool      { return opFirstLoad <= op && op <= opLastLoad }
func (op opcode) stores() bool     { return opFirstStore <= op && op <= opLastStore }

// operands is what follows an opcode.
type operands int

const (
	unknownOperands operands = iota
	noOperands
	oneNumber
	oneSigned
	twoNumbers
	otherOperands
)

func (op opcode) operands() operands {
	switch op {
	case opUnreachable, opNop, opElse, opEnd, opReturn, opDrop, opSelect:
		return noOperands
	case opBlock, opLoop, opIf, opBr, opBrIf, opCall, opMemorySize, opMemoryGrow,
		opLocalGet, opLocalSet, opLocalTee, opGlobalGet, opGlobalSet:
		return oneNumber
	case opI32Const, opI64Const:
		return oneSigned
	case opCallIndirect:
		return twoNumbers
	case opBrTable, opF32Const, opF64Const, opPrefix:
		return otherOperands
	}
	switch {
	case op.loads(), op.stores():
		return twoNumbers
	case opFirstNumeric <= op && op <= opLastNumeric:
		return noOperands
	}
	return unknownOperands
}

type instruction struct {
	op     opcode
	n      int64  // the first number: a constant, an index, a depth or an alignment
	offset int64  // the second number: a load's or a store's offset
	other  string // otherOperands, as they were written
}

func instr(op opcode, n int64) instruction { return instruction{op: op, n: n} }

func (r *reader) instruction() instruction {
	in := instruction{op: opcode(r.byte())}
	switch in.op.operands() {
	case noOperands:
	case oneNumber:
		in.n = int64(r.number())
	case oneSigned:
		in.n = r.signed()
	case twoNumbers:
		in.n = int64(r.number())
		in.offset = int64(r.number())
	case otherOperands:
		before := r.rest
		r.skipOperands(in.op)
		in.other = string(before[:len(before)-len(r.rest)])
	case unknownOperands:
		r.failed = true
	}
	return in
}

func (r *reader) skipOperands(op opcode) {
	switch op {
	case opBrTable:
		r.depths()
	case opF32Const:
		r.take(4)
	case opF64Const:
		r.take(8)
	case opPrefix:
		switch which := r.number(); which {
		case memoryCopy:
			r.expect("\x00\x00")
		case memoryFill:
			r.expect("\x00")
		default:
			r.failed = r.failed || which > lastTruncation
		}
	}
}

// depths reads the targets of a br_table. The last is for every number beyond the others.
func (r *reader) depths() (depths []int64) {
	for left := r.number() + 1; left > 0 && !r.failed; left-- {
		depths = append(depths, int64(r.number()))
	}
	return depths
}

func (in instruction) appendTo(out []byte) []byte {
	out = append(out, byte(in.op))
	switch in.op.operands() {
	case oneNumber:
		return binary.AppendUvarint(out, uint64(in.n))
	case oneSigned:
		return appendSigned(out, in.n)
	case twoNumbers:
		return binary.AppendUvarint(binary.AppendUvarint(out, uint64(in.n)), uint64(in.offset))
	default:
		return append(out, in.other...)
	}
}
