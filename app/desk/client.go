package desk

import (
	"slices"
	"strings"
)

// client reads text copied from Discord's window, cozy or compact, and whatever the host typed around it.
type client struct {
	*splitter
	// m is the open message, and cozy says that its heading had a line of its own.
	m    *message
	cozy bool
	// day is the divider above, and then the last stamp that took its date.
	day *stamp
	// after is the kind of clutter on the last line, which tells the hover bar's "More" from a player's.
	after string
	// undated holds the compact messages above the first divider.
	undated []*message
}

func (s *splitter) copied(lines []string) {
	c := &client{splitter: s, m: s.add(&message{})}
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		// A dash or a bracket may be cut off from its stamp.
		for end := strings.TrimSpace(line); i+1 < len(lines) && len(line) < longestStamp; end = strings.TrimSpace(line) {
			next := strings.TrimSpace(lines[i+1])
			if (end != "[" && !strings.HasSuffix(end, "—") || readStamp(next) == nil) && (!strings.HasPrefix(next, "]") || !strings.HasPrefix(end, "[")) {
				break
			}
			line, i = end+" "+next, i+1
		}
		if whole, n := c.compactHeading(line, lines[i+1:]); n > 0 {
			line, i = whole, i+n
		}
		if text := strings.TrimSpace(line); len(text) > maxLineLength || !c.skip(text) && !c.heading(line, text) {
			c.m.lines = append(c.m.lines, line)
		}
	}
}

// compactHeading joins "[9:00 AM]", "APP", "Genie:" where a copy has them on lines of their own, and counts the lines that it took.
func (c *client) compactHeading(line string, below []string) (string, int) {
	const mostPieces = 4
	if text := strings.TrimSpace(line); c.cozy || !strings.HasPrefix(text, "[") || !strings.HasSuffix(text, "]") || readStamp(text) == nil {
		return "", 0
	}
	rest := ""
	for i, piece := range below[:min(len(below), mostPieces)] {
		rest = strings.TrimSpace(rest + " " + strings.TrimSpace(piece))
		if name, _, ok := cutSender(rest); ok && c.lex.identify(undecorated(name)).role != stranger {
			return line + " " + rest, i + 1
		}
	}
	return "", 0
}

// cutSender cuts a compact message at the colon after its sender, which is not the one in "Server Tag: FROG".
func cutSender(text string) (name, words string, ok bool) {
	if name, words, ok = strings.Cut(text, ":"); strings.HasSuffix(name, " Tag") || strings.HasSuffix(name, "-Tag") {
		_, words, ok = strings.Cut(words, ":")
	}
	return name, words, ok
}

// skip passes over reactions, the hover bar and dividers.
func (c *client) skip(text string) bool {
	before, folded := c.after, tidy(text)
	isName := func() bool { return c.lex.identify(account{name: text}).role == player } // slow, and so asked last
	switch c.after = clutter[folded]; {
	case c.m.stamp != nil && isEmoji(text):
		if text != ":game_die:" { // the number after a die may be a roll
			c.after = "emoji"
		}
	case text == "👍" || text == "✅" || text == "👀":
		c.after = "emoji"
	case before == "emoji" && text != "" && span(text, isDigit) == len(text):
		c.after = "count"
	case c.after == "hover" || c.after == "button" && (before == "hover" || folded == "reply" && c.m.stamp != nil):
		c.after = "hover"
	case c.m.stamp != nil && (c.after == "chrome" || strings.HasPrefix(text, "Message #") || strings.HasPrefix(text, "Message @")) && !isName():
	case c.isDivider(folded) && !isName():
		c.day = &stamp{date: folded, minute: -1}
		for _, m := range c.undated {
			m.stamp = m.stamp.before(c.day)
		}
		c.undated = nil
	default:
		if withoutEditMark(text) != text && !isName() {
			c.after = "edit"
		}
		return before == "edit" && !strings.ContainsAny(text, "[—") && c.isStamp(text) && !isName()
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
	numbers := strings.FieldsFunc(text, func(r rune) bool { return !isDigit(r) })
	year := slices.ContainsFunc(numbers, func(n string) bool { return len(n) == 4 && n[:2] == "20" })
	return year && len(numbers) > 1 && len(text) < 2*longestChatName && !strings.ContainsAny(text, ":—#@\t") && !hasClock(text) &&
		c.mayBeDate(text)
}

// mayBeDate rules out a move, a remark, and an old heading, which has a name before its date.
func (c *client) mayBeDate(text string) bool {
	at := readStamp(text)
	_, named := c.lex.nameAt(text)
	short := at != nil || len(strings.Fields(text)) <= 5
	return at != nil && at.plain() || short && named == 0 && !strings.Contains(text, "/") && !c.lex.hasVerb(text)
}

func (c *client) isStamp(text string) bool {
	at := readStamp(text)
	return at != nil && (at.plain() || at.dated() && at.minute >= 0 && !c.lex.hasVerb(text))
}

// heading reports whether a line starts a message, or dates the open one.
func (c *client) heading(line, text string) bool {
	if strings.Contains(strings.TrimLeft(line, " \t"), "\t") || strings.HasPrefix(text, ">") || !strings.ContainsFunc(text, isDigit) {
		return false
	}
	if inside, rest, ok := strings.Cut(text, "]"); ok && text[0] == '[' && readStamp(inside) != nil {
		return c.bracketed(readStamp(inside), strings.TrimSpace(rest))
	}
	if i := strings.LastIndex(text, "—"); i >= 0 {
		if at := readStamp(text[i+len("—"):]); at != nil && (at.plain() || !c.lex.hasVerb(at.date)) {
			if !c.popPin(text[:i]) {
				c.begin(text[:i], at)
			}
			return true
		}
	}
	if c.isStamp(text) {
		switch at, last := readStamp(text), c.last(); {
		case c.m.stamp != nil && last == "":
			c.m.stamp = at.on(c.m.stamp)
		case last != "" && c.lex.mayBeName(last):
			c.begin("", at)
		default:
			return c.bracketed(at, "")
		}
		return true
	}
	// Older clients and other dashes: "AdaToday at 3:04 PM", "Ada - 3:04 PM".
	for i := 1; i < min(len(text), 2*longestChatName) && hasClock(text); i++ {
		name := strings.TrimRight(text[:i], " -–")
		if at := readStamp(text[i:]); at != nil && at.plain() && (at.date != "" || strings.ContainsAny(text[len(name):i], "-–")) {
			if strings.Contains(name, ":") || !c.lex.mayBeName(name) {
				return false
			}
			c.begin(name, at)
			return true
		}
	}
	return false
}

// bracketed reads a line that starts with "[9:02 AM]": a compact message, or one more from the same sender.
func (c *client) bracketed(at *stamp, rest string) bool {
	if _, end := findClock(rest); end > 0 { // select-all adds the long form
		for _, mark := range [...]string{"AM", "PM", "am", "pm", "Uhr"} {
			if after, ok := strings.CutPrefix(strings.TrimSpace(rest[end:]), mark); ok {
				end = len(rest) - len(after)
			}
		}
		if long := readStamp(rest[:end]); long != nil && long.dated() && long.minute == at.minute {
			at, rest = long, strings.TrimSpace(rest[end:])
		}
	}
	name, words, marked := cutSender(rest)
	if strings.HasPrefix(rest, "<") && !strings.HasPrefix(rest, "<@") {
		name, words, marked = strings.Cut(rest[1:], ">")
	}
	_, named := c.lex.nameAt(accountKey(name))
	switch {
	case marked && c.cozy && (c.last() != "" || len(c.m.lines) == 0): // no client mixes the two layouts, so the name is part of what was written
		c.m = c.add(&message{from: c.m.from, stamp: at.on(c.m.stamp), lines: []string{rest}})
	case marked && name != "" && (c.lex.mayBeName(undecorated(name).name) || !c.cozy && named == 0):
		c.begin(name, at)
		if c.m.lines, c.cozy = []string{words}, false; c.m.stamp.date == "" {
			c.undated = append(c.undated, c.m)
		}
	case at.date != "" && rest != "" && c.lex.mayBeName(rest):
		c.begin(strings.TrimSuffix(rest, " (pinned)"), at)
	case c.cozy && (rest == "" || c.last() != "" || len(c.m.lines) == 0):
		c.m = c.add(&message{from: c.m.from, stamp: at.on(c.m.stamp), lines: []string{rest}})
	case rest == "" && c.last() != "" && c.lex.mayBeName(c.last()):
		c.begin("", at)
	case c.m.stamp != nil && c.last() != "" && rest != "":
		c.begin("?", at)
		c.m.lines = []string{rest}
	default:
		if c.m.stamp != nil {
			c.m, c.cozy = c.add(&message{}), false
		}
		c.m.lines = append(c.m.lines, "["+at.on(c.day).text+"] "+rest)
	}
	return true
}

// last returns the open message's last line, and pop takes it.
func (c *client) last() string {
	if len(c.m.lines) == 0 {
		return ""
	}
	return strings.TrimSpace(c.m.lines[len(c.m.lines)-1])
}

func (c *client) pop() string {
	line := c.last()
	c.m.lines = c.m.lines[:max(0, len(c.m.lines)-1)]
	return line
}

// popName takes a name from the end of the open message, with the badges on lines of their own below it.
func (c *client) popName(text string) (a account) {
	for bot := false; ; text = c.pop() {
		if tag := strings.TrimSpace(text); tag != "" && strings.HasSuffix(c.last(), "Tag: "+tag) {
			continue
		}
		if c.lex.exactly(text).role != stranger {
			return account{name: strings.TrimSpace(text), bot: bot}
		}
		a = undecorated(text)
		if bot = bot || a.bot; a.name != "" || len(c.m.lines) == 0 {
			a.bot = bot
			return a
		}
	}
}

func (c *client) begin(name string, at *stamp) {
	m := &message{from: c.popName(name), stamp: at}
	if m.to = c.popCommand(); m.to.name == "" {
		m.to = c.popPreview(m.from.bot)
	}
	switch {
	case at.date != "" || c.day == nil:
		c.day = nil // a client that dates this heading would date the next, unless that is today's
	case at.minute < c.day.minute: // another channel has begun, on a day that nothing names
		m.stamp = at.on(&stamp{date: "the day without a divider"})
	default:
		m.stamp = at.on(c.day)
		c.day = m.stamp
	}
	if c.cozy && c.m.stamp != nil && m.to.name == "" && !m.from.bot && m.heading() == c.m.heading() {
		c.channel++ // the client would have grouped the two, so this is another copy
	}
	c.m, c.cozy = c.add(m), true
}

// popCommand takes "Kaz used /roll" from above a bot's answer, on one line or three.
func (c *client) popCommand() account {
	if name, _, ok := strings.Cut(c.last(), " used /"); ok {
		c.pop()
		return undecorated(name)
	}
	if n := len(c.m.lines); n >= 4 && c.last() == "verwendet" && tidy(c.m.lines[n-3]) == "hat" {
		c.m.lines = c.m.lines[:n-3]
		return c.popName("")
	}
	if n := len(c.m.lines); n >= 3 && slices.Contains([]string{"used", "verwendet", "a utilisé", "ha utilizado", "usou"}, tidy(c.m.lines[n-2])) {
		c.m.lines = c.m.lines[:n-2]
		return c.popName("")
	}
	return account{}
}

// popPin takes Discord's notice of a pinned message, which has a stamp like a heading and may run over several lines.
func (c *client) popPin(text string) bool {
	const pieces = 6
	if n := len(c.m.lines); n >= pieces && tidy(c.m.lines[n-pieces+1]) == "pinned" && strings.TrimSpace(text) == "" {
		c.m.lines = c.m.lines[:n-pieces]
		return true
	}
	if strings.TrimSpace(text) == "" && strings.Contains(c.last(), pinNotice) {
		text = c.pop()
	}
	return strings.Contains(text, pinNotice)
}

// popPreview takes the name and the line that a reply shows above its heading.
func (c *client) popPreview(byBot bool) account {
	all := c.m.lines
	words := c.pop()
	if words != "" && withoutEditMark(words) == "" {
		words = c.pop()
	}
	whole := strings.TrimPrefix(tidy(words), "@")
	if seats, n := c.lex.nameAt(whole); n > 0 && !byBot && !strings.HasPrefix(whole[n:], ":") { // the name and the words on one line
		if c.m.stamp != nil && len(c.m.lines) > 0 && c.said(sender{role: player, seat: seats.First()}, whole[n:]) {
			return account{}
		} else if c.m.stamp == nil && words[0] == '@' {
			c.m.unsure = 1
		}
	}
	if open := c.m.lines; len(open) > 1 && c.last() == "" && c.m.stamp != nil && c.said(c.lex.identify(c.m.from), words) {
		c.m.unsure = 1 // the name above the preview may be lost
	}
	to := c.popName("")
	name, pinged := strings.CutPrefix(to.name, "@")
	to.name = name
	who, taken := c.lex.identify(to), len(all)-len(c.m.lines)
	repeats := c.said(who, words)
	named := who.role != stranger || pinged && c.lex.mayBeName(name)
	// "@Host" and a move may as well be meant for the host.
	addressed := who.role != player && !byBot && c.lex.isMove(words)
	switch {
	case words == "" || !repeats && !named:
	case c.m.stamp != nil && strings.TrimSpace(strings.Join(c.m.lines, "")) == "" && !repeats: // a message has words of its own
	case repeats || pinged && !addressed && (byBot || c.last() == ""):
		c.m.unsure = 0
		return to
	default:
		c.m.unsure = taken
	}
	c.m.lines = all
	return account{}
}

// said reports whether one of the last messages from somebody starts with the words of a preview.
func (c *client) said(who sender, words string) bool {
	const recent = 200
	words = strings.TrimRight(tidy(withoutEditMark(words)), ".…")
	return words != "" && slices.ContainsFunc(c.messages[max(0, len(c.messages)-recent):], func(m *message) bool {
		return m.stamp != nil && len(m.lines) > 0 && c.lex.identify(m.from) == who && strings.HasPrefix(tidy(strings.Join(m.lines, " ")), words)
	})
}
