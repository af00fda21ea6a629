package device

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Download hands the user a JSON file named after the words, and tells them if it was not saved.
func Download(data []byte, words ...string) { DownloadThen(nil, data, words...) }

// DownloadThen is Download for a caller that acts on the outcome, which done gets as from [browser.Download].
func DownloadThen(done func(error), data []byte, words ...string) {
	browser.Download(FileName(words...), "application/json", data, done)
}

// DownloadFull hands the user the whole match, with every secret.
func DownloadFull(m *match.Match) { Download(m.Encode(), matchTitle(m), FullMark) }

// FullMark ends the name of a file that holds every secret.
const FullMark = "full match"

func matchTitle(m *match.Match) string { return cmp.Or(m.Title, m.Game().Title) }

// longestWord, in bytes, keeps a name of three words under every file system's limit.
const longestWord = 60

// FileName joins words into a JSON file's name. Only their letters and digits are kept, so that a
// user's text can name neither a folder nor another type of file.
func FileName(words ...string) string {
	var parts []string
	for _, word := range words {
		word = strings.ToValidUTF8(word[:min(len(word), longestWord)], "")
		parts = append(parts, strings.FieldsFunc(strings.ReplaceAll(word, "'", ""), func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
		})...)
	}
	return cmp.Or(strings.Join(parts, "-"), "match") + ".json"
}

// ExportDialog offers the three exports. The seat's record starts at viewer, or for NoSeat at the first human.
func ExportDialog(m *match.Match, viewer match.Seat, onClose func()) h.Node {
	seat := viewer
	if viewer == match.NoSeat {
		seat = m.Setup().Humans().First()
	}
	return kit.Dialog("Export", onClose, &exportChoices{match: m, seat: max(seat, 0), holder: viewer})
}

type exportChoices struct {
	app.Compo
	match *match.Match
	// seat is whose record is chosen, and holder who has said that they have the device.
	seat, holder match.Seat
}

func (c *exportChoices) Render() app.UI {
	names := prose.Each(c.match.Setup().Seats, func(seat match.Player) string { return seat.Name })
	m := c.match
	seatRecord := downloadButton("seat's record", func() { c.record(c.seat, names[c.seat], "private record") })
	if c.seat != c.holder && m.Setup().Humans().Len() > 1 && m.Mode != match.Host && m.Phase() != match.Over {
		name := kit.Isolate(names[c.seat])
		seatRecord = h.Group(kit.Button("I'm "+name, func() { c.holder = c.seat }, kit.Icon(kit.IconEye)), h.P("label", "Pass to "+name+" first."))
	}
	return h.Div("stack",
		exportChoice("Public record", kit.Badge(kit.Good, "Safe to share", kit.Icon(kit.IconPeople)),
			"What everyone at the table has seen, and no more. Read-only.",
			downloadButton("public record", func() { c.record(match.NoSeat, "public record") })),
		exportChoice("One seat's record", kit.Badge(kit.Warn, "One player's secrets", kit.Icon(kit.IconPerson)),
			"All that one player knows. Until the match is over, it is for their eyes only. Read-only.",
			kit.Select("Whose record", names, int(c.seat), func(i int) { c.seat = match.Seat(i) }),
			seatRecord),
		exportChoice("Full match", kit.Badge(kit.Bad, "Holds every secret", kit.Icon(kit.IconEye)),
			"The only file that can be played on, here or on another device. Whoever reads it sees everything.",
			downloadButton("full match", func() { DownloadFull(c.match) })),
	)
}

func (c *exportChoices) record(seat match.Seat, words ...string) {
	Download(match.EncodeRecord(c.match.Meta, c.match.View(seat)), append([]string{matchTitle(c.match)}, words...)...)
}

func exportChoice(name string, badge h.Node, meaning string, controls ...h.Node) h.Node {
	return h.Section("export-choice stack", h.Div("row spread", h.H3("", name), badge), h.P("hint", meaning), h.Div("row", controls...))
}

func downloadButton(what string, onClick func()) h.Node {
	return kit.Button("Download "+what, onClick, kit.Icon(kit.IconDownload))
}
