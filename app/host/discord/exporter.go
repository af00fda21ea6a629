package discord

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mainmatch/rules/match"
)

// This file reads DiscordChatExporter's three formats. Each reader returns the text after its file.

// damaged refuses a file that breaks off or goes wrong on a line.
func damaged(row int) error {
	return fmt.Errorf("at line %d it stops being a whole file of DiscordChatExporter's: paste all of it, or drop the file on the desk", row)
}

// structured is a message of CSV or JSON.
func structured(from Account, date, content string) *Message {
	return &Message{From: from, Stamp: cmp.Or(ReadStamp(date), &Stamp{Text: "?", minute: -1}), Lines: linesOf(content), Exported: true, structured: true}
}

// isNotice reports whether the exporter wrote some words in place of one of Discord's notices.
func isNotice(words string) bool {
	return slices.Contains([]string{"Pinned a message.", "Joined the server.", "Started a thread."}, words)
}

func isJSON(text string) bool {
	return text[0] == '{' && strings.HasPrefix(strings.TrimSpace(text[1:]), `"`)
}

type jsonUser struct {
	ID, Name, Nickname string
	IsBot              bool
}

func (u jsonUser) account() Account { return Account{u.Name, u.Nickname, u.ID, u.IsBot} }

func (s *splitter) exportedJSON(text string) (rest string, err error) {
	var file struct {
		Messages []struct {
			ID, Type, Content          string
			Timestamp, TimestampEdited string
			Author                     jsonUser
			Reference                  struct{ MessageID string }
			Interaction                struct{ User jsonUser }
			Embeds                     []struct{ Title, Description string }
		}
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	if err := decoder.Decode(&file); err != nil || file.Messages == nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			text = text[:min(int(syntax.Offset), len(text))]
		}
		return "", damaged(s.row + strings.Count(strings.TrimSpace(text), "\n"))
	}
	authors := map[string]Account{}
	for _, item := range file.Messages {
		authors[item.ID] = item.Author.account()
	}
	for _, item := range file.Messages {
		m := structured(item.Author.account(), item.Timestamp, item.Content)
		m.To = item.Interaction.User.account()
		if item.TimestampEdited != "" {
			m.Edited = len(m.Lines)
			m.editStamp = ReadStamp(item.TimestampEdited)
		}
		if id := item.Reference.MessageID; id != "" && m.To.Name == "" {
			m.To = authors[id]
		}
		for _, embed := range item.Embeds {
			if m.From.Bot { // a person's embeds preview their links
				m.Lines = append(m.Lines, linesOf(embed.Title+"\n"+embed.Description)...)
			}
		}
		if m.From.Bot || item.Type == "" || item.Type == "Default" || item.Type == "Reply" {
			s.add(m)
		}
	}
	return text[decoder.InputOffset():], nil
}

func isCSV(text string) bool {
	return strings.HasPrefix(strings.ReplaceAll(text[:min(len(text), 50)], `"`, ""), "AuthorID,Author,Date,Content")
}

func (s *splitter) exportedCSV(text string) (rest string, err error) {
	rows := csv.NewReader(strings.NewReader(text))
	if _, err := rows.Read(); err != nil {
		return "", damaged(s.row)
	}
	for {
		rest = strings.TrimLeft(text[rows.InputOffset():], "\ufeff\r\n ")
		if rest == "" || isCSV(rest) || isJSON(rest) || isExportedText(rest) {
			return rest, nil
		}
		row, err := rows.Read()
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return "", damaged(s.row + broken.StartLine - 1)
		} else if err != nil {
			return "", damaged(s.row)
		}
		if isNotice(row[3]) {
			continue
		}
		m := s.add(structured(Account{ID: row[0], Name: row[1]}, row[2], row[3]))
		m.HidesEdits = true
		top, _ := rows.FieldPos(3)
		for i := range m.Lines {
			m.rows = append(m.rows, s.row+top-1+i)
		}
	}
}

const banner = "===================="

// exportedHeading reads "[3/6/2030 9:00 AM] mira (pinned)".
func exportedHeading(line string) *Message {
	date, name, ok := strings.Cut(line, "] ")
	if !ok || !strings.HasPrefix(date, "[") || strings.Contains(name, ":") {
		return nil
	}
	if at := ReadStamp(date); at != nil && at.date != "" {
		return &Message{From: Account{Name: strings.TrimSuffix(strings.TrimSpace(name), " (pinned)")}, Stamp: at, Exported: true}
	}
	return nil
}

func isExportedText(text string) bool {
	line, rest, _ := strings.Cut(text, "\n")
	if strings.HasPrefix(line, banner) {
		return strings.HasPrefix(rest, "Guild:")
	}
	// Part of a file has no banner. A name of several words is rather a line of a typed list.
	m := exportedHeading(line)
	return m != nil && (!strings.Contains(m.From.Name, " ") || strings.Contains(m.From.Name, "#"))
}

func (s *splitter) exportedText(text string) (rest string) {
	m := &Message{}
	whole := strings.HasPrefix(text, banner)
	section := ""
	gap := true // the line above is empty
	footer := false
	for ; text != ""; s.row++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		line = strings.TrimSpace(line)
		next := exportedHeading(line)
		switch {
		case strings.HasPrefix(line, banner) && footer:
			return text
		case strings.HasPrefix(line, banner):
			m = &Message{}
			line = ""
			footer = gap && strings.HasPrefix(text, "Exported ")
			s.channel++
		case next != nil && (gap || s.names.Identify(next.From) == s.names.Identify(m.From)):
			m = s.add(next)
			m.HidesEdits = whole
			section = ""
		case strings.HasPrefix(line, "{") && strings.HasSuffix(line, "}"):
			section = line // attachments, reactions or a forwarded message
		case isNotice(line) && len(m.Lines) == 0 && m.Stamp != nil:
			s.messages = s.messages[:len(s.messages)-1]
			m = &Message{}
		case section == "" || section == "{Embed}" && s.names.Identify(m.From).Role != match.RolePlayer:
			m.write(line, s.row)
		}
		gap = line == ""
	}
	return ""
}
