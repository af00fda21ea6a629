package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"mainmatch/rules"
	"mainmatch/rules/match"
)

const (
	presetPrefix  = "mainmatch/preset/"
	presetFormat  = "mainmatch-preset"
	presetVersion = 1
)

// Limits on a preset.
const (
	MaxPresetName = 60
	MaxPresetSize = 64 << 10
)

// Preset is one game's settings under a name.
type Preset struct {
	Name string
	// Seats is the size of the table that the settings are for.
	Seats    int
	Settings match.Settings
	Powers   Powers
}

// Powers says how a game's powers are given out. That is no rule, so the settings don't hold it.
type Powers string

// The ways to give out powers. Unsaid leaves it to the screen that takes the preset.
const (
	Unsaid  Powers = ""
	Drafted Powers = "drafted"
	Dealt   Powers = "dealt"
)

type presetFile struct {
	Format   string          `json:"format"`
	Version  int             `json:"version"`
	Game     string          `json:"game"`
	Name     string          `json:"name"`
	Seats    int             `json:"seats"`
	Settings json.RawMessage `json:"settings"`
	Powers   Powers          `json:"powers,omitempty"`
}

func (p Preset) check() error {
	if strings.TrimSpace(p.Name) == "" || utf8.RuneCountInString(p.Name) > MaxPresetName {
		return fmt.Errorf("a preset needs a name of 1 to %d characters", MaxPresetName)
	}
	if p.Powers != Unsaid && p.Powers != Drafted && p.Powers != Dealt {
		return fmt.Errorf(`"powers" must be %q or %q`, Drafted, Dealt)
	}
	return p.Settings.Check(p.Seats)
}

// Encode returns the preset's file, which is also what is stored.
func (p Preset) Encode() []byte {
	settings, _ := json.Marshal(p.Settings) // every game's settings encode
	data, _ := json.Marshal(presetFile{presetFormat, presetVersion, p.Settings.Game().ID, p.Name, p.Seats, settings, p.Powers})
	return append(data, '\n')
}

// IsPreset reports whether a file says that it is a preset.
func IsPreset(data []byte) bool {
	if len(data) > MaxPresetSize {
		return false
	}
	var head struct{ Format string }
	data, _ = match.Clean(data) // what is not JSON is no preset
	return json.Unmarshal(data, &head) == nil && head.Format == presetFormat
}

// ReadPreset reads a preset's file.
func ReadPreset(data []byte) (Preset, error) {
	data, err := match.Clean(data)
	if err != nil {
		return Preset{}, err
	}
	if !IsPreset(data) {
		return Preset{}, errors.New("this is not a preset from the balance lab")
	}
	var f presetFile
	err = json.Unmarshal(data, &f)
	game := rules.Find(f.Game)
	switch {
	case f.Version > presetVersion:
		return Preset{}, match.ErrNewerVersion
	case err != nil:
		return Preset{}, fmt.Errorf("the preset is damaged: %w", err)
	case game == nil:
		return Preset{}, fmt.Errorf("there is no game called %.40q", f.Game)
	case f.Settings == nil:
		return Preset{}, errors.New(`"settings" is missing`)
	}
	if err := game.CheckSeats(f.Seats); err != nil {
		return Preset{}, err
	}
	p := Preset{Name: f.Name, Seats: f.Seats, Powers: f.Powers}
	p.Settings, err = game.ReadSettings(f.Settings, f.Seats)
	if err != nil {
		return Preset{}, err
	}
	return p, p.check()
}

// Shelf holds the presets in a storage.
type Shelf struct{ Storage Storage }

func (p Preset) key() string { return presetPrefix + p.Settings.Game().ID + "/" + p.Name }

// List returns a game's presets by name. One that can't be read stays in storage, unlisted.
func (s Shelf) List(game *match.Game) []Preset {
	var list []Preset
	prefix := presetPrefix + game.ID + "/"
	for name := range s.Storage.FirstLines(prefix) {
		text, _ := s.Storage.Get(prefix + name)
		if p, err := ReadPreset([]byte(text)); err == nil && p.key() == prefix+name {
			list = append(list, p)
		}
	}
	slices.SortStableFunc(list, func(a, b Preset) int { return cmp.Compare(a.Name, b.Name) })
	return list
}

// Add stores a preset and returns it as stored. It overwrites nothing: if other settings have its name, it gets a number.
func (s Shelf) Add(p Preset) (Preset, error) {
	p.Name = strings.TrimSpace(p.Name)
	if err := p.check(); err != nil {
		return p, err
	}
	name := []rune(p.Name)
	for n := 2; ; n++ {
		if text, taken := s.Storage.Get(p.key()); !taken || text == string(p.Encode()) {
			return p, s.Storage.Set(p.key(), string(p.Encode()))
		}
		suffix := fmt.Sprintf(" %d", n)
		p.Name = string(name[:min(len(name), MaxPresetName-len(suffix))]) + suffix
	}
}

// Remove deletes a preset.
func (s Shelf) Remove(p Preset) { s.Storage.Remove(p.key()) }

// Merger adds a backup's presets. One whose name other settings have here gets a number, once.
func (s Shelf) Merger() Merger {
	return Merger{Prefix: presetPrefix, Merge: func(theirs, _ map[string]string) {
		var ours []Preset
		for _, game := range rules.Games() {
			ours = append(ours, s.List(game)...)
		}
		for _, key := range slices.Sorted(maps.Keys(theirs)) {
			p, err := ReadPreset([]byte(theirs[key]))
			_, taken := s.Storage.Get(presetPrefix + key)
			switch {
			case err == nil && slices.ContainsFunc(ours, p.sameButForNumber):
			case !taken:
				_ = s.Storage.Set(presetPrefix+key, theirs[key]) // it is tried again
			case err == nil:
				_, _ = s.Add(p)
			}
		}
	}}
}

// sameButForNumber holds for a preset and the numbered copy that another device has made of it.
func (p Preset) sameButForNumber(other Preset) bool {
	const number = " 0123456789"
	p.Name = strings.TrimRight(p.Name, number)
	other.Name = strings.TrimRight(other.Name, number)
	return bytes.Equal(p.Encode(), other.Encode())
}
