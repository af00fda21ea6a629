package match

import (
	"reflect"
	"slices"
)

// EncodeNews returns a view as JSON without the first known events of its history, for a reader who has those.
// Its cost then does not grow with the match. [Game.ReadNews] reads the result.
func EncodeNews(view View, known int) []byte {
	original := reflect.ValueOf(view).Elem()
	copied := reflect.New(original.Type())
	copied.Elem().Set(original)
	news := copied.Interface().(View)
	news.Common().History = slices.Clip(view.Common().History[known:])
	return mustJSON(news)
}

// ReadNews reads what [EncodeNews] made, given the events that it left out. It appends to them.
func (g *Game) ReadNews(data []byte, known []Event) (View, error) {
	root, err := parse(data)
	if err != nil {
		return nil, err
	}
	return g.decodeView(root, known)
}
