// Package apptest holds the matches and the storage that the app's tests share.
package apptest

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"mainmatch/app/live"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Must stops the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Setup returns a game's default set-up with a seat for each bot, where "" is a human.
func Setup(game *match.Game, seats ...string) match.Setup {
	return match.NewSetup(game.DefaultSettings(len(seats)), seats...)
}

// Played returns a finished match between bots of one kind.
func Played(t testing.TB, game *match.Game, bot string, seats int, seed1, seed2 uint64) *match.Match {
	t.Helper()
	m, err := match.New(Setup(game, slices.Repeat([]string{bot}, seats)...))
	Must(t, err)
	Must(t, bots.Play(m, rand.New(rand.NewPCG(seed1, seed2))))
	return m
}

// Storage is a library.Storage in memory.
type Storage map[string]string

// Get returns the text under key.
func (s Storage) Get(key string) (string, bool) { text, found := s[key]; return text, found }

// Set never fails.
func (s Storage) Set(key, text string) error { s[key] = text; return nil }

// Remove deletes key.
func (s Storage) Remove(key string) { delete(s, key) }

// FirstLines returns the first line of each text whose key has the prefix.
func (s Storage) FirstLines(prefix string) map[string]string {
	lines := map[string]string{}
	for key, text := range s {
		if rest, found := strings.CutPrefix(key, prefix); found {
			lines[rest], _, _ = strings.Cut(text, "\n")
		}
	}
	return lines
}

// ErrFull is how a [Limited] refuses a text.
var ErrFull = errors.New("full")

// Limited is a Storage that counts its keys and texts as a browser does, in UTF-16 units.
type Limited struct {
	Storage
	Quota int
}

// NewLimited returns an empty storage with a browser's usual quota.
func NewLimited() *Limited { return &Limited{Storage{}, 5 << 20} }

// Set fails if the quota would be passed.
func (l *Limited) Set(key, text string) error {
	growth := units(key) + units(text)
	if before, found := l.Storage[key]; found {
		growth = units(text) - units(before)
	}
	if growth > 0 && l.Used()+growth > l.Quota {
		return ErrFull
	}
	return l.Storage.Set(key, text)
}

// Used returns how much of the quota is taken.
func (l *Limited) Used() (used int) {
	for key, text := range l.Storage {
		used += units(key) + units(text)
	}
	return used
}

func units(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

// PlayedOut returns a copy of a match that has been played to its end, with a bot of a level in each human's seat.
func PlayedOut(t testing.TB, m *match.Match, level string, rng *rand.Rand) *match.Match {
	t.Helper()
	setup := m.Setup()
	for seat := range setup.Humans().All() {
		setup.Seats[seat].Bot = level
	}
	played, err := match.Replay(setup, m.Log())
	Must(t, err)
	Must(t, bots.Play(played, rng))
	ended, err := match.Replay(m.Setup(), played.Log())
	Must(t, err)
	ended.Meta = m.Meta
	return ended
}

// AtOnce is the [live.Thinker] that answers before it returns.
type AtOnce struct{}

// Think implements [live.Thinker].
func (AtOnce) Think(q bots.Question, answer func([]match.Move)) { answer(q.Answer()) }

// Started returns a match that has just begun.
func Started(setup match.Setup, meta match.Meta) (*match.Match, error) {
	meta.ID = strconv.FormatUint(rand.Uint64(), 36)
	return live.Plan{Settings: setup.Settings}.Begin(setup.Seats, meta, live.NewRand())
}
