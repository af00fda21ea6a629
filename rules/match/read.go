package match

import (
	"errors"
	"fmt"
	"strings"
)

// Limits on a file.
const (
	MaxFileSize = 8 << 20
	MaxEntries  = 100_000
	MaxDepth    = 32
)

const errTooManyEntries Refusal = "the log is past the limit of 100,000 entries"

// ErrNewerVersion is wrapped by the error for a file that a later release wrote.
var ErrNewerVersion = errors.New("it comes from a newer version of Main Match")

// File is a match file or a record whose header has been checked. A match file's entries are judged by [File.Replay].
type File struct {
	Meta
	Game *Game
	// Record is the view that a read-only record holds. It is nil for a match file.
	Record View
	// Setup is a match file's set-up.
	Setup Setup
	log   []node
}

// Read reads a match file or a record of one of the given games. It accepts whatever [Clean] does, and a packed save.
func Read(data []byte, games ...*Game) (*File, error) {
	fields, err := parseFile(data)
	if err != nil {
		return nil, err
	}
	format, _ := fields["format"].(string)
	if format != matchFormat && format != recordFormat {
		return nil, errors.New(`this is not a Main Match file: it lacks "format": "mainmatch"`)
	}
	f := &File{}
	if err := f.readHeader(fields, games); err != nil {
		return nil, err
	}
	if format == recordFormat {
		f.Record, err = f.Game.decodeView(fields["view"], nil)
	} else {
		err = f.readMatch(fields)
	}
	if err != nil {
		return nil, err
	}
	return f, nil
}

func (f *File) readHeader(fields object, games []*Game) error {
	var d decoder
	var version int
	if err := d.field(fields, "version", &version); err != nil {
		return err
	}
	if version > Version {
		return fmt.Errorf("the file has version %d, and this release reads up to %d: %w", version, Version, ErrNewerVersion)
	}
	if version < 1 {
		return fmt.Errorf("there is no version %d of the format", version)
	}
	var id string
	if err := d.field(fields, "game", &id); err != nil {
		return err
	}
	var known []string
	for _, g := range games {
		if g.ID == id {
			f.Game = g
		}
		known = append(known, g.ID)
	}
	if f.Game == nil {
		return fmt.Errorf("the game %.40q is not one of %s", id, strings.Join(known, ", "))
	}
	if f.Game.Upgrade != nil {
		f.Game.Upgrade(version, fields)
	}
	if err := d.into(fields, &f.Meta); err != nil {
		return err
	}
	return f.Check()
}

func (f *File) readMatch(fields object) error {
	seats, err := list(fields, "seats")
	if err != nil {
		return err
	}
	if err := f.Game.CheckSeats(len(seats)); err != nil {
		return err
	}
	if err := f.checkAt(len(seats)); err != nil {
		return err
	}
	f.Setup.Seats = make([]Player, len(seats))
	for i, seat := range seats {
		if given, ok := seat.(object); ok && given["garnets"] == nil {
			if _, present := given["garnets"]; present {
				return fmt.Errorf("seat %d: %w", i, nullOrDefault("garnets"))
			}
			given["garnets"] = numberNode(f.Game.Garnets)
		}
		if err := (decoder{}).into(seat, &f.Setup.Seats[i]); err != nil {
			return fmt.Errorf("seat %d: %w", i, err)
		}
	}
	f.Setup.Settings, err = f.Game.decodeSettings(fields["settings"], len(seats))
	if err != nil {
		return err
	}
	f.log, err = list(fields, "log")
	if err != nil {
		return err
	}
	return f.Setup.Check()
}

// Len returns the number of entries in the file, legal or not.
func (f *File) Len() int { return len(f.log) }

// Replay returns the match after the file's first upto entries; the rest are not judged.
// If an entry is refused, it returns the valid part together with an [*EntryError].
func (f *File) Replay(upto int) (*Match, error) {
	if f.Record != nil {
		return nil, errors.New("this is a read-only record, which holds one view and no log")
	}
	if upto < 0 || upto > len(f.log) {
		return nil, fmt.Errorf("the log has %d entries, so it can't be read up to %d", len(f.log), upto)
	}
	m, err := New(f.Setup)
	if err != nil {
		return nil, err
	}
	m.Meta = f.Meta
	for i, raw := range f.log[:upto] {
		e, err := f.Game.decodeEntry(raw)
		if err == nil {
			err = m.Apply(e)
		}
		if err != nil {
			return m, &EntryError{i, err}
		}
	}
	return m, nil
}

// ReadSettings reads a file's "settings" on their own, for a table of the given size. Missing ones take their defaults.
func (g *Game) ReadSettings(data []byte, seats int) (Settings, error) {
	root, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("settings: %w", err)
	}
	return g.decodeSettings(root, seats)
}

func (g *Game) decodeSettings(given node, seats int) (Settings, error) {
	if given == nil {
		return g.DefaultSettings(seats), nil
	}
	settings, err := g.Settings(seats, func(into any) error { return decoder{defaults: true}.into(given, into) })
	if err == nil {
		err = settings.Check(seats)
	}
	if err != nil {
		return nil, fmt.Errorf("settings: %w", err)
	}
	return settings, nil
}

// ReadEntry reads one entry. It does not judge whether the move is legal.
func (g *Game) ReadEntry(data []byte) (Entry, error) {
	root, err := parse(data)
	if err != nil {
		return Entry{}, err
	}
	return g.decodeEntry(root)
}

func (g *Game) decodeEntry(given node) (Entry, error) {
	d := decoder{game: g}
	move, err := d.move(given)
	if err != nil {
		return Entry{}, err
	}
	var head struct {
		Seat  Seat   `json:"seat" seat:"optional"`
		Drawn []Draw `json:"drawn,omitempty"`
		At    int64  `json:"at,omitempty"`
	}
	err = d.into(given, &head)
	return Entry{head.Seat, move, head.Drawn, head.At}, err
}

// ReadView reads a view from the JSON that encoding/json made of it.
func (g *Game) ReadView(data []byte) (View, error) { return g.ReadNews(data, nil) }

func (g *Game) decodeView(given node, earlier []Event) (View, error) {
	fields, _ := given.(object)
	players, err := list(fields, "players")
	if err == nil {
		err = g.CheckSeats(len(players))
	}
	view := g.EmptyView()
	if err == nil {
		err = decoder{game: g, seats: len(players)}.into(given, view)
	}
	if b := view.Common(); len(earlier) > 0 {
		b.History = append(earlier, b.History...)
	}
	if err == nil {
		err = g.validate(view)
	}
	if err != nil {
		return nil, fmt.Errorf("view: %w", err)
	}
	return view, nil
}

func (g *Game) validate(view View) error {
	b := view.Common()
	if b.Game != g.ID {
		return fmt.Errorf("it is of the game %.40q, not %q", b.Game, g.ID)
	}
	if b.Seen < 0 || b.Seen > len(b.History) {
		return errors.New(`"seen" is outside the history`)
	}
	for i, p := range b.Players {
		if err := checkName(p.Name); err != nil {
			return fmt.Errorf("seat %d: %w", i, err)
		}
	}
	return view.Validate()
}
