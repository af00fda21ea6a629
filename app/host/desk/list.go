package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mainmatch/app/host/discord"
	"mainmatch/app/host/grammar"
	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
)

// list is where the reader stands in text that the host typed: under whose name, or in which table.
type list struct {
	stamp *discord.Stamp
	sheet sheet
	// speaker is the author of a line without a name, or NoSeat, and headingText the line that named them.
	// last is the latest sender, even once the speaker is in doubt.
	speaker, last match.Seat
	headingText   string
	block         block
	// unknownName is the line that ended the speaker because it may be the name of someone unknown.
	unknownName string
	// maybeName says that the last line held no submission, and so is a name if a time stamp follows.
	maybeName bool
}

// block is what stands under a player's name. It stays open when the speaker is in doubt, so that no line in it acts for another.
type block struct {
	open    bool
	from    match.Seat
	stamped bool // a time came with the name
	silent  bool // nothing has followed the name yet
	gap     bool // a blank line has followed its text
}

// row is one line of a paste, and what its look says about it.
type row struct {
	*Line
	// words is all without the punctuation, and bare the text without time stamps.
	all, words []grammar.Token
	bare       string
	stamp      *discord.Stamp
	// err says why its words can't be trusted.
	err error
	// These say what it starts with: a player's name, an @, a time stamp.
	named, mention, timed bool
	// marked says that it has a colon, and tabular that it has cells.
	marked, tabular bool
}

// readList reads typed text.
func (r *reader) readList(m *discord.Message) {
	struck := discord.StruckOut(m.Lines)
	for i, raw := range m.Lines {
		switch line := r.newLine(m, i, raw); {
		case i >= len(m.Lines)-m.Unsure && line.Text != "":
			r.refuse(line, errPreview)
		case struck[i]:
			r.passOver(line, match.NoSeat, "It is struck out.")
		case !strings.HasPrefix(line.Text, ">"):
			r.read(line, raw)
		}
	}
}

func (r *reader) read(line *Line, raw string) {
	line.likelySender = r.last
	if r.sheet.holds(raw) {
		line.header = r.sheet.text
	}
	switch {
	case line.Text == "":
		r.block.gap = !r.block.silent
		if !r.block.open {
			r.speaker = match.NoSeat
		}
		return
	case len(raw) > discord.MaxLineLength:
		r.refuseLong(line)
		r.speaker = match.NoSeat
		return
	case r.lex.IsThanks(line.Text):
		return
	case r.header(raw):
		r.speaker = match.NoSeat
		return
	}
	w := r.look(line, raw)
	if r.block.open && (w.stamp == nil || w.timed) && !r.leaves(w) || !w.named && !w.tabular && r.speaker != match.NoSeat && w.stamp == nil && !w.marked {
		line.heading = r.headingText
	}
	switch {
	case w.err != nil:
		r.unreadable(w, w.err)
	case len(w.words) == 0:
		r.wordless(w)
	case w.named && len(w.words) == 1 && (w.words[0].Word == "" || w.stamp != nil || w.marked):
		r.name(w)
	case w.named:
		r.accept(w, r.open(w))
	case w.stamp != nil && !w.timed && !w.tabular:
		r.unreadable(w, errors.New("it looks like the heading of someone who is not a player"))
	case r.speaker == match.NoSeat && r.unknownName != "":
		r.refuse(line, followsName(r.unknownName))
	case r.speaker == match.NoSeat || w.tabular && len(r.lines) > 0 && !r.block.open:
		r.accept(w, fmt.Errorf("it does not say who sent it: %w", errNameless))
	default:
		line.speaker = r.speaker
		line.tokens = w.all
		line.inMessage = r.block.open
		r.accept(w, nil)
	}
}

// rowKey is all that a row's look depends on while the match stays as it is: its text, and any table's header.
type rowKey struct{ raw, header string }

// look reuses what the last reading found, since a keystroke changes one row of hundreds.
func (r *reader) look(line *Line, raw string) row {
	key := rowKey{raw, r.sheet.text}
	scanned := r.desk.rows[key]
	if scanned == nil {
		scanned = new(r.scan(raw))
	}
	r.rows[key] = scanned
	w := *scanned
	w.Line = line
	if w.named {
		line.likelySender = w.words[0].Seat
	} else if w.marked && r.speaker != match.NoSeat && !r.block.open && !slices.ContainsFunc(w.all, r.isResult) {
		line.likelySender = match.NoSeat // the next item of a list
	}
	return w
}

func (r *reader) scan(raw string) (w row) {
	w.all, w.stamp, w.tabular, w.err = r.cut(raw)
	if strings.HasPrefix(raw, nobodysMark) {
		w.err = errors.New("replace “WHO?” with its sender's name, or delete the line")
	}
	w.words = grammar.Without(w.all, grammar.Pause, grammar.Colon)
	w.bare, _ = discord.CutStamp(letters.Tidy(raw))
	start := strings.TrimLeft(letters.Tidy(raw), "[(*_ —–-")
	w.timed = w.stamp != nil && strings.HasPrefix(start, w.stamp.Text)
	w.mention = strings.Contains(w.bare[:letters.Span(w.bare, func(r rune) bool { return !letters.Wordy(r) })], "@")
	w.marked = slices.ContainsFunc(w.all, func(t grammar.Token) bool { return t.Word == grammar.Colon })
	w.named = len(w.words) > 0 && w.words[0].Seat != match.NoSeat
	if w.named {
		w.mention = w.mention && letters.First(w.words[0].Text) != '@'
	}
	return w
}

func (r *reader) isResult(t grammar.Token) bool { return slices.Contains(r.game.Results, t.Word) }

// leaves reports whether a row that starts with a name is no part of the message above it.
func (r *reader) leaves(w row) bool {
	gap := r.block.gap
	return w.named && (w.timed && (gap || w.marked || !w.mention) || gap && (w.marked || w.tabular))
}

// doubt ends the speaker at a row that may be the name of someone unknown. With a stamp it surely starts a new message.
func (r *reader) doubt(w row) {
	r.speaker = match.NoSeat
	r.unknownName = w.Text
	r.stamp = nil
	if w.stamp != nil && !w.mention {
		r.block = block{}
	}
}

func (r *reader) unreadable(w row, err error) {
	switch {
	case w.named && w.marked:
		w.speaker = w.words[0].Seat
		w.tokens = w.all
	case r.misspeltSender(w) != "":
		err = r.lex.UnknownSender(r.misspeltSender(w))
	case !w.named && w.stamp == nil:
		w.speaker = r.speaker
		w.tokens = w.all
	}
	r.refuse(w.Line, err)
	if r.leaves(w) {
		r.block = block{}
	}
	if !r.block.stamped || w.stamp != nil || w.marked || utf8.RuneCountInString(w.bare) <= discord.LongestName {
		r.doubt(w)
	}
}

// misspeltSender returns the name in a row like "Adda: dice", or "" for any other row.
func (r *reader) misspeltSender(w row) string {
	name, move, marked := strings.Cut(w.bare, ":")
	name = strings.Trim(name, " *_@")
	if !marked && r.speaker == match.NoSeat {
		name, move, _ = strings.Cut(w.bare, " ")
	}
	if w.named || name == "" || strings.HasPrefix(w.Text, nobodysMark) || strings.Contains(name, "<@") || !r.lex.MayBeName(name) || !r.lex.IsMove(move) {
		return ""
	}
	if i := strings.Index(strings.ToLower(w.Text), name); i >= 0 && len(w.Text) == len(strings.ToLower(w.Text)) {
		return w.Text[i : i+len(name)] // as it was typed
	}
	return name
}

// wordless takes a row with nothing of the game in it: a stamp, a rule, a greeting, or a name such as "Will" or "🦊".
func (r *reader) wordless(w row) {
	text := strings.TrimFunc(w.bare, func(r rune) bool { return !letters.Wordy(r) && !unicode.Is(unicode.So, r) })
	switch {
	case text == "" && w.stamp == nil:
	case text == "" && r.maybeName:
		r.speaker = match.NoSeat
		r.block = block{}
	case text == "":
		r.stamp = w.stamp
		r.block.stamped = r.block.open
	case text == "host" && !w.mention:
		r.doubt(w)
		r.block = block{}
	case grammar.Courteous(text) && (w.stamp == nil || w.timed && !w.marked):
		r.maybeName = true
		r.unknownName = w.Text
	default:
		r.doubt(w)
		r.maybeName = true
	}
}

// name takes a row with a player's name and nothing else of the game.
func (r *reader) name(w row) {
	seat := w.words[0].Seat
	letters := func(text string) int { return len(strings.Map(letters.OnlyWordy, text)) }
	chatty := letters(w.bare) > letters(w.words[0].Text)
	other := r.block.open && r.block.from != seat
	switch {
	case w.tabular:
		r.speaker = match.NoSeat
	case chatty && w.marked && (!other || r.leaves(w)): // "Ada: thanks"
		r.speaker = seat
		r.last = seat
		r.headingText = r.lex.Spell(seat)
		r.block = block{}
		r.stamp = w.stamp
	case chatty, other && r.block.stamped && !r.block.gap && w.stamp == nil && (w.mention || w.marked): // "thanks Ada", "@Ada"
		r.doubt(w)
		r.maybeName = true
	default:
		r.speaker = seat
		r.last = seat
		r.headingText = w.Text
		r.stamp = w.stamp
		r.unknownName = ""
		r.maybeName = false
		r.block = block{open: true, from: seat, stamped: w.stamp != nil, silent: true}
	}
}

// open reads a row that starts with its author's name.
func (r *reader) open(w row) error {
	tokens := w.all[slices.IndexFunc(w.all, func(t grammar.Token) bool { return t.Seat != match.NoSeat }):]
	author := tokens[0]
	w.marked = len(tokens) > 1 && tokens[1].Word == grammar.Colon
	switch within := r.block.open && !r.leaves(w); {
	case len(tokens) > 2 && tokens[1].Word == grammar.Number && tokens[2].Word == grammar.Colon:
		return fmt.Errorf("nobody is called “%s %s”", author.Text, tokens[1].Text)
	case r.speaker != match.NoSeat && r.speaker != author.Seat && author.Word != "" && !w.marked && !w.tabular, len(tokens) == 1:
		return fmt.Errorf("“%s” is both a player and a word of the game: put the sender's name and a colon first", author.Text)
	case within && r.block.from != author.Seat:
		w.heading = r.headingText
		w.likelySender = r.block.from
		return r.actsForAnother(r.block.from, author.Seat)
	case within:
		r.speaker = author.Seat
		w.inMessage = true
	default:
		r.speaker = match.NoSeat
		r.block = block{}
		r.stamp = nil
		if w.marked && !w.tabular {
			r.speaker = author.Seat
			r.headingText = r.lex.Spell(author.Seat)
		}
	}
	w.speaker = author.Seat
	w.tokens = tokens[1:]
	r.unknownName = ""
	return nil
}

// accept adds a row whose speaker is known, unless there is a problem.
func (r *reader) accept(w row, problem error) {
	if problem != nil {
		r.refuse(w.Line, problem)
		r.speaker = match.NoSeat
		r.unknownName = ""
		return
	}
	r.stamp = cmp.Or(w.stamp, r.stamp)
	r.last = w.speaker
	w.likelySender = w.speaker
	r.block.silent = false
	r.maybeName = false
	r.add(w.Line, r.stamp)
}
