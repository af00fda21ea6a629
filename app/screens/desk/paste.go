package desk

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/host/desk"
	"mainmatch/app/host/discord"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// pasteBox is what has been pasted, and how it was last read.
type pasteBox struct {
	pasteInput
	// files holds the text of each dropped file, and names what it was called.
	files, names []string
	readFrom     pasteInput
	version      int
	reading      *desk.Change
	// leftOut names the lines that the host has said are no moves.
	leftOut []desk.LineID
	// receipt words what the last Apply put in.
	receipt []string
}

type pasteInput struct {
	text      string
	pastedAt  int64
	sent      timeInput
	confirmed match.Group
	skipLate  bool
}

func (p *pasteBox) empty() bool { return p.text == "" && p.files == nil }

// edit takes the box's new text. One with a new stamp is a new paste, for which the host has vouched for nothing yet.
func (p *pasteBox) edit(text string) {
	old := map[string]bool{}
	for line := range strings.SplitSeq(p.text, "\n") {
		old[line] = true
	}
	if slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool { return !old[line] && discord.HasClock(line) }) {
		p.pastedAt = time.Now().Unix()
		p.confirmed = match.Nobody
		p.skipLate = false
	}
	p.text = text
	p.receipt = nil
}

// longestKept keeps a huge paste, which the host can make again, from filling the storage.
const longestKept = 50_000

// keepPaste saves the box's text and times with the match.
func (s *screen) keepPaste() {
	kept := s.paste.pasteInput
	if len(kept.text) > longestKept || kept.text == "" {
		kept = pasteInput{}
	}
	sentAt, _ := kept.sent.sentAt() // half a time is not worth keeping
	if notes := s.match.Desk; kept.text != notes.Unapplied || kept.pastedAt != notes.PastedAt || sentAt != notes.SentAt {
		s.desk.Adjust(func(notes *match.Desk) {
			notes.Unapplied = kept.text
			notes.PastedAt = kept.pastedAt
			notes.SentAt = sentAt
		})
	}
}

// refill replaces all that is in the box. What the host has said about a paste holds for what is left of it.
func (s *screen) refill(text string) {
	var left pasteInput
	if text != "" {
		left = s.paste.pasteInput
		left.text = text
	}
	s.paste = pasteBox{pasteInput: left}
	s.keepPaste()
}

// receive adds a dropped file to the paste.
func (s *screen) receive(file browser.File) {
	if errors.Is(file.Err, browser.ErrFileTooLarge) {
		file.Err = discord.ErrTooLarge
	}
	if file.Err == nil {
		file.Data, file.Err = match.Text(file.Data)
	}
	if p := &s.paste; file.Err == nil && s.uncovered {
		p.files = append(p.files, string(file.Data))
		p.names = append(p.names, file.Name)
		p.reading = nil
		p.receipt = nil
		p.confirmed = match.Nobody
		s.tab = 0
	}
	s.problem = cmp.Or(file.Err, s.problem)
}

func (s *screen) reading() *desk.Change {
	p := &s.paste
	if strings.TrimSpace(p.text) == "" && p.files == nil {
		return &desk.Change{}
	}
	if p.reading == nil || p.readFrom != p.pasteInput || p.version != s.desk.Version() {
		sentAt, _ := p.sent.sentAt() // half a time stops Apply
		p.readFrom = p.pasteInput
		p.version = s.desk.Version()
		p.reading = s.desk.Read(desk.Paste{
			Text: p.text, Files: p.files, PastedAt: p.pastedAt, SentAt: sentAt,
			Confirmed: p.confirmed, SkipLate: p.skipLate, LeftOut: p.leftOut,
		})
	}
	return p.reading
}

func (s *screen) leaveOut(id desk.LineID) {
	s.paste.leftOut = append(s.paste.leftOut, id)
	s.paste.reading = nil
}

// waiting warns of what is in the box, and names the players whose lines a close would leave there.
func (s *screen) waiting() string {
	senders := match.Nobody
	for _, line := range s.reading().Lines {
		if line.Sender() != match.NoSeat && (line.Problem != nil || changesLog(line)) {
			senders = senders.With(line.Sender())
		}
	}
	if senders == match.Nobody {
		return "The paste box holds lines that have not been entered."
	}
	return "The paste box holds lines that have not been entered, from " + strings.Join(prose.Each(senders.Seats(), s.Name), ", ") + "."
}

func (s *screen) pasteCard() h.Node {
	p := &s.paste
	reading := s.reading()
	bad := len(reading.Lines) - reading.Accepted()
	name := func(i int) string { return s.Public().Common().Name(match.Seat(i % s.seats())) }
	label := "Apply"
	if fresh := len(entering(reading)); fresh > 0 {
		label += " " + kit.Count(fresh, "line", "lines")
	}
	_, halfTime := p.sent.sentAt()
	summary := skipped(reading)
	return kit.Card("Submissions", h.Class("desk-paste"),
		kit.TextArea("Paste what players sent", p.text, p.edit, h.OnChange(func(string) { s.keepPaste() }),
			h.Attrs("rows", "4", "spellcheck", "false", "autocapitalize", "off", "placeholder", s.parts.Examples(s.match.Phase(), name(0), name(1), name(2)))),
		h.If(p.files != nil, h.P("hint", "Also read: "+kit.Isolate(strings.Join(p.names, ", ")))),
		s.strangers(reading.Strangers()),
		s.confirmations(reading.Unconfirmed()),
		h.When(len(reading.Lines) > 0, func() h.Node { return s.lines(reading.Lines) }),
		h.If(summary != "", h.P("hint", summary)),
		h.If(len(reading.Lines) == 0 && summary == "" && !p.empty(), h.P("hint", "No player's submission was found in it.")),
		h.If(p.empty() && p.receipt == nil, h.P("hint", "You can also drop DiscordChatExporter's text, CSV or JSON files here.")),
		h.If(lateMessages(reading) > 0, kit.Toggle("Leave out the late lines", p.skipLate, func(on bool) { p.skipLate = on })),
		h.Div("desk-timing", p.sent.field(sentAtLabel), h.On("focusout", func(app.Context, app.Event) { s.keepPaste() })),
		h.Div("row",
			kit.Button(label, s.applyPaste, kit.Primary, kit.Icon(kit.IconCheck), h.AriaBool("disabled", !s.canApply())), // it keeps the focus
			h.If(!p.empty(), kit.Button("Clear", func() { s.refill("") }, kit.Quiet)),
			h.If(bad > 0, h.Span("hint", kit.Count(bad, "line", "lines")+" can't go in yet, and will stay in the box.", h.Role("status")))),
		h.If(halfTime != nil, kit.Notice(kit.Warn, kit.Sentence(errHalfTime.Error()))),
		h.When(p.receipt != nil, func() h.Node { return &receipt{Entered: p.receipt} }))
}

// receipt lists what went in. It scrolls into sight, since the card above it has just shrunk.
type receipt struct {
	app.Compo
	Entered []string
}

func (r *receipt) OnMount(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		if r.Mounted() {
			browser.ScrollToFirst(".desk-receipt")
		}
	})
}

func (r *receipt) Render() app.UI {
	return h.Section("desk-receipt", h.H3("", "Entered"), bullets(r.Entered))
}

// confirmations asks about the senders whose secret moves are held.
func (s *screen) confirmations(held match.Group) h.Node {
	seats := held.Seats()
	return h.If(len(seats) > 0, h.Div("desk-default",
		h.P("", "This text holds secret moves from more than one sender, and a player can fake a heading. Check in the chat who sent them."),
		h.Div("row", h.Range(len(seats), func(i int) h.Node {
			return kit.Button("Confirm "+s.Name(seats[i]), func() { s.paste.confirmed = s.paste.confirmed.With(seats[i]) })
		}))))
}

func entering(c *desk.Change) []*desk.Line {
	return slices.DeleteFunc(slices.Clone(c.Lines), func(line *desk.Line) bool { return !changesLog(line) })
}

// lateMessages counts the late lines that the chat dates. The host who types one with "Sent at" means it to go in.
func lateMessages(c *desk.Change) (n int) {
	for _, line := range c.Lines {
		if line.Late && line.Stamped() {
			n++
		}
	}
	return n
}

func (s *screen) canApply() bool {
	_, halfTime := s.paste.sent.sentAt()
	return s.reading().Accepted() > 0 && !s.desk.Thinking() && halfTime == nil
}

// applyPaste enters the good lines, shows what they were, and leaves the others to be mended.
func (s *screen) applyPaste() {
	reading := s.reading()
	if !s.canApply() {
		return
	}
	s.propose(reading, func() {
		s.refill(reading.Rest())
		s.paste.receipt = prose.Each(entering(reading), s.meaning)
		if len(s.paste.receipt) == 0 {
			s.paste.receipt = []string{"Nothing new."}
		}
	})
}
