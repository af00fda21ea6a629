package chat

import (
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/host/grammar"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Ask words all that a power's choice needs, with its options and an example.
func Ask(r *dmer.Racer, p dmer.Power) string {
	form, _ := r.Form(p)
	text := p.Name() + ": " + needs(form) + ". For example `" + exampleChoice(r, p) + "`"
	for grant := range form.Grants.All() {
		if granted, ok := r.Form(grant); ok {
			text += "\n- With " + grant.Name() + ", add: " + needs(granted) + "."
		}
	}
	return text
}

func needs(form dmer.Form) string {
	const rollers = "Coin, Spinner, Dice, Lotto"
	options := append(prose.Each(form.Faces, dmer.Face.String), prose.Each(form.Grants.List(), dmer.Power.Name)...)
	text, from := strings.ToLower(form.Prompt[:1])+form.Prompt[1:], strings.Join(options, ", ")
	switch {
	case form.PerRoller:
		return "a roller (" + rollers + "), then " + text + " on it (any of " + from + "), for as many rollers as you like"
	case form.Rollers > 0:
		from = rollers
	}
	count := "one"
	if n := max(form.Rollers, form.MostFaces); n > 1 {
		count = strconv.Itoa(n) + " different ones"
	}
	return text + " (" + count + " of " + from + ")"
}

func exampleChoice(r *dmer.Racer, p dmer.Power) string {
	c, ok := r.DefaultChoice(p)
	if !ok {
		return p.Name() + ": coin 1, dice 2 3"
	}
	if granted, ok := r.DefaultChoice(c.Grant); ok {
		return p.Name() + ": " + strings.Replace(write(granted, nil), ":", "", 1)
	}
	return write(c, nil)
}

// adviseChoice shows how to write the choice that a refused line names, or else each of its sender's.
func adviseChoice(view match.View, tokens []grammar.Token) string {
	v := view.(*dmer.View)
	if v.Phase != dmer.PhaseChoices {
		return ""
	}
	powers := v.Me().Choosable(v.Own.Choices)
	if i := slices.IndexFunc(tokens, func(t grammar.Token) bool { return powerOf(t) != dmer.NoPower && powers.Has(powerOf(t)) }); i >= 0 {
		powers = dmer.PowersOf(powerOf(tokens[i]))
	}
	examples := prose.Each(powers.List(), func(p dmer.Power) string { return exampleChoice(v.Me(), p) })
	if len(examples) == 0 {
		return ""
	}
	return "Write it like “" + strings.Join(examples, "” or “") + "”"
}

func isResultWord(t grammar.Token) bool { return slices.Contains(resultWords, t.Word) }

// joinResult puts a result, such as "I rolled a 4", with the throw or reroll that an earlier line left without one.
func joinResult(earlier, later []grammar.Token) []grammar.Token {
	earlier = grammar.Without(earlier, grammar.Pause, grammar.Colon)
	later = grammar.Without(later, grammar.Pause, grammar.Colon)
	var faces []grammar.Token
	said := false
	for ; len(later) > 0; later = later[1:] {
		t := later[0]
		_, roller := rollerOf(t)
		again := roller && slices.ContainsFunc(earlier, func(e grammar.Token) bool { return e.Word == t.Word })
		if isFace(t) {
			faces = append(faces, t)
			continue
		}
		if !isResultWord(t) && !again {
			break
		}
		said = true
	}
	// A bare number may as well be a claim, and another roller starts another throw.
	if !said || faces == nil || len(later) > 0 && (sentence{&grammar.Sentence{Tokens: later}}).startsThrow() {
		return nil
	}
	before := entriesOf(earlier)
	if !awaitsResult(before) || slices.ContainsFunc(before, hasResult) {
		return nil
	}
	// The result goes at the end of the throw, which is the last place where it reads as one.
	for end := len(earlier); end > 0; end-- {
		joined := slices.Concat(earlier[:end], faces, earlier[end:])
		if after := entriesOf(joined); len(after) == len(before) && slices.ContainsFunc(after, hasResult) {
			return append(joined, later...)
		}
	}
	return nil
}

func awaitsResult(entries []match.Entry) bool {
	return slices.ContainsFunc(entries, func(e match.Entry) bool {
		t, throws := e.Move.(dmer.Throw)
		return throws && len(Drawn(t)) > 0 || e.Move.Do() == dmer.UseInsurance{}.Do()
	})
}

// entriesOf reads a line as in a roll phase. It returns nil for one that can't be read.
func entriesOf(tokens []grammar.Token) []match.Entry {
	entries, _ := read(&grammar.Sentence{Phase: dmer.PhaseRoll, Tokens: grammar.Without(tokens, grammar.Colon)})
	return entries
}

func hasResult(e match.Entry) bool { return e.Drawn != nil }

func throws(tokens []grammar.Token) bool { return awaitsResult(entriesOf(tokens)) }

func awaits(tokens []grammar.Token) bool {
	return throws(tokens) && !slices.ContainsFunc(entriesOf(tokens), hasResult)
}
