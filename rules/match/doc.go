// Package match holds what every game shares: seats, the log, chance, events and the file format.
// It knows no game.
//
// A match is its set-up plus a log of entries, and everything else is a fold over that log.
// [New] begins one, [Match.Play] and [Match.Apply] extend it, [Match.View] says what one seat may know,
// and [Match.Encode] and [Read] carry it as a file.
package match
