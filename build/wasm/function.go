package wasm

import (
	"encoding/binary"
	"slices"
)

// Go compiles a function so that a goroutine can leave it at any call and come back later:
//
//	global.get SP; local.set sp
//	block                        ;; leaving it unwinds the stack, to switch goroutines
//	  loop                       ;; every jump comes back here
//	    block ... block          ;; one for each place that can be jumped to or resumed at
//	      local.get pc; br_table
//	    end; code; end; code ...
//	  end
//	  unreachable
//	end
//	i32.const 1
//
// The outer block is left out if nothing is called, and the loop if nothing jumps.

// The first two locals of such a function.
const (
	localPC = 0 // the place to go on from
	localSP = 1 // a copy of the stack pointer
)

const (
	typeI32 = 0x7f
	typeI64 = 0x7e
)

// locals declares some variables of one type.
type locals struct {
	count int
	kind  byte
}

type function struct {
	index  int // in the code section
	locals []locals
	code   []instruction
}

// rewriteCode returns a code section whose functions do the same, in instructions that repeat more.
func rewriteCode(section []byte, signatures []parameters) ([]byte, error) {
	in := reader{rest: section}
	count := in.number()
	if count != len(signatures) {
		return nil, errLayout
	}
	out := binary.AppendUvarint(nil, uint64(count))
	for index := range count {
		f, err := readFunction(index, in.take(in.number()))
		if err != nil {
			return nil, err
		}
		if signatures[index] == onlyPC && f.resumable() {
			f.jumpDirectly()
			f.returnToUnwind()
			f.foldStackOffsets()
			f.shareReturnAddress()
		}
		out = appendSized(out, f.bytes())
	}
	if in.failed || len(in.rest) > 0 {
		return nil, errLayout
	}
	return out, nil
}

func readFunction(index int, body []byte) (*function, error) {
	in := reader{rest: body}
	f := &function{index: index}
	for left := in.number(); left > 0 && !in.failed; left-- {
		f.locals = append(f.locals, locals{in.number(), in.byte()})
	}
	for len(in.rest) > 0 && !in.failed {
		f.code = append(f.code, in.instruction())
	}
	if in.failed {
		return nil, errLayout
	}
	return f, nil
}

func (f *function) bytes() []byte {
	out := binary.AppendUvarint(nil, uint64(len(f.locals)))
	for _, l := range f.locals {
		out = append(binary.AppendUvarint(out, uint64(l.count)), l.kind)
	}
	for _, in := range f.code {
		out = in.appendTo(out)
	}
	return out
}

var copySP = []instruction{instr(opGlobalGet, 0), instr(opLocalSet, localSP)}

// resumable tells whether the function has the shape above. No other is rewritten.
func (f *function) resumable() bool {
	if len(f.locals) == 0 || f.locals[0] != (locals{1, typeI32}) || !startsWith(f.code, copySP...) {
		return false
	}
	rest := f.code[len(copySP)+len(f.opening()):]
	return len(rest) > 1 && rest[0] == instr(opLocalGet, localPC) && rest[1].op == opBrTable
}

// opening returns the blocks and the loop that open before the br_table, outermost first.
func (f *function) opening() []instruction {
	rest := f.code[len(copySP):]
	count := slices.IndexFunc(rest, func(in instruction) bool {
		return in != instr(opBlock, noResult) && in != instr(opLoop, noResult)
	})
	return rest[:max(count, 0)]
}

func startsWith(code []instruction, start ...instruction) bool {
	return len(code) >= len(start) && slices.Equal(code[:len(start)], start)
}

func endsWith(code []instruction, end ...instruction) bool {
	return len(code) >= len(end) && slices.Equal(code[len(code)-len(end):], end)
}

// depthAfter returns how many blocks are open after an instruction.
func depthAfter(in instruction, before int64) int64 {
	switch {
	case in.op.opensBlock():
		return before + 1
	case in.op == opEnd:
		return before - 1
	}
	return before
}
