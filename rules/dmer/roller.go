package dmer

import (
	"encoding/json"
	"fmt"

	"mainmatch/rules/internal/enum"
	"mainmatch/rules/match"
)

// Roller is one of the four things that a player throws.
type Roller int8

// The rollers, in the order in which a hand is listed.
const (
	Coin Roller = iota
	Spinner
	Dice
	Lotto
	// RollerKinds counts them, so that "for r := range RollerKinds" visits each.
	RollerKinds
)

var (
	rollerWords = enum.Words{"coin", "spinner", "dice", "lotto"}
	rollerNames = enum.Words{"Coin", "Spinner", "Dice", "Lotto"}
	plainFaces  = [RollerKinds]Faces{FacesOf(0, 1), FacesOf(1, 3, 5), FacesOf(1, 2, 3, 4), FacesOf(Bust, 2, 3, 4, 5, 6)}
)

// String returns the file's word for the roller.
func (r Roller) String() string { return rollerWords.Of(int8(r)) }

// Name returns the roller's name.
func (r Roller) Name() string { return rollerNames.Of(int8(r)) }

// PlainFaces returns the roller's faces before any power has changed them.
func (r Roller) PlainFaces() Faces { return plainFaces[r] }

// Draw implements [match.Outcome].
func (r Roller) Draw() match.Draw { return match.Draw{Word: r.String()} }

// MarshalText implements [encoding.TextMarshaler].
func (r Roller) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Roller) UnmarshalText(text []byte) error { return rollerWords.Parse(text, (*int8)(r)) }

func (r Roller) check() error {
	if r < 0 || r >= RollerKinds {
		return match.Refusal("there is no such roller")
	}
	return nil
}

// Rollers counts the copies of each roller in a hand or a pile. In JSON it is a list of them.
type Rollers [RollerKinds]int8

// maxRollers is more than any pile can hold.
const maxRollers = 8

var oneOfEach = Rollers{1, 1, 1, 1}

// Len returns the number of rollers.
func (rs Rollers) Len() int { return int(rs[Coin] + rs[Spinner] + rs[Dice] + rs[Lotto]) }

// Has reports whether there is a copy of r.
func (rs Rollers) Has(r Roller) bool { return rs[r] > 0 }

// List returns every copy, in order.
func (rs Rollers) List() []Roller { return rs.appendTo([]Roller{}) }

func (rs Rollers) appendTo(list []Roller) []Roller {
	for r := range RollerKinds {
		for range rs[r] {
			list = append(list, r)
		}
	}
	return list
}

// Draw picks one copy at random.
func (rs Rollers) Draw(chance *match.Chance) Roller {
	var buffer [maxRollers]Roller
	return match.Pick(chance, rs.appendTo(buffer[:0]))
}

// Minus returns the copies that rs has beyond those of other.
func (rs Rollers) Minus(other Rollers) Rollers {
	for r := range RollerKinds {
		rs[r] = max(rs[r]-other[r], 0)
	}
	return rs
}

// holds reports whether there is a copy for each of one or two rollers.
func (rs Rollers) holds(list []Roller) bool {
	rs[list[0]]--
	return rs[list[0]] >= 0 && (len(list) == 1 || rs.Has(list[1]))
}

func rollersOf(list []Roller) Rollers {
	var rs Rollers
	for _, r := range list {
		rs[r]++
	}
	return rs
}

// moveOne moves a copy of r to another pile, if there is one.
func (rs *Rollers) moveOne(r Roller, to *Rollers) {
	if rs.Has(r) {
		rs[r]--
		to[r]++
	}
}

// loseCopy takes a copy of r out of the discards, or else out of the hand, if either holds one.
func loseCopy(r Roller, hand, discards *Rollers) {
	if discards.Has(r) {
		discards[r]--
	} else if hand.Has(r) {
		hand[r]--
	}
}

// MarshalJSON implements [json.Marshaler].
func (rs Rollers) MarshalJSON() ([]byte, error) {
	return jsonList(rs.List())
}

// UnmarshalJSON implements [json.Unmarshaler].
func (rs *Rollers) UnmarshalJSON(data []byte) error {
	var list []Roller
	if json.Unmarshal(data, &list) != nil || len(list) > maxRollers {
		return fmt.Errorf("%.40s is not a list of up to %d rollers", data, maxRollers)
	}
	*rs = rollersOf(list)
	return nil
}
