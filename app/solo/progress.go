// Package solo is playing alone: the first matches, the daily match, and the results, days and drills that a player keeps.
package solo

import (
	"time"

	"mainmatch/app/solo/season"
	"mainmatch/app/store"
	"mainmatch/rules/match"
)

// Progress is that of the player whose library it is. A guest's match never adds to it.
type Progress struct {
	Library *store.Library
	Results Book
	Days    Diary
	Show    season.Show
}

// ProgressOf returns the progress that is kept in a library.
func ProgressOf(l *store.Library, all Games) Progress {
	return Progress{Library: l, Results: Book{Library: l}, Days: Diary{Library: l}, Show: all.Season()}
}

// Standing says whether a solo match counts, or why not.
type Standing int

// The standings.
const (
	Counts    Standing = iota
	Practice           // it was begun as practice
	Guest              // it is somebody else's
	Overtaken          // another attempt at its day, or another version of its episode, ended first
)

// StandingOf returns a match's.
func (p Progress) StandingOf(m *match.Match) Standing {
	switch {
	case p.Library.Custody(m.ID).Owner == store.Guest:
		return Guest
	case m.Kind == match.KindPractice:
		return Practice
	case m.Kind == match.KindDaily && !p.Days.Counts(m), season.Is(m) && p.endedOtherwise(m):
		return Overtaken
	}
	return Counts
}

func (p Progress) endedOtherwise(episode *match.Match) bool {
	id, found := p.Episode(episode.Series.Season, season.Number(episode))
	return found && id != episode.ID && p.Library.Entry(id).Over
}

// DayIsDone reports whether a saved daily match has been overtaken by another attempt.
func (p Progress) DayIsDone(entry store.Entry) bool {
	day := p.Days.Day(entry.Date)
	return entry.Kind == match.KindDaily && entry.Owner == store.Mine && day.Over && (day.Match != entry.ID || !entry.Over)
}

// Note records what a match adds, once it has begun or ended.
func (p Progress) Note(m *match.Match, now time.Time) {
	if p.StandingOf(m) == Counts {
		p.Days.Note(m, now)
		p.Results.Note(m, now)
	}
}

// Choose keeps the player's choices in an episode's climax. If storage refuses them, the library tells.
func (p Progress) Choose(episode *match.Match, choices match.Plea, now time.Time) {
	choices.At = now.Unix()
	season.Choose(episode, choices)
	_ = p.Library.Annotate(episode)
}

// Claim makes a guest's match the player's own, and counts it.
func (p Progress) Claim(m *match.Match, now time.Time) error {
	if err := p.Library.Claim(m.ID); err != nil {
		return err
	}
	p.Note(m, now)
	return nil
}

// Restore joins a backup with all that is here. docs/saving.md states each rule.
func (p Progress) Restore(backup []byte) (store.Restored, error) {
	notes := p.Library.Notes()
	return p.Library.Restore(backup,
		p.Results.Merger(), p.Results.DrillMerger(), p.Days.Merger(), ladderMerger(notes), store.Shelf{Storage: notes}.Merger())
}

// Episode returns the id of an episode of the player's own. Of several versions that is the first to end,
// whose result counts, or with none ended the one last played.
func (p Progress) Episode(seasonID string, number int) (id string, found bool) {
	for _, stub := range p.Library.List() {
		if stub.Season != seasonID || id != "" && !stub.Over {
			continue
		}
		if entry := p.Library.Entry(stub.ID); entry.Episode == number && entry.Owner == store.Mine {
			id = entry.ID
		}
	}
	return id, id != ""
}

// NextIsSpent reports whether the episode after this one has been played to its end. Its result outlives it, so that deleting it gives no second try.
func (p Progress) NextIsSpent(episode *match.Match) bool {
	_, ended := p.Results.Find(season.IDOf(episode.Series.Season, season.Number(episode)+1))
	return ended
}

// GoesOn reports whether there is more to play after an episode that has ended.
func (p Progress) GoesOn(episode *match.Match) bool {
	return p.Show.GoesOn(episode) && !p.NextIsSpent(episode)
}

// Season returns the furthest episode of the player's season that was last played, or nil.
func (p Progress) Season() *match.Match {
	for _, stub := range p.Library.List() {
		if stub.Season != "" && p.Library.Owns(stub.ID) {
			return p.furthest(stub.Season)
		}
	}
	return nil
}

func (p Progress) furthest(seasonID string) *match.Match {
	for number := season.Episodes; number > 0; number-- {
		id, found := p.Episode(seasonID, number)
		if !found {
			continue
		}
		if content, err := p.Library.Load(id); err == nil && content.Match != nil && season.Is(content.Match) {
			return content.Match
		}
	}
	return nil
}

// Clearable lists the finished matches that nothing else needs: all but those of the listed drills,
// and the last episode of the latest season and of any that goes on.
func (p Progress) Clearable() (ids []string) {
	needed := map[string]bool{}
	if episode := p.Season(); episode != nil {
		needed[episode.ID] = true
	}
	seen := map[string]bool{"": true}
	for _, stub := range p.Library.List() {
		if seen[stub.Season] {
			continue
		}
		seen[stub.Season] = true
		if m := p.furthest(stub.Season); m != nil && p.Show.GoesOn(m) {
			needed[m.ID] = true
		}
	}
	for _, drill := range p.Results.Drills() {
		needed[drill.Match] = true
	}
	for _, stub := range p.Library.List() {
		if stub.Over && !needed[stub.ID] {
			ids = append(ids, stub.ID)
		}
	}
	return ids
}
