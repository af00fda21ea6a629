package desk

import "mainmatch/rules/match"

func (c *Change) Next() *match.Match { return c.next }

func (d *Desk) Split(text string) []*Line { return d.split(Paste{Text: text}).lines }

func (d *Desk) Understand(line *Line, phase match.Phase) ([]match.Entry, error) {
	return d.understand(line, phase)
}
