package grammar

import (
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/host/discord"
	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
)

// This file reads commands to a dice bot, and its answers.

// facesIn returns the numbers and Busts of tidy text, and its other words.
func facesIn(text string) (faces, others []string) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !letters.Wordy(r) && r != '-' }) {
		if _, err := strconv.Atoi(word); err == nil || word == "bust" {
			faces = append(faces, word)
		} else if word != "-" {
			others = append(others, word)
		}
	}
	return faces, others
}

// DieIn returns the faces of the die that a text names as "1d4". Several dice or a bonus give a face that no roller has.
func DieIn(text string) (faces []string) {
	_, words := facesIn(text)
	for _, word := range words {
		count, sides, ok := strings.Cut(word, "d")
		if !ok || letters.Span(count, letters.IsDigit) < len(count) || letters.Span(sides, letters.IsDigit) == 0 {
			continue
		}
		n, _ := strconv.Atoi(sides)
		if n < 1 || n > 20 || count != "" && count != "1" || strings.Contains(text, "+") {
			return []string{word}
		}
		for face := range n {
			faces = append(faces, strconv.Itoa(face+1))
		}
		break
	}
	return faces
}

// CutCommand splits a line at a command such as "@Genie choose (1) (3) (5)" or "!roll 1d4".
func (l *Lexer) CutCommand(line string) (before string, options []string, found bool) {
	fields := strings.Fields(letters.Tidy(strings.ReplaceAll(line, "`", "")))
	for i, field := range fields {
		start := i
		if i > 0 && strings.ContainsRune(fields[i-1], '@') && l.Named(fields[i-1]).Role != match.RolePlayer {
			start--
		}
		word := field[strings.LastIndexAny(field, "!/?.$%;>-")+1:]
		rest := strings.Join(fields[i+1:], " ")
		faces, others := facesIn(rest)
		marked := word != field || start < i || strings.HasPrefix(rest, "(")
		switch {
		case (word == "choose" || word == "pick" || word == "choice") && len(faces) > 1 && marked && len(slices.DeleteFunc(others, func(w string) bool { return w == "or" })) == 0:
			options = faces
		case word == "r" || word == "roll":
			options = DieIn(rest)
		case len(fields) == i+1:
			options = DieIn(field)
		}
		if options != nil {
			return strings.Join(fields[:start], " "), options, true
		}
	}
	return line, nil, false
}

// answerLine is a line of a bot's without the players whom it names.
type answerLine struct {
	raw, text string
	named     match.Group
	// mentions says that it pings somebody who is no player.
	mentions bool
}

func (l *Lexer) answerLine(raw string) answerLine {
	a := answerLine{raw: strings.TrimSpace(raw)}
	text := letters.Tidy(discord.WithoutEmoji(discord.WithoutEditMark(raw)))
	for i := 0; i < len(text); i++ {
		if seats, n := l.NameAt(text[i:]); n > 0 && (i == 0 || !letters.Wordy(rune(text[i-1]))) && !letters.IsDigit(rune(text[i])) {
			a.named = a.named.With(seats.First())
			text = text[:i] + " " + text[i+n:]
		}
	}
	if _, after, ok := strings.Cut(text, "<@"); ok || strings.HasPrefix(text, "@") {
		a.mentions = true
		text = strings.Replace(text, "<@"+after[:letters.Span(after, letters.IsDigit)], "", 1)
	}
	a.text = text
	return a
}

// shape is what a bot writes in every answer, whoever asked and whatever fell.
func (a answerLine) shape() string {
	faces, words := facesIn(a.text)
	words = slices.DeleteFunc(words, func(word string) bool { return strings.ContainsFunc(word, letters.IsDigit) })
	return strings.Join(append(words, strconv.FormatBool(faces == nil), strconv.FormatBool(a.named == match.Nobody)), " ")
}

// Answers reads the answers that Discord shows under one heading. Each starts with a line like the first.
func (l *Lexer) Answers(lines []string) []Answer {
	answers := [][]answerLine{nil}
	for _, raw := range lines {
		line := l.answerLine(raw)
		open := &answers[len(answers)-1]
		switch {
		case line.raw == "":
		case slices.ContainsFunc(*open, answerLine.hasFace) && line.shape() == answers[0][0].shape():
			answers = append(answers, []answerLine{line})
		default:
			*open = append(*open, line)
		}
	}
	var read []Answer
	for _, answer := range answers {
		read = append(read, readAnswer(answer))
	}
	return read
}

func (a answerLine) hasFace() bool {
	faces, _ := facesIn(a.text)
	return faces != nil
}

// Answer is what a dice bot said.
type Answer struct {
	// Face is empty unless it holds just one, and Options lists the die's faces if it names a die.
	Face    string
	Options []string
	// Seat is the player whom it names, or NoSeat. Elsewhere says that it may be meant for someone who is none.
	Seat      match.Seat
	Elsewhere bool
	Text      string
}

func readAnswer(lines []answerLine) Answer {
	answer := Answer{Seat: match.NoSeat}
	var faces, totals []string
	unclear := false
	named := match.Nobody
	for _, line := range lines {
		answer.Text = strings.TrimSpace(answer.Text + "\n" + line.raw)
		answer.Elsewhere = answer.Elsewhere || line.mentions
		named |= line.named
		if die := DieIn(line.text); die != nil {
			answer.Options = die
		}
		found, words := facesIn(line.text)
		faces = append(faces, found...)
		if i := max(strings.LastIndex(line.text, "result"), strings.LastIndex(line.text, "total")); i >= 0 {
			total, _ := facesIn(line.text[i:])
			totals = append(totals, total...)
		}
		// A number among other words may be a level, or part of a complaint.
		unclear = unclear || found != nil && answer.Options == nil && slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(answerWords, " "+w+" ") })
	}
	if totals != nil {
		faces = totals
	}
	faces = slices.Compact(faces)
	if len(faces) == 1 && !unclear {
		answer.Face = faces[0]
	}
	if named.Len() == 1 {
		answer.Seat = named.First()
		answer.Elsewhere = false
	} else if named != match.Nobody {
		answer.Elsewhere = true
	}
	return answer
}

const answerWords = " i i'll ll d m would will you your my the a an is it s its has have on with go choose chose chosen choice pick picked select selected " +
	"roll rolls rolled result total got landed say think answer dice die coin spinner lotto "
