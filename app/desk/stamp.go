package desk

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	monthPattern   = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`
	weekdayPattern = `(?:last )?(?:mon|tues|wednes|thurs|fri|satur|sun)day`
	digitsPattern  = `\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[/.]\d\d?[/.](?:\d{4}|\d\d)`
	datePattern    = `today|yesterday|` + digitsPattern + `|(?:` + weekdayPattern + `,? )?(?:` +
		monthPattern + ` \d\d?,? \d{4}|\d\d? ` + monthPattern + `,? \d{4})|` + weekdayPattern
)

var (
	stampPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(?:(` + datePattern + `)(?:,? (?:at )?|t))?(\d\d?):(\d\d)(?::\d\d)?(?: ?([ap])\.?m\b\.?|\b)` +
			`|\b(\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4})\b|<t:(\d{1,11})(?::\w)?>`)
	})
	// clutterPattern matches a list's numbering, an edit mark, and the tag after an old user name.
	clutterPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d\d?[.)] |\(edited\)|#\d{4}\b`) })
)

// stamp is a chat's time stamp, in the pieces that stampPattern finds.
type stamp struct{ date, hour, minute, half, unix string }

// cutStamp takes the time stamps and other clutter out of tidy text, and returns the first stamp, if any.
func cutStamp(text string) (string, *stamp) {
	var found *stamp
	text = strings.Replace(strings.Replace(text, "today at", " today at", 1), "yesterday at", " yesterday at", 1) // a copy may glue it to the name
	if m := stampPattern().FindStringSubmatch(text); m != nil {
		found = &stamp{m[1] + m[5], m[2], m[3], m[4], m[6]}
		text = stampPattern().ReplaceAllString(text, " ")
	}
	return strings.TrimSpace(clutterPattern().ReplaceAllString(text, " ")), found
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
