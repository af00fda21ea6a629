package discord

import (
	"slices"
	"strings"

	"mainmatch/app/host/letters"
)

// What Discord's client puts around a message's words, in its commoner languages.
var (
	clutter = letters.Meanings(`
bot = app, bot, verified app, verified bot, verifizierte app, application vérifiée, aplicación verificada, appli, apl., アプリ, 앱, бот
badge = op, original poster, new member
hover = click to react, add reaction, reaktion hinzufügen, zum reagieren klicken, ajouter une réaction, clique pour réagir, cliquer pour réagir
hover = añadir reacción, haz clic para reaccionar, adicionar reação, clique para reagir, aggiungi reazione
button = reply, forward, more, edit, create thread, antworten, weiterleiten, mehr, bearbeiten, répondre, transférer, plus, modifier
button = responder, reenviar, más, editar, encaminhar, mais, rispondi, inoltra, altro
chrome = new, new messages, mark as read, image, original message was deleted, message could not be loaded`)
	editMarks = [...]string{"(edited)", "(bearbeitet)", "(modifié)", "(editado)", "(modificato)", "(bewerkt)", "(edytowane)", "(изменено)", "(編集済)", "(수정됨)"}
	nameMarks = [...]string{"Role icon", "Rollenicon", "Rollen-Icon", "Rollensymbol", "Icône de rôle", "Icono de rol", "Ícone do cargo", "Ícone de cargo", "Server Tag", "Server-Tag", "I'm new here"}
)

const pinNotice = " pinned a message to this channel"

// WithoutTag takes the "#1234" from an old user name.
func WithoutTag(text string) string {
	if before, after, ok := strings.Cut(text, "#"); ok && letters.Span(after, letters.IsDigit) == 4 {
		return before + after[4:]
	}
	return text
}

// undecorated takes a server tag, a role icon and a bot's badge from a name. It leaves "" of a line that holds only those.
func undecorated(text string) (a Account) {
	for _, mark := range nameMarks {
		text, _, _ = strings.Cut(text, mark)
	}
	text = strings.Trim(text, " \t\u00a0,")
	if before, after, ok := strings.Cut(text, "["); ok {
		const longestTag = 4
		tag, rest, closed := strings.Cut(after, "]")
		if closed && len([]rune(tag)) <= longestTag && !HasClock(tag) && (rest == "" || rest[0] == ',' && before != "") {
			text = strings.TrimSpace(before)
		}
	}
	if kind := clutter[letters.Tidy(text)]; kind == "bot" || kind == "badge" {
		return Account{Bot: kind == "bot"}
	}
	for _, badge := range [...]string{"APP", "BOT"} {
		if name := strings.TrimSuffix(strings.TrimPrefix(text, badge+" "), badge); name != text {
			text = strings.TrimSuffix(strings.TrimSpace(name), "Verified App")
			a.Bot = true
		}
	}
	a.Name = text
	return a
}

// isEmoji reports whether a word is like ":eyes:", which is how a copy spells a picture.
func isEmoji(word string) bool {
	return len(word) > 2 && word[0] == ':' && word[len(word)-1] == ':' && !strings.Contains(word, " ")
}

// WithoutEmoji leaves those that may take a move back, so that they stop its line.
func WithoutEmoji(text string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(text, " "), func(word string) bool {
		return isEmoji(word) && word != ":x:" && word != ":thumbsdown:" && !strings.HasPrefix(word, ":no_")
	}), " ")
}

// AccountKey folds a name or a mention, so that all its spellings are one.
func AccountKey(name string) string {
	return strings.TrimPrefix(strings.Replace(letters.Tidy(name), "<@!", "<@", 1), "@")
}

// OwnWords returns the lines without quotes and decoration. An empty one stands for each that is left out.
func (m *Message) OwnWords() []string {
	lines := make([]string, len(m.Lines))
	quoted := false
	for i, line := range m.Lines {
		line = strings.TrimSpace(line)
		quoted = quoted || strings.HasPrefix(line, ">>>") || !m.Exported && line == "Forwarded"
		if !quoted && !strings.HasPrefix(line, ">") && undecorated(line).Name != "" {
			lines[i] = strings.TrimSpace(WithoutEmoji(WithoutEditMark(line)))
		}
	}
	return lines
}

// cutEditMark cuts off "(edited)", and the time of the edit that select-all puts after it.
func cutEditMark(text string) (words string, at *Stamp, marked bool) {
	for _, mark := range editMarks {
		if before, after, ok := strings.Cut(text, mark); ok && (strings.TrimSpace(after) == "" || ReadStamp(after) != nil) {
			return strings.TrimSpace(before), ReadStamp(after), true
		}
	}
	return text, nil, false
}

// WithoutEditMark returns a line without the mark of an edit.
func WithoutEditMark(text string) string {
	words, _, _ := cutEditMark(text)
	return words
}

// StruckOut says of each line whether all its words stand between two "~~", which may be on other lines.
func StruckOut(lines []string) []bool {
	struck := make([]bool, len(lines))
	marks := strings.Count(strings.Join(lines, "\n"), "~~")
	passed := 0
	for i, line := range lines {
		var inside, outside bool
		for k, piece := range strings.Split(line, "~~") {
			passed += min(k, 1)
			if strings.ContainsFunc(piece, letters.Wordy) {
				within := passed%2 == 1 && passed < marks
				inside = inside || within
				outside = outside || !within
			}
		}
		struck[i] = inside && !outside
	}
	return struck
}
