package kit

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
)

// Stepper returns a whole number from low to high, typed or stepped. Any other text stays in the field, which says
// what is allowed and holds back the buttons around it, so that nothing acts on a number that was not typed.
func Stepper(label string, value, low, high int, onChange func(int)) h.Node {
	return &stepper{Label: label, Number: bounded{value, low, high}, OnChange: onChange}
}

// LiveStepper is a Stepper whose number is repeated on a button, and so is passed on at every key.
func LiveStepper(label string, value, low, high int, onChange func(int)) h.Node {
	return &stepper{Label: label, Number: bounded{value, low, high}, OnChange: onChange, live: true}
}

type bounded struct{ value, low, high int }

// read reports whether text is a number within the bounds.
func (b bounded) read(text string) (n int, ok bool) {
	n, err := strconv.Atoi(strings.Map(plainDigit, strings.TrimSpace(text)))
	return n, err == nil && n >= b.low && n <= b.high
}

// plainDigit undoes the minus sign that the app prints, and the wide digits of East Asian keyboards.
func plainDigit(r rune) rune {
	switch {
	case r == '−':
		return '-'
	case r >= '０' && r <= '９':
		return '0' + r - '０'
	}
	return r
}

func (b bounded) rule() string {
	if b.low == b.high {
		return "Only " + strconv.Itoa(b.low) + " is allowed."
	}
	return "Use a whole number from " + strconv.Itoa(b.low) + " to " + strconv.Itoa(b.high) + "."
}

type stepper struct {
	app.Compo
	Label    string
	Number   bounded
	OnChange func(int)
	live     bool

	// text is what the field shows. It is kept for as long as the number is the one that it was typed over.
	text string
	over bounded
	// guard hears every click while the text is refused, and is nil otherwise.
	guard app.Func
}

func (s *stepper) CompoID() string { return s.Label }
func (s *stepper) OnInit()         { s.show(s.Number) }
func (s *stepper) OnDismount()     { s.refuse(false) }

func (s *stepper) OnUpdate(app.Context) {
	if s.Number != s.over {
		s.show(s.Number)
	}
}

func (s *stepper) show(number bounded) {
	s.text = strconv.Itoa(number.value)
	s.over = number
	s.refuse(false)
}

// set keeps the number itself, since one tap can both end the typing and step, with no render between.
func (s *stepper) set(n int) {
	s.Number.value = n
	s.over = s.Number
	s.OnChange(n)
}

func (s *stepper) step(by int) {
	s.set(min(s.Number.high, max(s.Number.low, s.Number.value+by)))
	s.show(s.Number)
}

func (s *stepper) typing(text string) {
	n, ok := s.Number.read(text)
	s.text = text
	s.refuse(!ok)
	if ok && s.live {
		s.set(n)
	}
}

func (s *stepper) commit(text string) {
	s.typing(text)
	if n, ok := s.Number.read(text); ok {
		s.set(n)
		s.show(s.Number)
	}
}

func (s *stepper) arrows(ctx app.Context, e app.Event) {
	by := map[string]int{"ArrowUp": 1, "ArrowDown": -1}[e.Get("key").String()]
	if by == 0 {
		ctx.PreventUpdate()
		return
	}
	e.PreventDefault()
	s.commit(s.text)
	s.step(by)
}

func (s *stepper) refuse(on bool) {
	const beforeTheTarget = true
	switch {
	case on && s.guard == nil:
		s.guard = app.FuncOf(func(_ app.Value, args []app.Value) any {
			s.holdBack(args[0])
			return nil
		})
		app.Window().Call("addEventListener", "click", s.guard, beforeTheTarget)
	case !on && s.guard != nil:
		app.Window().Call("removeEventListener", "click", s.guard, beforeTheTarget)
		s.guard.Release()
		s.guard = nil
	}
}

// holdBack turns a click on a button of the same dialog or page into a return to the field.
// Steppers and the ways out still work.
func (s *stepper) holdBack(click app.Value) {
	field := s.JSValue().Call("querySelector", "input")
	control := click.Get("target").Call("closest", "button, summary")
	if !control.Truthy() || control.Call("closest", ".stepper, .dialog-head, .match-header").Truthy() {
		return
	}
	if field.Get("offsetParent").Truthy() && field.Call("closest", "dialog").Equal(control.Call("closest", "dialog")) {
		click.Call("preventDefault")
		click.Call("stopImmediatePropagation")
		field.Call("focus")
	}
}

func (s *stepper) Render() app.UI {
	n, refused := s.Number, s.guard != nil
	// aria-disabled, unlike disabled, lets a button keep the focus when it reaches the limit.
	return h.Div("stepper",
		IconButton(IconMinus, "Decrease "+s.Label, func() { s.step(-1) }, Repeats, h.AriaBool("disabled", n.value <= n.low)),
		// A field of the type "number" drops the keys that it dislikes, and so makes 25 of "2,5".
		h.Input("", h.Attrs("type", "text", "role", "spinbutton", "autocomplete", "off", "aria-label", s.Label),
			h.If(n.low >= 0, h.Attr("inputmode", "numeric")), // an iPhone's keypad has no minus
			h.Int("aria-valuemin", n.low), h.Int("aria-valuemax", n.high), h.Int("aria-valuenow", n.value), h.AriaBool("invalid", refused),
			h.Value(s.text), h.OnInput(s.typing), h.OnChange(s.commit), h.On("keydown", s.arrows)),
		IconButton(IconPlus, "Increase "+s.Label, func() { s.step(1) }, Repeats, h.AriaBool("disabled", n.value >= n.high)),
		h.If(refused, h.P("stepper-rule", n.rule(), h.Role("alert"))))
}
