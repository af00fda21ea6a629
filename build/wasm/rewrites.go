package wasm

import (
	"math"
	"slices"
)

// Gzip pays for each number that differs between two like runs of code. These rewrites take such numbers out.
// A block's level counts from the outside: the outermost has level 1.

// jumpDirectly turns a forward jump by way of the loop and the br_table into a branch to where the table would lead.
func (f *function) jumpDirectly() {
	opening := f.opening()
	loopLevel := int64(slices.Index(opening, instr(opLoop, noResult)) + 1)
	if loopLevel == 0 || f.usesPC() {
		return
	}
	tableLevel := int64(len(opening))
	bodyStart := len(copySP) + len(opening) + 2
	table := (&reader{rest: []byte(f.code[bodyStart-1].other)}).depths()

	out := slices.Clone(f.code[:bodyStart])
	depth := tableLevel
	stillOpen := tableLevel // of the opening's blocks; the others have ended, so their places lie behind
	for _, in := range f.code[bodyStart:] {
		depth = depthAfter(in, depth)
		stillOpen = min(stillOpen, depth)
		place := out[len(out)-2]
		jumps := in == instr(opBr, depth-loopLevel) && place.op == opI32Const && endsWith(out, instr(opLocalSet, localPC))
		if jumps && 0 <= place.n && place.n < int64(len(table)) {
			if level := tableLevel - table[place.n]; loopLevel < level && level <= stillOpen {
				out = out[:len(out)-2]
				in.n = depth - level
			}
		}
		out = append(out, in)
	}
	f.code = out
}

// usesPC tells whether anything but the br_table could notice that a jump has not set localPC.
// An indirect call only parks its target there for a moment.
func (f *function) usesPC() bool {
	reads := 0
	for i, in := range f.code {
		if in == instr(opLocalGet, localPC) && !endsWith(f.code[:i], instr(opLocalSet, localPC), instr(opI32Const, 0)) {
			reads++
		}
	}
	return reads > 1
}

// returnToUnwind replaces the branch after each call, whose depth differs every time, with the return that it leads to.
func (f *function) returnToUnwind() {
	end := instr(opEnd, 0)
	unwinding := instr(opI32Const, 1)
	if !startsWith(f.opening(), instr(opBlock, noResult)) || !endsWith(f.code, end, unwinding, end) {
		return
	}
	var out []instruction
	var depth int64
	for i, in := range f.code {
		depth = depthAfter(in, depth)
		if in == end && depth == 0 && i != len(f.code)-3 {
			return // the outermost block ends elsewhere
		}
		if in == instr(opBrIf, depth-1) {
			out = append(out, instr(opIf, noResult), unwinding, instr(opReturn, 0), end)
		} else {
			out = append(out, in)
		}
	}
	f.code = out
}

// foldStackOffsets shortens the way to a stack variable, which Go widens to 64 bits, adds to and narrows again.
// Where a load or a store follows, the offset becomes its own; an address on the stack never wraps around.
func (f *function) foldStackOffsets() {
	sp := instr(opLocalGet, localSP)
	var out []instruction
	for code := f.code; len(code) > 0; {
		offset, rest, found := cutStackAddress(code)
		switch {
		case !found:
			out = append(out, code[0])
			code = code[1:]
		case rest[0].op.loads():
			out = append(out, sp, movedBy(rest[0], offset))
			code = rest[1:]
		case (rest[0].op == opLocalGet || rest[0].op == opI64Const) && rest[1].op.stores():
			out = append(out, sp, rest[0], movedBy(rest[1], offset))
			code = rest[2:]
		default:
			out = append(out, sp, instr(opI32Const, offset), instr(opI32Add, 0))
			code = rest
		}
	}
	f.code = out
}

// cutStackAddress finds a stack variable's address at the start of code, with at least two instructions after it.
func cutStackAddress(code []instruction) (offset int64, rest []instruction, found bool) {
	const length = 5
	if len(code) < length+2 {
		return 0, nil, false
	}
	offset = code[2].n
	found = 0 <= offset && offset <= math.MaxInt32 &&
		startsWith(code, instr(opLocalGet, localSP), instr(opExtend, 0), instr(opI64Const, offset), instr(opI64Add, 0), instr(opWrap, 0))
	return offset, code[length:], found
}

func movedBy(access instruction, offset int64) instruction {
	access.offset += offset
	return access
}

// A return address is a function's number above the 16 bits of a place in it. Go's numbers begin at firstFunction.
const (
	placeBits     = 16
	firstFunction = 0x1000
)

// shareReturnAddress keeps the function's own address in a new local, so that each call adds only a small place to it.
// That local comes right after localSP, to have the same index in every function.
func (f *function) shareReturnAddress() {
	const localAddress = localSP + 1
	address := int64(firstFunction+f.index) << placeBits
	isReturnAddress := func(in instruction) bool { return in.op == opI64Const && in.n>>placeBits == address>>placeBits }
	if !slices.ContainsFunc(f.code, isReturnAddress) {
		return
	}
	out := []instruction{instr(opI64Const, address), instr(opLocalSet, localAddress)}
	for _, in := range f.code {
		switch {
		case isReturnAddress(in):
			out = append(out, instr(opLocalGet, localAddress), instr(opI64Const, in.n-address), instr(opI64Add, 0))
		case in.op.namesLocal() && in.n >= localAddress:
			out = append(out, instr(in.op, in.n+1))
		default:
			out = append(out, in)
		}
	}
	f.code = out
	f.locals = slices.Insert(f.locals, 1, locals{1, typeI64})
}
