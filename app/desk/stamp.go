package desk

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"mainmatch/app/host/zone"
)

// Words of dates, in the languages of Discord's clients.
var (
	dateWords = parseVocabulary(`
today = today, heute, aujourd'hui, hoy, hoje, oggi, vandaag, dziś, dzisiaj, idag, tänään, bugün, сегодня, сьогодні, 今日, 今天, 오늘
yesterday = yesterday, gestern, hier, ayer, ontem, ieri, gisteren, wczoraj, igår, eilen, dün, вчера, вчора, учора, 昨日, 昨天, 어제
- = at, um, à, às, a, la, las, alle, ore, om, o, kl, klo, saat, в, о, г, de, uhr, h
- = monday, tuesday, wednesday, thursday, friday, saturday, sunday
1 = january, jan, januar, janvier, enero, janeiro, gennaio, januari, stycznia, января
2 = february, feb, februar, février, febrero, fevereiro, febbraio, februari, lutego, февраля
3 = march, mar, märz, mars, marzo, março, maart, marca, марта
4 = april, apr, avril, abril, aprile, kwietnia, апреля
5 = may, mai, mayo, maio, maggio, mei, maj, maja, мая
6 = june, jun, juni, juin, junio, junho, giugno, czerwca, июня
7 = july, jul, juli, juillet, julio, julho, luglio, lipca, июля
8 = august, aug, août, agosto, augustus, augusti, sierpnia, августа
9 = september, sep, sept, septembre, septiembre, setembro, settembre, września, сентября
10 = october, oct, oktober, octobre, octubre, outubro, ottobre, października, октября
11 = november, nov, novembre, noviembre, novembro, listopada, ноября
12 = december, dec, dezember, décembre, diciembre, dezembro, dicembre, grudnia, декабря`)
	// halves holds the marks of the morning, and then as many of the afternoon.
	halves     = [...]string{"am", "a.m.", "a. m.", "午前", "오전", "上午", "凌晨", "pm", "p.m.", "p. m.", "午後", "오후", "下午", "晚上"}
	dateMarks  = strings.NewReplacer(",", " ", "年", "/", "月", "/", "日", " ", "년", "/", "월", "/", "일", " ")
	splitWords = strings.NewReplacer("i går", "igår", "i dag", "idag", "今日", "today ", "昨日", "yesterday ")
)

// stamp is a chat's time stamp.
type stamp struct {
	// text reads as this stamp again, and date is its part that names the day, if any.
	text, date string
	// minute counts from midnight, and is -1 without a valid time of day.
	minute int
	// later counts the midnights since the date, for a stamp that takes its day from another.
	later int
	// earlier says that it is from some day before its date.
	earlier bool
	// exact is the moment, if the stamp gives it to the second and with its zone.
	exact int64
}

// findClock returns where the first "9:05" in a text starts and ends, or 0 for its end.
func findClock(text string) (start, end int) {
	for i := 1; i+2 < len(text); i++ {
		if text[i] == ':' && span(text[i+1:], isDigit) == 2 {
			if start = len(strings.TrimRightFunc(text[:i], isDigit)); start < i && i-start <= 2 {
				return start, i + 3
			}
		}
	}
	return 0, 0
}

func hasClock(text string) bool {
	_, end := findClock(text)
	return end > 0
}

const longestStamp = 160

// readStamp takes all of a text for a stamp. It returns nil if there is neither a time of day nor a known date.
func readStamp(raw string) *stamp {
	if len(raw) > longestStamp || !strings.ContainsFunc(raw, isDigit) {
		return nil
	}
	s := &stamp{text: strings.Trim(raw, "[]() *_:"), minute: -1}
	text := tidy(s.text)
	if unix, ok := strings.CutPrefix(text, "<t:"); ok && strings.Index(text, ">") == len(text)-1 {
		s.exact, _ = strconv.ParseInt(unix[:span(unix, isDigit)], 10, 64)
	} else if t, err := time.Parse(time.RFC3339, strings.ToUpper(text)); err == nil {
		s.exact = t.Unix()
	}
	if s.exact > 0 {
		return s
	}
	if last := text[strings.LastIndexByte(text, ' ')+1:]; !hasClock(text) && len(last) <= len("22.36") {
		text = text[:len(text)-len(last)] + strings.Replace(last, ".", ":", 1) // as Nordic clients write it
	}
	start, end := findClock(text)
	if s.date, s.exact = text, 0; end == 0 {
		if !s.dated() {
			return nil
		}
		return s
	}
	clock, layout := text[start:end], "15:04"
	before, after := strings.TrimSpace(text[:start]), text[end:]
	if strings.HasPrefix(after, ":") && span(after[1:], isDigit) == 2 {
		after = after[len(":00"):]
	}
	after = strings.TrimPrefix(strings.TrimSpace(after), "uhr")
	for i, half := range halves {
		left, precedes := strings.CutSuffix(before, half)
		right, follows := strings.CutPrefix(after, half)
		if follows || precedes && !unicode.Is(unicode.Latin, first(half)) {
			before, after, layout = left, right, "3:04PM"
			clock += [...]string{"AM", "PM"}[2*i/len(halves)]
			break
		}
	}
	if t, err := time.Parse(layout, clock); err == nil {
		s.minute = t.Hour()*60 + t.Minute()
	}
	if hasClock(after) { // select-all adds the long form
		if long := readStamp(after); long != nil && long.dated() {
			return long
		}
		after = ""
	}
	if day, ok := strings.CutSuffix(before, "t"); ok && strings.Count(day, "-") == 2 {
		before = day
	}
	s.date = strings.Trim(before+" "+after, " ,[]")
	return s
}

// days returns each day that the date may mean, and counts its unknown words. A weekday in another language is one.
func (s *stamp) days(now time.Time) (days []time.Time, unknown int) {
	var numbers []string
	month := ""
	date := s.date
	if parts := strings.Split(date, "-"); len(parts) == 3 && isMonth(parts[1]) { // "06-Mar-30", in the exporter's older files
		date = parts[0] + " " + parts[1] + " 20" + parts[2]
	}
	for word := range strings.FieldsSeq(dateMarks.Replace(splitWords.Replace(date))) {
		switch meaning := dateWords[strings.TrimSuffix(word, ".")]; {
		case strings.Trim(word, "0123456789./-") == "":
			numbers = append(numbers, strings.FieldsFunc(word, func(r rune) bool { return !isDigit(r) })...)
		case meaning == "":
			unknown++
		case meaning == "today":
			days = append(days, now)
		case meaning == "yesterday":
			days = append(days, now.AddDate(0, 0, -1))
		case meaning != Filler:
			month += meaning
		}
	}
	layouts := []string{"2006/1/2", "2/1/2006", "2/1/06", "1/2/2006", "1/2/06"}
	switch {
	case s.date == "":
		return []time.Time{now}, 0
	case numbers == nil && month == "" && unknown == 0:
		return days, 0
	case days != nil || unknown > 1:
		return nil, unknown
	case month != "":
		numbers, layouts = append(numbers, month), []string{"2/2006/1"}
	case strings.Contains(s.date, "."):
		layouts = layouts[:3] // nobody puts the month first with dots
	}
	for _, layout := range layouts {
		if day, err := time.Parse(layout, strings.Join(numbers, "/")); err == nil {
			days = append(days, day)
		}
	}
	return days, unknown
}

// dated reports whether the stamp names its day in a form that the desk knows.
func (s *stamp) dated() bool {
	days, _ := s.days(time.Time{})
	return s.exact != 0 || s.date != "" && days != nil
}

// plain reports whether the desk knows every word of the stamp.
func (s *stamp) plain() bool {
	days, unknown := s.days(time.Time{})
	return days != nil && unknown == 0
}

// on gives a stamp without a date that of another.
func (s *stamp) on(day *stamp) *stamp {
	if day == nil || day.date == "" || s.date != "" || s.exact != 0 {
		return s
	}
	dated := &stamp{text: day.date + " " + s.text, date: day.date, minute: s.minute, later: day.later}
	if s.minute < day.minute {
		dated.later++
	}
	if dated.later > 0 {
		dated.text = "the day after " + dated.text
	}
	return dated
}

// before dates a stamp that stands above a day's divider.
func (s *stamp) before(day *stamp) *stamp {
	return &stamp{text: "a day before " + day.date + " " + s.text, date: day.date, minute: s.minute, earlier: true}
}

func isMonth(word string) bool { return isDay(dateWords[word]) }

func isDay(word string) bool {
	n, err := strconv.Atoi(strings.TrimSuffix(word, "."))
	return err == nil && n >= 1 && n <= 31
}

// cutStamp takes a list's numbering, an edit mark, old user names' tags and a time stamp out of tidy text.
func cutStamp(text string) (string, *stamp) {
	if n := span(text, isDigit); n > 0 && n <= 2 && (strings.HasPrefix(text[n:], ". ") || strings.HasPrefix(text[n:], ") ")) {
		text = text[n+2:]
	}
	text = withoutTag(withoutEditMark(text))
	if !hasClock(text) && !strings.Contains(text, "<t:") && strings.Count(text, "/") != 2 && strings.Count(text, "-") != 2 {
		return text, nil
	}
	fields := strings.Fields(strings.NewReplacer("[", " [", "]", "] ").Replace(text))
	const mostWords = 7
	for n := min(len(fields), mostWords); n > 0; n-- {
		// A stamp stands at the start, after a name, or at the end.
		for i := 0; i+n <= len(fields); i++ {
			if i > mostWords {
				i = len(fields) - n
			}
			if s := readStamp(strings.Join(fields[i:i+n], " ")); s != nil && s.plain() {
				if strings.HasSuffix(fields[i+n-1], ":") {
					fields = slices.Insert(fields, i+n, ":")
				}
				return strings.Join(slices.Delete(fields, i, i+n), " "), s
			}
		}
	}
	return text, nil
}

// EndOfMinute places a time that is known only to the minute: after all else in that minute, unless that is still to come.
func EndOfMinute(t, now time.Time) int64 {
	return max(t.Unix(), min(t.Unix()+59, now.Unix()))
}

// time returns the moment that the stamp names. A time of day alone is today's, as Discord writes it.
// A date or an hour that reads two ways counts only if just one of them lies between since and now.
func (s *stamp) time(since int64, now time.Time, host zone.Zone) (int64, error) {
	if s.exact != 0 {
		return s.exact, nil
	}
	if s.minute < 0 {
		return 0, errors.New("its time stamp has no time of day")
	}
	var moments []int64
	days, _ := s.days(host.Clock(now))
	if s.earlier && len(days) == 1 {
		days = []time.Time{days[0].AddDate(0, 0, -1), days[0].AddDate(0, 0, -2)}
	}
	for _, day := range days {
		for _, t := range host.Moments(time.Date(day.Year(), day.Month(), day.Day()+s.later, 0, s.minute, 0, 0, time.UTC)) {
			if at := EndOfMinute(t, now); !slices.Contains(moments, at) {
				moments = append(moments, at)
			}
		}
	}
	if len(moments) > 1 {
		moments = slices.DeleteFunc(moments, func(at int64) bool { return at < since || at > now.Unix() })
	}
	if len(moments) > 1 && s.earlier { // the likelier day serves to recognise the line
		return moments[0], errors.New("it is unclear which day it is from, above the divider “" + s.date + "”: give the time by hand")
	}
	if len(moments) == 2 && len(days) == 1 {
		return 0, errors.New("the clocks went back, so “" + s.text + "” came twice: give the time by hand")
	}
	if len(moments) != 1 {
		return 0, errors.New("it is unclear which day “" + s.date + "” is: give the time by hand")
	}
	return moments[0], nil
}
