package discord

import (
	"slices"
	"strings"

	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
)

// client reads text copied from Discord's window, cozy or compact, and whatever the host typed around it.
type client struct {
	*splitter
	// m is the open message, and cozy says that its heading had a line of its own.
	m    *Message
	cozy bool
	// day is the divider above, and then the last stamp that took its date.
	day *Stamp
	// after is the kind of clutter on the last line, which tells the hover bar's "More" from a player's.
	after string
	// undated holds the compact messages above the first divider.
	undated []*Message
}

func (s *splitter) copied(lines []string) {
	c := &client{splitter: s, m: s.add(&Message{})}
	top := s.row
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		s.row = top + i
		// A dash or a bracket may be cut off from its stamp.
		for end := strings.TrimSpace(line); i+1 < len(lines) && len(line) < longestStamp; end = strings.TrimSpace(line) {
			next := strings.TrimSpace(lines[i+1])
			if (end != "[" && !strings.HasSuffix(end, "—") || ReadStamp(next) == nil) && (!strings.HasPrefix(next, "]") || !strings.HasPrefix(end, "[")) {
				break
			}
			line = end + " " + next
			i++
		}
		if whole, n := c.compactHeading(line, lines[i+1:]); n > 0 {
			line = whole
			i += n
		}
		if text := strings.TrimSpace(line); len(text) > MaxLineLength || !c.skip(text) && !c.heading(line, text) {
			c.m.write(line, s.row)
		}
	}
}

// compactHeading joins "[9:00 AM]", "APP", "Genie:" where a copy has them on lines of their own, and counts the lines that it took.
func (c *client) compactHeading(line string, below []string) (string, int) {
	const mostPieces = 4
	if text := strings.TrimSpace(line); c.cozy || !strings.HasPrefix(text, "[") || !strings.HasSuffix(text, "]") || ReadStamp(text) == nil {
		return "", 0
	}
	rest := ""
	for i, piece := range below[:min(len(below), mostPieces)] {
		rest = strings.TrimSpace(rest + " " + strings.TrimSpace(piece))
		if name, _, ok := cutSender(rest); ok && c.names.Identify(undecorated(name)).Role != Stranger {
			return line + " " + rest, i + 1
		}
	}
	return "", 0
}

// cutSender cuts a compact message at the colon after its sender, which is not the one in "Server Tag: FROG".
func cutSender(text string) (name, words string, ok bool) {
	name, words, ok = strings.Cut(text, ":")
	if strings.HasSuffix(name, " Tag") || strings.HasSuffix(name, "-Tag") {
		_, words, ok = strings.Cut(words, ":")
	}
	return name, words, ok
}

// skip passes over reactions, the hover bar and dividers.
func (c *client) skip(text string) bool {
	before := c.after
	folded := letters.Tidy(text)
	isName := func() bool { return c.names.Identify(Account{Name: text}).Role == match.RolePlayer } // slow, and so asked last
	c.after = clutter[folded]
	switch {
	case c.m.Stamp != nil && isEmoji(text):
		if text != ":game_die:" { // the number after a die may be a roll
			c.after = "emoji"
		}
	case text == "👍" || text == "✅" || text == "👀":
		c.after = "emoji"
	case before == "emoji" && text != "" && letters.Span(text, letters.IsDigit) == len(text):
		c.after = "count"
	case c.after == "hover" || c.after == "button" && (before == "hover" || folded == "reply" && c.m.Stamp != nil):
		c.after = "hover"
	case c.m.Stamp != nil && (c.after == "chrome" || strings.HasPrefix(text, "Message #") || strings.HasPrefix(text, "Message @")) && !isName():
	case c.isDivider(folded) && !isName():
		c.day = &Stamp{date: folded, minute: -1}
		for _, m := range c.undated {
			m.Stamp = m.Stamp.before(c.day)
		}
		c.undated = nil
	default:
		if WithoutEditMark(text) != text && !isName() {
			c.after = "edit"
		}
		datesEdit := before == "edit" && !strings.ContainsAny(text, "[—") && c.isStamp(text) && !isName()
		if datesEdit && len(c.m.Lines) > 0 {
			c.m.Lines[len(c.m.Lines)-1] += text
		}
		return datesEdit
	}
	return true
}

// isDivider takes any short line with a year for a date, so that an unknown form stops the lines below it.
func (c *client) isDivider(text string) bool {
	if meaning := dateWords[text]; meaning == "today" || meaning == "yesterday" {
		return !c.cozy || c.day != nil
	}
	if a, b, _ := strings.Cut(text, " "); !c.cozy && (isMonth(a) && isDay(b) || isMonth(b) && isDay(a)) {
		return true
	}
	numbers := strings.FieldsFunc(text, func(r rune) bool { return !letters.IsDigit(r) })
	year := slices.ContainsFunc(numbers, func(n string) bool { return len(n) == 4 && n[:2] == "20" })
	return year && len(numbers) > 1 && len(text) < 2*LongestName && !strings.ContainsAny(text, ":—#@\t") && !HasClock(text) &&
		c.mayBeDate(text)
}

// mayBeDate rules out a move, a remark, and an old heading, which has a name before its date.
func (c *client) mayBeDate(text string) bool {
	at := ReadStamp(text)
	_, named := c.names.NameAt(text)
	short := at != nil || len(strings.Fields(text)) <= 5
	return at != nil && at.plain() || short && named == 0 && !strings.Contains(text, "/") && !c.names.HasVerb(text)
}

func (c *client) isStamp(text string) bool {
	at := ReadStamp(text)
	return at != nil && (at.plain() || at.dated() && at.minute >= 0 && !c.names.HasVerb(text))
}

// heading reports whether a line starts a message, or dates the open one.
func (c *client) heading(line, text string) bool {
	if strings.Contains(strings.TrimLeft(line, " \t"), "\t") || strings.HasPrefix(text, ">") || !strings.ContainsFunc(text, letters.IsDigit) {
		return false
	}
	if inside, rest, ok := strings.Cut(text, "]"); ok && text[0] == '[' && ReadStamp(inside) != nil {
		return c.bracketed(ReadStamp(inside), strings.TrimSpace(rest))
	}
	if i := strings.LastIndex(text, "—"); i >= 0 {
		if at := ReadStamp(text[i+len("—"):]); at != nil && (at.plain() || !c.names.HasVerb(at.date)) {
			if !c.popPin(text[:i]) {
				c.begin(text[:i], at)
			}
			return true
		}
	}
	if _, _, edited := cutEditMark(text); edited {
		return false // the time is the edit's
	}
	if c.isStamp(text) {
		switch at, last := ReadStamp(text), c.last(); {
		case c.m.Stamp != nil && last == "":
			c.m.Stamp = at.on(c.m.Stamp)
		case last != "" && c.names.MayBeName(last):
			c.begin("", at)
		default:
			return c.bracketed(at, "")
		}
		return true
	}
	// Older clients and other dashes: "AdaToday at 3:04 PM", "Ada - 3:04 PM".
	for i := 1; i < min(len(text), 2*LongestName) && HasClock(text); i++ {
		name := strings.TrimRight(text[:i], " -–")
		if at := ReadStamp(text[i:]); at != nil && at.plain() && (at.date != "" || strings.ContainsAny(text[len(name):i], "-–")) {
			if strings.Contains(name, ":") || !c.names.MayBeName(name) {
				return false
			}
			c.begin(name, at)
			return true
		}
	}
	return false
}

// bracketed reads a line that starts with "[9:02 AM]": a compact message, or one more from the same sender.
func (c *client) bracketed(at *Stamp, rest string) bool {
	if _, end := findClock(rest); end > 0 { // select-all adds the long form
		for _, mark := range [...]string{"AM", "PM", "am", "pm", "Uhr"} {
			if after, ok := strings.CutPrefix(strings.TrimSpace(rest[end:]), mark); ok {
				end = len(rest) - len(after)
			}
		}
		if long := ReadStamp(rest[:end]); long != nil && long.dated() && long.minute == at.minute {
			at = long
			rest = strings.TrimSpace(rest[end:])
		}
	}
	name, words, marked := cutSender(rest)
	if strings.HasPrefix(rest, "<") && !strings.HasPrefix(rest, "<@") {
		name, words, marked = strings.Cut(rest[1:], ">")
	}
	_, named := c.names.NameAt(AccountKey(name))
	switch {
	case marked && c.cozy && (c.last() != "" || len(c.m.Lines) == 0): // no client mixes the two layouts, so the name is part of what was written
		c.followUp(at, rest)
	case marked && name != "" && (c.names.MayBeName(undecorated(name).Name) || !c.cozy && named == 0):
		c.begin(name, at)
		c.m.write(words, c.row)
		c.m.heads = false
		c.m.runsOn = false
		c.cozy = false
		if c.m.Stamp.date == "" {
			c.undated = append(c.undated, c.m)
		}
	case at.date != "" && rest != "" && c.names.MayBeName(rest):
		c.begin(strings.TrimSuffix(rest, " (pinned)"), at)
	case c.cozy && (rest == "" || c.last() != "" || len(c.m.Lines) == 0):
		c.followUp(at, rest)
	case rest == "" && c.last() != "" && c.names.MayBeName(c.last()):
		c.begin("", at)
	case c.m.Stamp != nil && c.last() != "" && rest != "":
		c.begin("?", at)
		c.m.write(rest, c.row)
	default:
		if c.m.Stamp != nil {
			c.m = c.add(&Message{})
			c.cozy = false
		}
		c.m.write("["+at.on(c.day).Text+"] "+rest, c.row)
	}
	return true
}

// followUp begins one more message of a group. A copy that gives its time gives that of each.
func (c *client) followUp(at *Stamp, words string) {
	c.m.runsOn = false
	c.m = c.add(&Message{From: c.m.From, Stamp: at.on(c.m.Stamp), unconfirmed: c.m.unconfirmed})
	c.m.write(words, c.row)
}

// last returns the open message's last line, and pop takes it.
func (c *client) last() string {
	if len(c.m.Lines) == 0 {
		return ""
	}
	return strings.TrimSpace(c.m.Lines[len(c.m.Lines)-1])
}

func (c *client) pop() string {
	line := c.last()
	c.m.Lines = c.m.Lines[:max(0, len(c.m.Lines)-1)]
	return line
}

// popName takes a name from the end of the open message, with the badges on lines of their own below it.
func (c *client) popName(text string) (a Account) {
	for bot := false; ; text = c.pop() {
		if tag := strings.TrimSpace(text); tag != "" && strings.HasSuffix(c.last(), "Tag: "+tag) {
			continue
		}
		if c.names.Exactly(text).Role != Stranger {
			return Account{Name: strings.TrimSpace(text), Bot: bot}
		}
		a = undecorated(text)
		bot = bot || a.Bot
		if a.Name != "" || len(c.m.Lines) == 0 {
			a.Bot = bot
			return a
		}
	}
}

func (c *client) begin(name string, at *Stamp) {
	name, unconfirmed := strings.CutSuffix(strings.TrimRight(name, " "), UnconfirmedMark)
	m := &Message{From: c.popName(name), Stamp: at, heads: true, runsOn: true, unconfirmed: unconfirmed}
	m.To = c.popCommand()
	if m.To.Name == "" {
		m.To = c.popPreview(m.From.Bot)
	}
	switch {
	case at.date != "" || c.day == nil:
		c.day = nil // a client that dates this heading would date the next, unless that is today's
	case at.minute < c.day.minute: // another channel has begun, on a day that nothing names
		m.Stamp = at.on(&Stamp{date: "the day without a divider"})
	default:
		m.Stamp = at.on(c.day)
		c.day = m.Stamp
	}
	if c.cozy && c.m.Stamp != nil && m.To.Name == "" && !m.From.Bot && m.From == c.m.From && m.Stamp.Text == c.m.Stamp.Text {
		c.channel++ // the client would have grouped the two, so this is another copy
	}
	c.m = c.add(m)
	c.cozy = true
}

// popCommand takes "Kaz used /roll" from above a bot's answer, on one line or three.
func (c *client) popCommand() Account {
	if name, _, ok := strings.Cut(c.last(), " used /"); ok {
		c.pop()
		return undecorated(name)
	}
	if n := len(c.m.Lines); n >= 4 && c.last() == "verwendet" && letters.Tidy(c.m.Lines[n-3]) == "hat" {
		c.m.Lines = c.m.Lines[:n-3]
		return c.popName("")
	}
	if n := len(c.m.Lines); n >= 3 && slices.Contains([]string{"used", "verwendet", "a utilisé", "ha utilizado", "usou"}, letters.Tidy(c.m.Lines[n-2])) {
		c.m.Lines = c.m.Lines[:n-2]
		return c.popName("")
	}
	return Account{}
}

// popPin takes Discord's notice of a pinned message, which has a stamp like a heading and may run over several lines.
func (c *client) popPin(text string) bool {
	const pieces = 6
	if n := len(c.m.Lines); n >= pieces && letters.Tidy(c.m.Lines[n-pieces+1]) == "pinned" && strings.TrimSpace(text) == "" {
		c.m.Lines = c.m.Lines[:n-pieces]
		return true
	}
	if strings.TrimSpace(text) == "" && strings.Contains(c.last(), pinNotice) {
		text = c.pop()
	}
	return strings.Contains(text, pinNotice)
}

// popPreview takes the name and the line that a reply shows above its heading.
func (c *client) popPreview(byBot bool) Account {
	all := c.m.Lines
	words := c.pop()
	if words != "" && WithoutEditMark(words) == "" {
		words = c.pop()
	}
	whole := strings.TrimPrefix(letters.Tidy(words), "@")
	if seats, n := c.names.NameAt(whole); n > 0 && !byBot && !strings.HasPrefix(whole[n:], ":") { // the name and the words on one line
		if c.m.Stamp != nil && len(c.m.Lines) > 0 && c.said(Sender{Role: match.RolePlayer, Seat: seats.First()}, whole[n:]) {
			return Account{}
		} else if c.m.Stamp == nil && words[0] == '@' {
			c.m.Unsure = 1
		}
	}
	if open := c.m.Lines; len(open) > 1 && c.last() == "" && c.m.Stamp != nil && c.said(c.names.Identify(c.m.From), words) {
		c.m.Unsure = 1 // the name above the preview may be lost
	}
	to := c.popName("")
	name, pinged := strings.CutPrefix(to.Name, "@")
	to.Name = name
	who := c.names.Identify(to)
	taken := len(all) - len(c.m.Lines)
	repeats := c.said(who, words)
	named := who.Role != Stranger || pinged && c.names.MayBeName(name)
	// "@Host" and a move may as well be meant for the host.
	addressed := who.Role != match.RolePlayer && !byBot && c.names.IsMove(words)
	switch {
	case words == "" || !repeats && !named:
	case c.m.Stamp != nil && strings.TrimSpace(strings.Join(c.m.Lines, "")) == "" && !repeats: // a message has words of its own
	case repeats || pinged && !addressed && (byBot || c.last() == ""):
		c.m.Unsure = 0
		return to
	default:
		c.m.Unsure = taken
	}
	c.m.Lines = all
	return Account{}
}

// said reports whether one of the last messages from somebody starts with the words of a preview.
func (c *client) said(who Sender, words string) bool {
	const recent = 200
	words = strings.TrimRight(letters.Tidy(WithoutEditMark(words)), ".…")
	return words != "" && slices.ContainsFunc(c.messages[max(0, len(c.messages)-recent):], func(m *Message) bool {
		return m.Stamp != nil && len(m.Lines) > 0 && c.names.Identify(m.From) == who && strings.HasPrefix(letters.Tidy(strings.Join(m.Lines, " ")), words)
	})
}
