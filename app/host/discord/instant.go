package discord

import (
	"errors"
	"slices"
	"strings"
	"time"

	"mainmatch/app/host/zone"
)

// Instant is when something was sent, in Unix seconds.
type Instant struct {
	// At is the start of the minute, unless it is Exact. It is 0 if there is a Doubt.
	At    int64
	Exact bool
	// Readings holds every moment that the stamp may name.
	Readings []int64
	Doubt    error
}

// Latest places it among other moments: after all else in its minute, unless that is still to come.
func (i Instant) Latest(now time.Time) int64 {
	if i.Exact || i.At == 0 {
		return i.At
	}
	return EndOfMinute(time.Unix(i.At, 0), now)
}

// text is a stamp that reads as this instant, or "" if there is a doubt.
func (i Instant) text(host zone.Zone) string {
	at := host.Clock(time.Unix(i.At, 0))
	switch {
	case i.At == 0:
		return ""
	case i.Exact:
		return at.Format(time.RFC3339)
	}
	return at.Format("2006-01-02 15:04")
}

// EndOfMinute is [Instant.Latest] for a time that is known only to the minute.
func EndOfMinute(t, now time.Time) int64 {
	return max(t.Unix(), min(t.Unix()+59, now.Unix()))
}

// Clock is what it takes to turn a stamp into an instant.
type Clock struct {
	// Since is when the match began, or 0 if that is not known.
	Since int64
	// Copied is the moment whose day a stamp calls today.
	Now, Copied time.Time
	Zone        zone.Zone

	order dateOrder
}

// dateOrder says how to read a date such as 3/7/2030.
type dateOrder int

const (
	eitherOrder dateOrder = iota
	dayFirst
	monthFirst
)

// Precedes reports whether an instant is surely before the match.
func (c Clock) Precedes(i Instant) bool { return i.At != 0 && i.Latest(c.Now) < c.Since }

// date gives a channel's messages their instants. One date that reads only one way settles the order of them all.
func (c Clock) date(channel []*Message) {
	days := c.fits(channel, dayFirst)
	months := c.fits(channel, monthFirst)
	if days && !months {
		c.order = dayFirst
	} else if months && !days {
		c.order = monthFirst
	}
	for _, m := range channel {
		if m.Stamp == nil {
			continue
		}
		m.Sent = c.Read(m.Stamp)
		if !m.Exported {
			m.findEdit()
		}
		if m.editStamp != nil {
			m.EditedAt = c.Read(m.editStamp)
		}
	}
}

// fits reports whether an order makes a past day of every date in a channel.
func (c Clock) fits(channel []*Message, order dateOrder) bool {
	tomorrow := c.Now.AddDate(0, 0, 1)
	for _, m := range channel {
		if m.Stamp == nil || m.Stamp.exact != 0 || !m.Stamp.dated() {
			continue
		}
		days, _ := m.Stamp.days(c.Copied, order)
		if !slices.ContainsFunc(days, tomorrow.After) {
			return false
		}
	}
	return true
}

// Read returns the moment that a stamp names. A time of day alone is today's, as Discord writes it.
// A date or an hour that reads two ways counts only if no more than one of them lies within the match.
func (c Clock) Read(s *Stamp) Instant {
	if s.exact != 0 {
		return Instant{At: s.exact, Exact: true, Readings: []int64{s.exact}}
	}
	if s.minute < 0 {
		return Instant{Doubt: errors.New("its time stamp has no time of day")}
	}
	days, unknown := s.days(c.Zone.Clock(c.Copied), c.order)
	if s.earlier && len(days) == 1 {
		days = []time.Time{days[0].AddDate(0, 0, -1), days[0].AddDate(0, 0, -2)}
	}
	minutes := []int{s.minute}
	if unknown > 0 && s.mayLackHalf() {
		const half = 12 * 60
		minutes = []int{s.minute % half, s.minute%half + half}
	}
	var all []int64
	for _, day := range days {
		for _, minute := range minutes {
			for _, t := range c.Zone.Moments(time.Date(day.Year(), day.Month(), day.Day()+s.later, 0, minute, 0, 0, time.UTC)) {
				if !slices.Contains(all, t.Unix()) {
					all = append(all, t.Unix())
				}
			}
		}
	}
	within := slices.DeleteFunc(slices.Clone(all), func(at int64) bool { return c.Precedes(Instant{At: at}) || at > c.Now.Unix() })
	doubt := "it is unclear which day “" + s.date + "” is"
	switch {
	case len(all) == 0:
	case len(within) == 0:
		return Instant{At: slices.Min(all), Readings: all}
	case len(within) == 1:
		return Instant{At: within[0], Readings: within}
	case s.earlier:
		doubt = "it is unclear which day it is from, above the divider “" + s.date + "”"
	case len(minutes) > 1:
		doubt = "it is unclear whether “" + s.Text + "” is before or after noon"
	case slices.Max(within)-slices.Min(within) <= 2*60*60:
		doubt = "the clocks went back, so “" + s.Text + "” came twice"
	}
	return Instant{Readings: within, Doubt: errors.New(doubt)}
}

// mayLackHalf reports whether a word that the desk doesn't know may be the mark of morning or afternoon.
// Beside a month's name or an Asian year it is a weekday.
func (s *Stamp) mayLackHalf() bool {
	hour := s.minute / 60
	return hour >= 1 && hour <= 12 && !strings.ContainsAny(s.date, "年년") && !slices.ContainsFunc(strings.Fields(s.date), isMonth)
}
