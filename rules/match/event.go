package match

import "encoding/json"

// Fact is something that happened. Each kind is a struct.
type Fact interface {
	// Kind returns the event's "kind" word.
	Kind() string
}

// Event is a fact together with those who may know it.
type Event struct {
	Audience Group
	Fact     Fact
}

// MarshalJSON implements [json.Marshaler]. [Game.ReadView] reads the result.
func (e Event) MarshalJSON() ([]byte, error) {
	fields := members{}.with("kind", e.Fact.Kind()).with("audience", e.Audience)
	if acted, ok := e.Fact.(Acted); ok {
		return fields.withFieldsOf(acted.written()).encode(), nil
	}
	return fields.withFieldsOf(e.Fact).encode(), nil
}

// Began says that a phase began.
type Began struct {
	Phase Phase `json:"phase"`
}

// Acted says that a seat made a move. Seat is NoSeat for the host's [Adjust].
type Acted struct {
	Seat Seat `json:"seat" seat:"optional"`
	Move Move `json:"move"`
}

// Kind implements [Fact].
func (Began) Kind() string { return "began" }

// Kind implements [Fact].
func (Acted) Kind() string { return "acted" }

// writtenAct is an [Acted] as JSON has it, in which the move is named by its "do" word.
type writtenAct struct {
	Seat Seat  `json:"seat"`
	Move Entry `json:"move"`
}

func (a Acted) written() writtenAct { return writtenAct{a.Seat, Entry{Seat: NoSeat, Move: a.Move}} }

// MarshalJSON implements [json.Marshaler].
func (a Acted) MarshalJSON() ([]byte, error) { return json.Marshal(a.written()) }

var sharedFacts = []Fact{Began{}, Acted{}}
