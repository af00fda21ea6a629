package match

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Clean turns JSON as people save it into plain UTF-8 JSON with the same line numbers.
// It reads the bytes as [Text] does, and undoes a code fence from a chat and odd spaces outside strings.
// It refuses what would be misread: another encoding, a key given twice, and nesting past [MaxDepth].
func Clean(data []byte) ([]byte, error) {
	text, err := Text(data)
	if err != nil {
		return nil, err
	}
	return tidy(unfence(text))
}

// parse returns the one JSON value in a file.
func parse(data []byte) (node, error) {
	if len(data) > MaxFileSize {
		return nil, errors.New("the file is larger than the limit of 8 MB")
	}
	text, err := Clean(data)
	if err != nil {
		return nil, err
	}
	in := json.NewDecoder(bytes.NewReader(text))
	in.UseNumber()
	var root node
	if err := in.Decode(&root); err != nil {
		return nil, explainSyntax(text, err)
	}
	if rest := bytes.TrimSpace(text[in.InputOffset():]); len(rest) > 0 {
		line := lineAt(text, len(bytes.TrimRightFunc(text, unicode.IsSpace))-len(rest))
		return nil, fmt.Errorf("line %d: there is trailing data after the end of the JSON", line)
	}
	return root, nil
}

func explainSyntax(text []byte, err error) error {
	var syntax *json.SyntaxError
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("the file is empty")
	case errors.As(err, &syntax):
		at := max(int(syntax.Offset)-1, 0)
		if r, _ := utf8.DecodeRune(text[at:]); r == '“' || r == '”' || r == '„' {
			return fmt.Errorf(`line %d: a curly quote (%c) stands where JSON needs a straight one (")`, lineAt(text, at), r)
		}
		return fmt.Errorf("line %d: this is not valid JSON: %w", lineAt(text, at), err)
	}
	return fmt.Errorf("line %d: the JSON stops short, so the file may have been cut off", lineAt(text, len(text)))
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte{'\n'}) }

// Text returns the UTF-8 text that a file holds. A byte-order mark may announce UTF-16, and is dropped.
func Text(file []byte) ([]byte, error) {
	text, _, err := transform.Bytes(xunicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return nil, err
	}
	if at := bytes.IndexByte(text, 0); at >= 0 {
		return nil, fmt.Errorf("line %d: there is a zero byte, so this is not text, or is UTF-16 without a byte-order mark; save the file as UTF-8", lineAt(text, at))
	}
	if _, valid, err := transform.Bytes(encoding.UTF8Validator, text); err != nil {
		return nil, fmt.Errorf("line %d: this is neither UTF-8 nor UTF-16 text; save the file as UTF-8", lineAt(text, valid))
	}
	return text, nil
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

// unfence drops backticks or tildes around the whole text, and the language named after the opening ones.
func unfence(text []byte) []byte {
	body := bytes.TrimLeftFunc(text, isBlank)
	if !bytes.HasPrefix(body, []byte("`")) && !bytes.HasPrefix(body, []byte("~~~")) {
		return text
	}
	before, mark := text[:len(text)-len(body)], string(body[:1])
	body = bytes.TrimLeftFunc(bytes.TrimLeft(body, mark+" "), func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	body = bytes.TrimRight(bytes.TrimRightFunc(body, isBlank), mark)
	return append(bytes.Clone(before), body...)
}

// maxItems is more than the events that the longest log leads to in a file of the largest size.
const maxItems = 3 * MaxEntries

// tidy makes every blank outside a string one that JSON allows, and checks nesting, keys and lengths on the way.
func tidy(text []byte) ([]byte, error) {
	out := make([]byte, 0, len(text))
	var keys [MaxDepth + 1]map[string]bool
	var commas [MaxDepth + 1]int
	var depth int
	inLog := false
	var lastString []byte
	var lastKey string
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		switch r {
		case '"':
			size = stringLength(text[i:])
			lastString = text[i : i+size]
		case '{', '[':
			depth++
			if depth > MaxDepth {
				return nil, fmt.Errorf("line %d: the nesting is deeper than the limit of %d levels", lineAt(text, i), MaxDepth)
			}
			if len(keys[depth]) > 64 {
				keys[depth] = nil // clearing a large map again and again would take quadratic time
			}
			clear(keys[depth])
			commas[depth] = 0
			if depth == 2 {
				inLog = lastKey == "log"
			}
		case ',':
			// A list that is too long is refused here, before any memory is spent on its items.
			commas[depth]++
			if inLog && depth == 2 && commas[depth] >= MaxEntries {
				return nil, errTooManyEntries
			}
			if commas[depth] >= maxItems {
				return nil, fmt.Errorf("line %d: a list is past the limit of %d items", lineAt(text, i), maxItems)
			}
		case '}', ']':
			depth = max(depth-1, 0)
		case ':':
			if lastString == nil || depth == 0 {
				break
			}
			key := unquote(lastString)
			if keys[depth][key] {
				return nil, fmt.Errorf("line %d: the field %.40q is given twice", lineAt(text, i), key)
			}
			if keys[depth] == nil {
				keys[depth] = map[string]bool{}
			}
			keys[depth][key] = true
			lastString = nil
			lastKey = key
		}
		if r >= utf8.RuneSelf && isBlank(r) {
			out = append(out, ' ')
		} else {
			out = append(out, text[i:i+size]...)
		}
		i += size
	}
	return out, nil
}

// stringLength returns the length of the JSON string that text starts with, quotes included.
func stringLength(text []byte) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"', '\n': // a line break ends a broken string, so that the error is found on its own line
			return i + 1
		}
	}
	return len(text)
}

func unquote(quoted []byte) string {
	var s string
	if bytes.IndexByte(quoted, '\\') >= 0 && json.Unmarshal(quoted, &s) == nil {
		return s
	}
	return string(bytes.Trim(quoted, `"`))
}
