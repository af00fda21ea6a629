// Package zone converts between moments and what a wall clock shows. It stands in for time.Location,
// which in a browser knows nothing of the changes of the clocks.
package zone

import "time"

// Zone gives the seconds by which a place's clocks are ahead of UTC at a moment.
type Zone func(at time.Time) (offset int)

// Of is the zone of a location.
func Of(location *time.Location) Zone {
	return func(at time.Time) int {
		_, offset := at.In(location).Zone()
		return offset
	}
}

// Clock returns a moment as the zone's clocks show it. Its location holds for that moment only:
// to find another day or hour, use [Zone.Moment].
func (z Zone) Clock(at time.Time) time.Time { return at.In(time.FixedZone("", z(at))) }

// Moments returns when the zone's clocks show the date and time of day of wall, whose own location is ignored.
// The hour that is repeated when the clocks go back has two, the earlier first. A time that they skip
// is read as if they had not yet changed.
func (z Zone) Moments(wall time.Time) []time.Time {
	const day = 24 * time.Hour
	_, own := wall.Zone()
	read := func(offset int) time.Time { return z.Clock(wall.Add(time.Duration(own-offset) * time.Second)) }
	before, after := z(read(0).Add(-day)), z(read(0).Add(day))
	switch {
	case before == after || z(read(after)) != after:
		return []time.Time{read(before)}
	case z(read(before)) != before:
		return []time.Time{read(after)}
	}
	return []time.Time{read(before), read(after)}
}

// Moment is the first of [Zone.Moments].
func (z Zone) Moment(wall time.Time) time.Time { return z.Moments(wall)[0] }

// NextDay returns the moment at which the day after at's begins.
func (z Zone) NextDay(at time.Time) time.Time {
	year, month, day := z.Clock(at).Date()
	return z.Moment(time.Date(year, month, day+1, 0, 0, 0, 0, time.UTC))
}
