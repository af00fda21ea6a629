package browser

import "github.com/hack-pad/safejs"

// value is a JavaScript value, or the first exception thrown on the way to it,
// so that a chain of calls needs one check at its end.
type value struct {
	js  safejs.Value
	err error
}

func wrap(js safejs.Value, err error) value { return value{js, err} }

func global() value { return value{js: safejs.Global()} }

func textValue(text string) value { return wrap(safejs.ValueOf(text)) }

func unwrap(args []any) []any {
	for i, arg := range args {
		if v, ok := arg.(value); ok {
			args[i] = v.js
		}
	}
	return args
}

func (v value) get(name string) value {
	if v.err != nil {
		return v
	}
	return wrap(v.js.Get(name))
}

func (v value) set(name string, to any) {
	if v.err == nil {
		_ = v.js.Set(name, unwrap([]any{to})[0]) // fails only on what is not an object
	}
}

func (v value) call(method string, args ...any) value {
	if v.err != nil {
		return v
	}
	return wrap(v.js.Call(method, unwrap(args)...))
}

func (v value) invoke(args ...any) value {
	if v.err != nil {
		return v
	}
	return wrap(v.js.Invoke(unwrap(args)...))
}

func (v value) construct(args ...any) value {
	if v.err != nil {
		return v
	}
	return wrap(v.js.New(unwrap(args)...))
}

func (v value) truthy() bool {
	truthy, err := v.js.Truthy()
	return v.err == nil && err == nil && truthy
}

// equal is false for undefined, and for a value that failed.
func (v value) equal(w value) bool {
	return v.err == nil && w.err == nil && !v.js.IsUndefined() && v.js.Equal(w.js)
}

// text reports false for whatever is not a string.
func (v value) text() (string, bool) {
	if v.err != nil || v.js.Type() != safejs.TypeString {
		return "", false
	}
	s, err := v.js.String()
	return s, err == nil
}

// number is 0 for whatever is not a number.
func (v value) number() int {
	if v.err != nil || v.js.Type() != safejs.TypeNumber {
		return 0
	}
	n, _ := v.js.Int()
	return n
}

// bytes copies an ArrayBuffer.
func (v value) bytes() ([]byte, error) {
	array := global().get("Uint8Array").construct(v)
	if array.err != nil {
		return nil, array.err
	}
	data := make([]byte, array.get("length").number())
	_, err := safejs.CopyBytesToGo(data, array.js)
	return data, err
}

func byteArray(data []byte) value {
	array := global().get("Uint8Array").construct(len(data))
	if array.err == nil {
		_, array.err = safejs.CopyBytesToJS(array.js, data)
	}
	return array
}

// callback makes a JavaScript function that hands its first argument to f.
func callback(f func(value)) (fn value, release func()) {
	made, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		first := safejs.Undefined()
		if len(args) > 0 {
			first = args[0]
		}
		f(value{js: first})
		return nil
	})
	return value{made.Value(), err}, made.Release
}
