//go:build !js

package browser

import "errors"

// value stands in for a JavaScript value where there is no browser: every call fails.
type value struct{ err error }

var errNoBrowser = errors.New("there is no browser")

func global() value                       { return value{errNoBrowser} }
func byteArray([]byte) value              { return global() }
func textValue(string) value              { return global() }
func (value) equal(value) bool            { return false }
func (v value) get(string) value          { return v }
func (value) set(string, any)             {}
func (v value) call(string, ...any) value { return v }
func (v value) invoke(...any) value       { return v }
func (v value) construct(...any) value    { return v }
func (value) truthy() bool                { return false }
func (value) text() (string, bool)        { return "", false }
func (value) number() int                 { return 0 }
func (v value) bytes() ([]byte, error)    { return nil, v.err }

func callback(func(value)) (fn value, release func()) { return global(), func() {} }
