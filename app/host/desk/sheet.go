package desk

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"mainmatch/app/host/discord"
	"mainmatch/app/host/grammar"
	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// sheet is a pasted table's header: what separates its cells, and the word that each column stands for.
type sheet struct {
	text, separator string
	columns         []string
}

func (s sheet) holds(raw string) bool { return s.separator != "" && strings.Contains(raw, s.separator) }

// Columns that stand for no word of a grammar.
const (
	authorColumn  = "author"
	ignoredColumn = "ignored"
	choiceColumn  = "choice"
)

const sharedHeadings = `
author = name, player, who, from, user, username, sender
ignored = note, notes, comment, comments, #
- = time, timestamp, time stamp, sent, sent at, date, when, opponent, target, against, to, vs, order, orders, submission, message
choice = choice, action, move`

func cells(raw, separator string) []string {
	if separator == "|" {
		raw = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(raw), "|"), "|")
	}
	return strings.Split(raw, separator)
}

// header reports whether a row is a table's header, and if so reads the next rows by it.
func (r *reader) header(raw string) bool {
	for _, separator := range [...]string{"\t", "|", ",", ";"} {
		if !strings.Contains(raw, separator) {
			continue
		}
		columns := prose.Each(cells(strings.TrimRight(raw, " \t"), separator), func(cell string) string {
			return r.headings[strings.Trim(letters.Tidy(cell), `"*: `)]
		})
		if len(columns) > 1 && !slices.Contains(columns, "") && slices.Contains(columns, authorColumn) {
			r.sheet = sheet{raw, separator, columns}
			return true
		}
	}
	return false
}

// cut returns a row's tokens. In a table, a cell with a bare value gets its column's word before it.
func (r *reader) cut(raw string) (tokens []grammar.Token, found *discord.Stamp, tabular bool, err error) {
	row := []string{raw}
	columns := []string(nil)
	switch {
	case r.sheet.holds(raw):
		row = cells(raw, r.sheet.separator)
		columns = r.sheet.columns
	case strings.Contains(strings.TrimLeft(raw, " \t"), "\t"):
		row = cells(strings.TrimLeft(raw, " \t"), "\t")
	}
	headed := columns != nil
	if !headed {
		columns = append([]string{authorColumn}, r.game.Columns[r.desk.match.Phase()]...)
	}
	i := 0
	for _, cell := range row {
		column := grammar.Filler
		if i < len(columns) {
			column = columns[i]
		}
		text, stamp := discord.CutStamp(letters.Tidy(cell))
		found = cmp.Or(found, stamp)
		if headed || stamp == nil || text != "" {
			i++ // without a header, a column of time stamps does not count
		}
		if column == ignoredColumn {
			continue
		}
		if column == choiceColumn {
			column = grammar.Filler
			text = cmp.Or(r.game.Initials[strings.Trim(text, `"*. `)], text)
		}
		words, doubt := r.lex.Cut(text)
		err = cmp.Or(err, doubt)
		switch bare := len(words) > 0 && !slices.ContainsFunc(words, r.isVerb); {
		case column == authorColumn && headed && (len(words) != 1 || words[0].Seat == match.NoSeat) && strings.Trim(raw, " \t|-:,;") != "":
			err = cmp.Or(err, errors.New("the column of names holds no player here"))
		case column == authorColumn:
			tokens = append(words, tokens...)
		case bare && column != grammar.Filler:
			tokens = append(append(tokens, grammar.Token{Text: column, Word: column, Seat: match.NoSeat}), words...)
		default:
			tokens = append(tokens, words...)
		}
	}
	return tokens, found, len(row) > 1, err
}

func (r *reader) isVerb(t grammar.Token) bool {
	return t.Seat == match.NoSeat && t.Word != grammar.Number && t.Word != grammar.Pause && !slices.Contains(r.game.Values, t.Word)
}
