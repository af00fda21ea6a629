package dmer

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"mainmatch/rules/match"
)

// Face is what a roller shows or a player claims: a number, or Bust.
type Face int8

// Bust is the Lotto's bad ball. It is lower than every number.
const Bust Face = lowestFace - 1

// No roll lies outside these: two rollers of -8, or two of 16.
const (
	lowestFace  = -16
	highestFace = 32
)

const bustWord = "bust"

// String returns the number, or "Bust".
func (f Face) String() string {
	if f == Bust {
		return "Bust"
	}
	return strconv.Itoa(int(f))
}

// Draw implements [match.Outcome].
func (f Face) Draw() match.Draw {
	if f == Bust {
		return match.Draw{Word: bustWord}
	}
	return match.Draw{Number: int(f)}
}

// MarshalJSON implements [json.Marshaler].
func (f Face) MarshalJSON() ([]byte, error) {
	if f == Bust {
		return json.Marshal(bustWord)
	}
	return json.Marshal(int(f))
}

// jsonList writes an empty list as [], and not as null.
func jsonList[T any](items []T) ([]byte, error) { return json.Marshal(append([]T{}, items...)) }

// UnmarshalJSON implements [json.Unmarshaler].
func (f *Face) UnmarshalJSON(data []byte) error {
	if string(data) == strconv.Quote(bustWord) {
		*f = Bust
		return nil
	}
	n, err := strconv.Atoi(string(data))
	if err != nil || n < lowestFace || n > highestFace {
		return fmt.Errorf("%.40s is no face: a face is %q or a whole number from %d to %d", data, bustWord, lowestFace, highestFace)
	}
	*f = Face(n)
	return nil
}

const maxFaces = 6

// Faces is a short list of faces in rising order, such as a roller's or the balls in a drum. It copies as a value.
type Faces struct {
	count int8
	faces [maxFaces]Face
}

// FacesOf returns the list of the given faces. It holds at most six.
func FacesOf(faces ...Face) Faces {
	var list Faces
	for _, f := range faces {
		list = list.with(f)
	}
	return list
}

// Len returns the number of faces.
func (l Faces) Len() int { return int(l.count) }

// At returns the face at an index.
func (l Faces) At(i int) Face { return l.faces[i] }

// List returns the faces as a slice.
func (l Faces) List() []Face { return l.faces[:l.count] }

// Has reports whether f is in the list.
func (l Faces) Has(f Face) bool { return slices.Contains(l.faces[:l.count], f) }

// with returns the list with one more f, unless it is full.
func (l Faces) with(f Face) Faces {
	if l.count == maxFaces {
		return l
	}
	i := l.count
	for ; i > 0 && l.faces[i-1] > f; i-- {
		l.faces[i] = l.faces[i-1]
	}
	l.faces[i] = f
	l.count++
	return l
}

// Without returns the list with every f left out.
func (l Faces) Without(f Face) Faces {
	var rest Faces
	for _, other := range l.faces[:l.count] {
		if other != f {
			rest.faces[rest.count] = other
			rest.count++
		}
	}
	return rest
}

// mapped returns the list with each number changed. Bust stays Bust.
func (l Faces) mapped(change func(Face) Face) Faces {
	var changed Faces
	for _, f := range l.List() {
		if f != Bust {
			f = change(f)
		}
		changed = changed.with(f)
	}
	return changed
}

func (l Faces) draw(chance *match.Chance) Face { return match.Pick(chance, l.faces[:l.count]) }

// MarshalJSON implements [json.Marshaler].
func (l Faces) MarshalJSON() ([]byte, error) { return jsonList(l.List()) }

// UnmarshalJSON implements [json.Unmarshaler].
func (l *Faces) UnmarshalJSON(data []byte) error {
	var faces []Face
	if json.Unmarshal(data, &faces) != nil || len(faces) > maxFaces {
		return fmt.Errorf("%.40s is not a list of up to %d faces", data, maxFaces)
	}
	*l = FacesOf(faces...)
	return nil
}

// faceSet is a set of any number of faces.
type faceSet uint64

func faceBit(f Face) faceSet {
	if f < Bust || f > highestFace {
		return 0
	}
	return 1 << (f - Bust)
}

func faceRange(from, to Face) faceSet { return faceBit(to)<<1 - faceBit(from) }

func (s faceSet) has(f Face) bool { return s&faceBit(f) != 0 }

func (s faceSet) list() []Face {
	faces := make([]Face, 0, bits.OnesCount64(uint64(s)))
	for ; s != 0; s &= s - 1 {
		faces = append(faces, Bust+Face(bits.TrailingZeros64(uint64(s))))
	}
	return faces
}
