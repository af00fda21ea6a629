package wasm

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"math"
	"strings"
	"testing"
)

// Every browser test runs the rewritten programs. These pin each rewrite, and the cases that it must leave alone.

func TestJoinedSegmentsMakeTheSameMemory(t *testing.T) {
	const otherSection = "\x05\x02ab"
	program := func(segments ...segment) []byte {
		return appendSized([]byte(header+otherSection+"\x0b"), writeSegments(segments))
	}
	got, err := Shrink(program(segment{70, []byte{3}}, segment{64, []byte{1, 2}}, segment{9000, []byte{4}}))
	want := header + otherSection + "\x0b\x16\x02" +
		"\x00\x41\xc0\x00\x0b\x07\x01\x02\x00\x00\x00\x00\x03" + "\x00\x41\xa8\xc6\x00\x0b\x01\x04"
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
	if _, err := Shrink(got[:len(got)-1]); err == nil {
		t.Error("a program that is cut off was accepted")
	}
	if _, err := Shrink(program(segment{64, []byte{1, 2}}, segment{65, []byte{3}})); !errors.Is(err, errLayout) {
		t.Errorf("overlapping segments are met with %v", err)
	}
}

func TestSignedNumbersReadBack(t *testing.T) {
	for _, n := range []int64{0, 1, -1, 63, 64, -64, -65, 1 << 31, math.MaxInt64, math.MinInt64} {
		in := reader{rest: appendSigned(nil, n)}
		if got := in.signed(); got != n || in.failed || len(in.rest) > 0 {
			t.Errorf("%d reads as %d", n, got)
		}
	}
}

// codeOf makes a code section of one function, written in hexadecimal with a space after each instruction.
func codeOf(t *testing.T, body string) []byte {
	t.Helper()
	data, err := hex.DecodeString(strings.ReplaceAll(body, " ", ""))
	if err != nil {
		t.Fatal(err)
	}
	return appendSized([]byte{1}, data)
}

func TestRewrites(t *testing.T) {
	const (
		twoLocals = "02 017f 017e "
		// The unwinding block, the loop, and the blocks of places 0, 1 and 2.
		opening = "2300 2101 0240 0340 0240 0240 0240 2000 0e02000102 0b "
		closing = " 0b 00 0b 4101 0b"
		ends    = " 0b 0b" // of places 0 and 1
	)
	whole := func(code string) string { return twoLocals + opening + code + closing }
	cases := []struct{ name, body, want string }{ // no want: unchanged
		{"a forward jump is direct", whole("4102 2100 0c02" + ends), whole("0c01" + ends)},
		{"so is one inside an if", whole("0440 4101 2100 0c03 0b" + ends), whole("0440 0c01 0b" + ends)},
		{"a backward jump stays", whole("0b 4101 2100 0c01 0b"), ""},
		{"even where an if has the level of its block", whole("0b 0440 4101 2100 0c02 0b 0b"), ""},
		{"a jump stays if the place is read", whole("4102 2100 0c02" + ends + " 2000 1a"), ""},
		{"unwinding returns", whole("1005 0d03" + ends), whole("1005 0440 4101 0f 0b" + ends)},
		{"another branch stays", whole("1005 0d01" + ends), ""},
		{"a load takes the offset", whole("2001 ad 4210 7c a7 290308" + ends), whole("2001 290318" + ends)},
		{"a store takes the offset", whole("2001 ad 4210 7c a7 2002 370300" + ends), whole("2001 2002 370310" + ends)},
		{"an address is added in 32 bits", whole("2001 ad 4210 7c a7 1a" + ends), whole("2001 4110 6a 1a" + ends)},
		{"a negative offset stays", whole("2001 ad 4278 7c a7 290300" + ends), ""},
		{
			"a return address is shared, and later locals make room",
			whole("428380808001 2102" + ends),
			"03 017f 017e 017e 428080808001 2102 " + opening + "2002 4203 7c 2103" + ends + closing,
		},
		{"another function's address stays", whole("428080848001 2102" + ends), ""},
		{"a function of another shape stays", twoLocals + "2001 ad 4210 7c a7 290300 428380808001 0b", ""},
	}
	for _, c := range cases {
		want := codeOf(t, cmp.Or(c.want, c.body))
		got, err := rewriteCode(codeOf(t, c.body), []parameters{onlyPC})
		if err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s:\ngot  %x, %v\nwant %x", c.name, got, err, want)
		}
	}
}

func TestCodeThatIsNotUnderstoodStopsTheBuild(t *testing.T) {
	for _, body := range []string{"00 fd0c 0b", "00 fc0c0000 0b", "00 4280", "00 0e05 00"} {
		if _, err := rewriteCode(codeOf(t, body), []parameters{onlyPC}); err == nil {
			t.Errorf("%s was accepted", body)
		}
	}
}

func TestOnlyAFunctionOfOneParameterIsRewritten(t *testing.T) {
	const types = "\x01\x0c\x02" + "\x60\x01\x7f\x01\x7f" + "\x60\x02\x7f\x7f\x01\x7f"
	code := codeOf(t, "01 017f 2300 2101 0240 2000 0e0000 0b 2001 ad 4210 7c a7 290308 1a 0b")
	for kind, rewritten := range []bool{true, false} {
		functions := appendSized([]byte{functionSection}, []byte{1, byte(kind)})
		program := appendSized([]byte(header+types+string(functions)+"\x0a"), code)
		if got, err := Shrink(program); err != nil || bytes.Equal(got, program) == rewritten {
			t.Errorf("a function of type %d becomes %x, %v", kind, got, err)
		}
	}
}
