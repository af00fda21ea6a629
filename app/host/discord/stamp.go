package discord

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"mainmatch/app/host/letters"
)

// Words of dates, in the languages of Discord's clients.
var (
	dateWords = letters.Meanings(`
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
	halves     = [...]string{"am", "a.m.", "a. m.", "午前", "오전", "上午", "凌晨", "π.μ.", "pm", "p.m.", "p. m.", "午後", "오후", "下午", "晚上", "μ.μ."}
	dateMarks  = strings.NewReplacer(",", " ", "年", "/", "月", "/", "日", " ", "년", "/", "월", "/", "일", " ")
	splitWords = strings.NewReplacer("i går", "igår", "i dag", "idag", "今日", "today ", "昨日", "yesterday ")
)

// Stamp is a chat's time stamp.
type Stamp struct {
	// Text reads as this stamp again.
	Text string
	// date is its part that names the day, if any.
	date string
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
		if text[i] == ':' && letters.Span(text[i+1:], letters.IsDigit) == 2 {
			start = len(strings.TrimRightFunc(text[:i], letters.IsDigit))
			if start < i && i-start <= 2 {
				return start, i + 3
			}
		}
	}
	return 0, 0
}

// HasClock reports whether a text holds a time of day.
func HasClock(text string) bool {
	_, end := findClock(text)
	return end > 0
}

const longestStamp = 160

// ReadStamp takes all of a text for a stamp. It returns nil if there is neither a time of day nor a known date.
func ReadStamp(raw string) *Stamp {
	if len(raw) > longestStamp || !strings.ContainsFunc(raw, letters.IsDigit) {
		return nil
	}
	s := &Stamp{Text: strings.Trim(raw, "[]() *_:"), minute: -1}
	text := letters.Tidy(s.Text)
	if unix, ok := strings.CutPrefix(text, "<t:"); ok && strings.Index(text, ">") == len(text)-1 {
		s.exact, _ = strconv.ParseInt(unix[:letters.Span(unix, letters.IsDigit)], 10, 64)
	} else if t, err := time.Parse(time.RFC3339, strings.ToUpper(text)); err == nil {
		s.exact = t.Unix()
	}
	if s.exact > 0 {
		return s
	}
	if last := text[strings.LastIndexByte(text, ' ')+1:]; !HasClock(text) && len(last) <= len("22.36") {
		text = text[:len(text)-len(last)] + strings.Replace(last, ".", ":", 1) // as Nordic clients write it
	}
	start, end := findClock(text)
	s.date = text
	s.exact = 0
	if end == 0 {
		if !s.dated() {
			return nil
		}
		return s
	}
	clock := text[start:end]
	layout := "15:04"
	before := strings.TrimSpace(text[:start])
	after := text[end:]
	if strings.HasPrefix(after, ":") && letters.Span(after[1:], letters.IsDigit) == 2 {
		after = after[len(":00"):]
	}
	after = strings.TrimPrefix(strings.TrimSpace(after), "uhr")
	for i, half := range halves {
		left, precedes := strings.CutSuffix(before, half)
		right, follows := strings.CutPrefix(after, half)
		if follows || precedes && !unicode.Is(unicode.Latin, letters.First(half)) {
			before = left
			after = right
			layout = "3:04PM"
			clock += [...]string{"AM", "PM"}[2*i/len(halves)]
			break
		}
	}
	if t, err := time.Parse(layout, clock); err == nil {
		s.minute = t.Hour()*60 + t.Minute()
	}
	if HasClock(after) { // select-all adds the long form
		if long := ReadStamp(after); long != nil && long.dated() {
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
func (s *Stamp) days(now time.Time, order dateOrder) (days []time.Time, unknown int) {
	var numbers []string
	month := ""
	date := s.date
	if parts := strings.Split(date, "-"); len(parts) == 3 && isMonth(parts[1]) { // "06-Mar-30", in the exporter's older files
		date = parts[0] + " " + parts[1] + " 20" + parts[2]
	}
	for word := range strings.FieldsSeq(dateMarks.Replace(splitWords.Replace(date))) {
		switch meaning := dateWords[strings.TrimSuffix(word, ".")]; {
		case strings.Trim(word, "0123456789./-") == "":
			numbers = append(numbers, strings.FieldsFunc(word, func(r rune) bool { return !letters.IsDigit(r) })...)
		case meaning == "":
			unknown++
		case meaning == "today":
			days = append(days, now)
		case meaning == "yesterday":
			days = append(days, now.AddDate(0, 0, -1))
		case meaning != "-":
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
		numbers = append(numbers, month)
		layouts = []string{"2/2006/1"}
	case strings.Contains(s.date, "."):
		layouts = layouts[:3] // nobody puts the month first with dots
	case order == dayFirst:
		layouts = layouts[:3]
	case order == monthFirst:
		layouts = slices.Delete(layouts, 1, 3)
	}
	for _, layout := range layouts {
		if day, err := time.Parse(layout, strings.Join(numbers, "/")); err == nil {
			days = append(days, day)
		}
	}
	return days, unknown
}

// dated reports whether the stamp names its day in a form that the desk knows.
func (s *Stamp) dated() bool {
	days, _ := s.days(time.Time{}, eitherOrder)
	return s.exact != 0 || s.date != "" && days != nil
}

// plain reports whether the desk knows every word of the stamp.
func (s *Stamp) plain() bool {
	days, unknown := s.days(time.Time{}, eitherOrder)
	return days != nil && unknown == 0
}

// on gives a stamp without a date that of another.
func (s *Stamp) on(day *Stamp) *Stamp {
	if day == nil || day.date == "" || s.date != "" || s.exact != 0 {
		return s
	}
	dated := &Stamp{Text: day.date + " " + s.Text, date: day.date, minute: s.minute, later: day.later}
	if s.minute < day.minute {
		dated.later++
	}
	if dated.later > 0 {
		dated.Text = "the day after " + dated.Text
	}
	return dated
}

// before dates a stamp that stands above a day's divider.
func (s *Stamp) before(day *Stamp) *Stamp {
	return &Stamp{Text: "a day before " + day.date + " " + s.Text, date: day.date, minute: s.minute, earlier: true}
}

func isMonth(word string) bool { return isDay(dateWords[word]) }

func isDay(word string) bool {
	n, err := strconv.Atoi(strings.TrimSuffix(word, "."))
	return err == nil && n >= 1 && n <= 31
}

// CutStamp takes a list's numbering, an edit mark, old user names' tags and a time stamp out of tidy text.
func CutStamp(text string) (string, *Stamp) {
	if n := letters.Span(text, letters.IsDigit); n > 0 && n <= 2 && (strings.HasPrefix(text[n:], ". ") || strings.HasPrefix(text[n:], ") ")) {
		text = text[n+2:]
	}
	text = WithoutTag(WithoutEditMark(text))
	if !HasClock(text) && !strings.Contains(text, "<t:") && strings.Count(text, "/") != 2 && strings.Count(text, "-") != 2 {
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
			if s := ReadStamp(strings.Join(fields[i:i+n], " ")); s != nil && s.plain() {
				if strings.HasSuffix(fields[i+n-1], ":") {
					fields = slices.Insert(fields, i+n, ":")
				}
				return strings.Join(slices.Delete(fields, i, i+n), " "), s
			}
		}
	}
	return text, nil
}
