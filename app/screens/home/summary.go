package home

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/screens/saves"
	"mainmatch/app/ui/device"
)

// summary is what the home screen says of all that is stored. With years of play each part takes a while to read,
// so it is read only after a change, and a part at a time, with taps in between.
type summary struct {
	// nextEpisode is "" unless the season waits for one.
	nextEpisode             string
	doneToday, deletedToday bool
	streak                  int
	percentUsed             int
	// daysRead says that all but the meter has been read once.
	daysRead bool
	// due says that a reading is about to begin.
	due bool
}

func (s *summary) readSeason() {
	s.nextEpisode = ""
	if m := saves.Progress.Season(); m != nil && saves.Progress.GoesOn(m) {
		s.nextEpisode = saves.Progress.Show.UpNext(m)
	}
}

func (s *summary) readDays() {
	day := saves.Progress.Days.Day(device.Today())
	s.doneToday = day.Over
	s.deletedToday = day.Match != "" && !device.Library.Owns(day.Match)
	s.streak = saves.Progress.Days.Streak(device.Today())
	s.daysRead = true
}

func (s *summary) readMeter() { s.percentUsed = saves.PercentUsed() }

// refresh reads everything again, and draws ctx's component as each part comes.
func (s *summary) refresh(ctx app.Context) {
	if s.due {
		return
	}
	s.due = true
	inTurn(ctx, func() {
		s.due = false
		s.readSeason()
	}, s.readDays, s.readMeter)
}
