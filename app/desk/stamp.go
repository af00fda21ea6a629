package desk

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Shapes of text, for [fit]. The regexp package would add far more to the download than these do.
var (
	fullDates = []string{"Y-N-N", "N/N/Y"}
	dates     = append([]string{"today", "yesterday", "Y/N/N", "N/N/T", "N.N.Y", "N.N.T", "W, M N, Y", "W, N M, Y", "M N, Y", "N M, Y", "last W", "W"}, fullDates...)
	halves    = []string{" am", " pm", "am", "pm", " a.m.", " p.m."}
	months    = strings.Fields("jan feb mar apr may jun jul aug sep oct nov dec")
	weekdays  = strings.Fields("monday tuesday wednesday thursday friday saturday sunday")
	// clutter is an edit mark, and the tag after an old user name.
	clutter = []string{"(edited)", "#Y"}
)

// fit returns the length of the first shape that tidy text starts with, or 0. In a shape N is one or two digits,
// T two, Y four and U any number; M is a month, W a weekday and L any letter; and a comma may be missing.
func fit(text string, shapes ...string) int {
	for _, shape := range shapes {
		rest, ok := text, true
		for i := 0; i < len(shape) && ok; i++ {
			var n int
			n, ok = fitOne(rest, shape[i])
			rest = rest[n:]
		}
		if ok {
			return len(text) - len(rest)
		}
	}
	return 0
}

func fitOne(text string, part byte) (n int, ok bool) {
	switch part {
	case 'N', 'T', 'Y', 'U':
		n = span(text, isDigit)
		return n, n > 0 && (part == 'U' || part == 'N' && n <= 2 || part == 'T' && n == 2 || part == 'Y' && n == 4)
	case 'M':
		n = span(text, unicode.IsLetter)
		return n, n >= 3 && slices.Contains(months, text[:3])
	case 'W':
		n = span(text, unicode.IsLetter)
		return n, slices.Contains(weekdays, text[:n])
	case 'L':
		n = span(text, unicode.IsLetter)
		return n, n == 1
	}
	if text != "" && text[0] == part {
		return 1, true
	}
	return 0, part == ','
}

// stamp is a chat's time stamp, in pieces.
type stamp struct{ date, hour, minute, half, unix string }

// stampAt returns the stamp that text starts with and its length, or 0.
func stampAt(text string) (s stamp, length int) {
	if n := fit(text, "<t:U>", "<t:U:L>"); n > 0 {
		return stamp{unix: text[len("<t:"):fit(text, "<t:U")]}, n
	}
	s.date = text[:fit(text, dates...)]
	rest := text[len(s.date):]
	if s.date != "" {
		rest = rest[fit(rest, ", at ", ", ", "t"):]
	}
	n := fit(rest, "N:T")
	if n == 0 {
		return s, fit(text, fullDates...)
	}
	s.hour, s.minute, _ = strings.Cut(rest[:n], ":")
	rest = rest[n+fit(rest[n:], ":T"):]
	if n = fit(rest, halves...); n > 0 && !wordy(first(rest[n:])) {
		s.half, rest = strings.TrimSpace(rest[:n])[:1], rest[n:]
	}
	return s, len(text) - len(rest)
}

// cutStamp takes a list's numbering, time stamps and other clutter out of tidy text, and returns the first stamp, if any.
func cutStamp(text string) (string, *stamp) {
	var found *stamp
	var kept strings.Builder
	text = text[fit(text, "N. ", "N) "):]
	for before := ' '; text != ""; {
		n := fit(text, clutter...)
		// A copy may glue "Today at" to the name.
		if n == 0 && (!wordy(before) || fit(text, "today at", "yesterday at") > 0) {
			var s stamp
			if s, n = stampAt(text); n > 0 && found == nil {
				found = &s
			}
		}
		if before = ' '; n == 0 {
			before, n = utf8.DecodeRuneInString(text)
		}
		kept.WriteRune(before)
		text = text[n:]
	}
	return strings.TrimSpace(kept.String()), found
}

// EndOfMinute places a time that is known only to the minute: after all else in that minute, unless that is still to come.
func EndOfMinute(t, now time.Time) int64 {
	return max(t.Unix(), min(t.Unix()+59, now.Unix()))
}

// time returns the moment that the stamp names. A time of day alone is today's, as Discord writes it.
// A date that reads two ways counts only if just one of them lies between since and now.
func (s *stamp) time(since int64, now time.Time) (int64, error) {
	if s.unix != "" {
		return strconv.ParseInt(s.unix, 10, 64)
	}
	hour, err := strconv.Atoi(s.hour)
	minute, _ := strconv.Atoi(s.minute)
	if err != nil || hour > 23 || minute > 59 || s.half != "" && hour > 12 {
		return 0, errors.New("its time stamp has no time of day")
	}
	if s.half != "" {
		hour %= 12
	}
	if s.half == "p" {
		hour += 12
	}
	var moments []int64
	for _, day := range s.days(now) {
		at := EndOfMinute(time.Date(day.Year(), day.Month(), day.Day(), hour, minute, 0, 0, now.Location()), now)
		if !slices.Contains(moments, at) {
			moments = append(moments, at)
		}
	}
	if len(moments) > 1 {
		moments = slices.DeleteFunc(moments, func(at int64) bool { return at < since || at > now.Unix() })
	}
	if len(moments) != 1 {
		return 0, errors.New("it is unclear which day “" + s.date + "” is: give the time by hand")
	}
	return moments[0], nil
}

func (s *stamp) days(now time.Time) (days []time.Time) {
	switch s.date {
	case "", "today":
		return []time.Time{now}
	case "yesterday":
		return []time.Time{now.AddDate(0, 0, -1)}
	}
	date := strings.NewReplacer("-", "/", ",", "").Replace(s.date)
	if _, rest, ok := strings.Cut(date, "day "); ok {
		date = rest
	}
	for _, layout := range [...]string{
		"2006/1/2", "1/2/2006", "2/1/2006", "1/2/06", "2/1/06", "2.1.2006", "2.1.06", "January 2 2006", "Jan 2 2006", "2 January 2006", "2 Jan 2006",
	} {
		if day, err := time.Parse(layout, date); err == nil {
			days = append(days, day)
		}
	}
	return days
}
