package match

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// node is a parsed JSON value, and object a parsed JSON object.
type (
	node   = any
	object = map[string]node
)

func numberNode(n int) node { return json.Number(strconv.Itoa(n)) }

// decoder fills structs from parsed JSON more strictly than encoding/json does: keys match exactly, a field
// must be there unless it is tagged omitempty or omitzero, and null is never read as a zero.
// A Seat tagged `seat:"optional"` is NoSeat when it is missing.
type decoder struct {
	game  *Game // names the kinds of moves and facts
	seats int   // if set, every Seat and Group must fit a table of this size
	// defaults says that a missing field takes a default. Null is then refused, since it may as well mean none.
	defaults bool
}

// Defaulter is implemented by a part of a view in which a field that is left out is not zero.
type Defaulter interface {
	// SetDefaults is called before the fields that are given are read.
	SetDefaults()
}

func list(fields object, key string) ([]node, error) {
	if fields[key] == nil {
		return nil, missing(key)
	}
	items, ok := fields[key].([]node)
	if !ok {
		return nil, fmt.Errorf("%q: %w", key, wrongType(fields[key], "a list"))
	}
	return items, nil
}

func missing(key string) error { return fmt.Errorf("the field %q is missing", key) }

func nullOrDefault(key string) error {
	return fmt.Errorf("the field %q is null: give it a value, or leave it out to take the default", key)
}

func wrongType(given node, want string) error {
	switch given.(type) {
	case object:
		return fmt.Errorf("%s is needed here, not an object", want)
	case []node:
		return fmt.Errorf("%s is needed here, not a list", want)
	}
	return fmt.Errorf("%s is needed here, not %.40s", want, mustJSON(given))
}

func (d decoder) into(given node, pointer any) error {
	return d.value(given, reflect.ValueOf(pointer).Elem())
}

func (d decoder) field(fields object, key string, pointer any) error {
	return d.required(fields, key, reflect.ValueOf(pointer).Elem())
}

func (d decoder) required(fields object, key string, v reflect.Value) error {
	given, present := fields[key]
	if given == nil {
		if present && v.Kind() == reflect.Slice {
			return nil // encoding/json writes an empty list as null
		}
		return missing(key)
	}
	if err := d.value(given, v); err != nil {
		return fmt.Errorf("%q: %w", key, err)
	}
	return nil
}

func (d decoder) value(given node, v reflect.Value) error {
	if given == nil {
		return wrongType(given, "a value")
	}
	var err error
	switch target := v.Addr().Interface().(type) {
	case *Seat:
		return d.seat(given, v)
	case *Move:
		*target, err = d.move(given)
		return err
	case *Event:
		return d.event(given, target)
	case *Group:
		err = target.UnmarshalJSON(mustJSON(whole(given)))
		if err == nil && d.seats > 0 && *target != Everyone && *target&^AllSeats(d.seats) != 0 {
			err = errors.New("it names a seat that this table lacks")
		}
		return err
	case json.Unmarshaler:
		return target.UnmarshalJSON(mustJSON(whole(given)))
	case encoding.TextUnmarshaler:
		if text, ok := given.(string); ok {
			return target.UnmarshalText([]byte(text))
		}
		return wrongType(given, "a word")
	}
	return d.plain(given, v)
}

func (d decoder) plain(given node, v reflect.Value) error {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return d.value(given, v.Elem())
	case reflect.Struct:
		if defaulter, ok := v.Addr().Interface().(Defaulter); ok {
			defaulter.SetDefaults()
		}
		return d.fields(given, v)
	case reflect.Slice, reflect.Array:
		return d.items(given, v)
	case reflect.String:
		text, ok := given.(string)
		if !ok {
			return wrongType(given, "text")
		}
		v.SetString(text)
	case reflect.Bool:
		truth, ok := given.(bool)
		if !ok {
			return wrongType(given, "true or false")
		}
		v.SetBool(truth)
	default:
		return integer(given, v)
	}
	return nil
}

// wholePart drops a fraction of zeros, as in 5.0, which spreadsheets and scripts write.
func wholePart(n json.Number) string {
	whole, fraction, _ := strings.Cut(string(n), ".")
	if strings.Trim(fraction, "0") == "" {
		return whole
	}
	return string(n)
}

// whole is wholePart for a number or a list, for the types that read their own JSON.
func whole(given node) node {
	switch given := given.(type) {
	case json.Number:
		return json.Number(wholePart(given))
	case []node:
		for i, item := range given {
			given[i] = whole(item)
		}
	}
	return given
}

func integer(given node, v reflect.Value) error {
	number, _ := given.(json.Number)
	n, err := strconv.ParseInt(wholePart(number), 10, v.Type().Bits())
	if errors.Is(err, strconv.ErrRange) {
		return fmt.Errorf("the number %.40s is out of range", number)
	}
	if err != nil {
		return wrongType(given, "a whole number")
	}
	v.SetInt(n)
	return nil
}

func (d decoder) seat(given node, v reflect.Value) error {
	if err := integer(given, v); err != nil {
		return err
	}
	if n := int(v.Int()); n < 0 || d.seats > 0 && n >= d.seats {
		return fmt.Errorf("there is no seat %d", n)
	}
	return nil
}

func (d decoder) items(given node, v reflect.Value) error {
	items, ok := given.([]node)
	if !ok {
		return wrongType(given, "a list")
	}
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	} else if len(items) != v.Len() {
		return fmt.Errorf("a list of %d is needed here, not of %d", v.Len(), len(items))
	}
	for i, item := range items {
		if err := d.value(item, v.Index(i)); err != nil {
			return fmt.Errorf("item %d: %w", i, err)
		}
	}
	return nil
}

func (d decoder) fields(given node, v reflect.Value) error {
	fields, ok := given.(object)
	if !ok {
		return wrongType(given, "an object")
	}
	for i := range v.NumField() {
		field := v.Type().Field(i)
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		_, present := fields[key]
		var err error
		switch {
		case field.Anonymous && key == "":
			err = d.fields(given, v.Field(i))
		case key == "" || key == "-":
		case fields[key] == nil && present && d.defaults:
			err = nullOrDefault(key)
		case fields[key] == nil && field.Tag.Get("seat") == "optional":
			v.Field(i).SetInt(int64(NoSeat))
		case fields[key] == nil && options != "":
		default:
			err = d.required(fields, key, v.Field(i))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// word returns the field that says which kind of object this is.
func (d decoder) word(given node, key string) (string, error) {
	fields, ok := given.(object)
	if !ok {
		return "", wrongType(given, "an object")
	}
	var word string
	err := d.field(fields, key, &word)
	return word, err
}

func (d decoder) move(given node) (Move, error) {
	do, err := d.word(given, "do")
	if err != nil {
		return nil, err
	}
	for _, kinds := range [][]Move{sharedMoves, d.game.Moves} {
		for _, kind := range kinds {
			if kind.Do() == do {
				return decodeLike(d, given, kind)
			}
		}
	}
	return nil, fmt.Errorf("%s has no move called %.40q", d.game.Title, do)
}

func (d decoder) event(given node, e *Event) error {
	word, err := d.word(given, "kind")
	if err != nil {
		return err
	}
	fields, _ := given.(object)
	if err := d.field(fields, "audience", &e.Audience); err != nil {
		return err
	}
	for _, kinds := range [][]Fact{sharedFacts, d.game.Facts} {
		for _, kind := range kinds {
			if kind.Kind() == word {
				e.Fact, err = decodeLike(d, given, kind)
				return err
			}
		}
	}
	return fmt.Errorf("%s has no event called %.40q", d.game.Title, word)
}

// decodeLike decodes a new value of the same concrete type as kind.
func decodeLike[T any](d decoder, given node, kind T) (T, error) {
	v := reflect.New(reflect.TypeOf(kind)).Elem()
	err := d.fields(given, v)
	decoded, _ := v.Interface().(T)
	return decoded, err
}
