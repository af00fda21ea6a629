package desk

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"mainmatch/rules/match"
)

// sheet is a pasted table's header: what separates its cells, and the word that each column stands for.
type sheet struct {
	text, separator string
	columns         []string
}

// Columns that stand for no word of a grammar.
const (
	authorColumn  = "author"
	ignoredColumn = "ignored"
	choiceColumn  = "choice"
)

var headings = sync.OnceValue(func() vocabulary {
	return vocabulary{}.learn(`
author = name, player, who, from, user, username, sender, racer, bidder, voter, challenger
ignored = note, notes, comment, comments, #
- = time, timestamp, time stamp, sent, sent at, date, when, roller, power, opponent, target, against, to, vs
choice = choice, action, move
- = order, orders, submission, message
rolled = roll, rolled, result, throw, face, actual, actual roll, true roll
claim = claim, claims, claimed
challenge = challenge, challenges, challenged
bid = bid, garnets, amount
vote = vote, votes`)
})

func cells(raw, separator string) []string {
	if separator == "|" {
		raw = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(raw), "|"), "|")
	}
	return strings.Split(raw, separator)
}

// header reports whether a row is a table's header, and if so reads the next rows by it.
func (r *reader) header(raw string) bool {
	for _, separator := range [...]string{"\t", "|", ",", ";"} {
		var columns []string
		for _, cell := range cells(strings.TrimRight(raw, " \t"), separator) {
			columns = append(columns, headings()[strings.Trim(tidy(cell), `"*: `)])
		}
		if len(columns) > 1 && !slices.Contains(columns, "") && slices.Contains(columns, authorColumn) {
			r.sheet = &sheet{raw, separator, columns}
			return true
		}
	}
	return false
}

// cut returns a row's tokens. In a table, a cell with a bare value gets its column's word before it.
func (r *reader) cut(raw string) (tokens []token, found *stamp, tabular bool, err error) {
	row, columns := []string{raw}, []string(nil)
	switch {
	case r.sheet != nil && strings.Contains(raw, r.sheet.separator):
		row, columns = cells(raw, r.sheet.separator), r.sheet.columns
	case strings.Contains(strings.TrimLeft(raw, " \t"), "\t"):
		row = cells(strings.TrimLeft(raw, " \t"), "\t")
	}
	headed := columns != nil
	if !headed {
		columns = append([]string{authorColumn}, r.desk.config.Game.columns[r.desk.match.Phase()]...)
	}
	i := 0
	for _, cell := range row {
		column := filler
		if i < len(columns) {
			column = columns[i]
		}
		text, stamp := cutStamp(tidy(cell))
		found = cmp.Or(found, stamp)
		if headed || stamp == nil || text != "" {
			i++ // without a header, a column of time stamps does not count
		}
		if column == ignoredColumn {
			continue
		}
		if column == choiceColumn {
			column, text = filler, cmp.Or(r.desk.config.Game.initials[strings.Trim(text, `"*. `)], text)
		}
		words, doubt := r.lex.cut(text)
		err = cmp.Or(err, doubt)
		switch bare := len(words) > 0 && !slices.ContainsFunc(words, isVerb); {
		case column == authorColumn && headed && (len(words) != 1 || words[0].seat == match.NoSeat) && strings.Trim(raw, " \t|-:,;") != "":
			err = cmp.Or(err, errors.New("the column of names holds no player here"))
		case column == authorColumn:
			tokens = append(words, tokens...)
		case bare && column != filler:
			tokens = append(append(tokens, token{text: column, word: column, seat: match.NoSeat}), words...)
		default:
			tokens = append(tokens, words...)
		}
	}
	return tokens, found, len(row) > 1, err
}

func isVerb(t token) bool {
	return t.seat == match.NoSeat && t.word != number && t.word != bust && t.word != pause
}
