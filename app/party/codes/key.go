// Package codes turns moves and news into numbers of five digits, which say nothing without a seat's key.
//
// All the numbers that are right at one moment leave the same remainder when divided by 11. One wrong digit,
// or two neighbours swapped, always changes that remainder.
package codes

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
)

// Digits is the length of every number.
const Digits = 5

const (
	lowest  = 10000
	modulus = 11
	// slots is how many numbers of five digits share a remainder.
	slots = lanes * MaxMoves
)

// Number is a code that a phone shows, or news that the table shows.
type Number int

// String groups the digits as they are said: "12 345".
func (n Number) String() string { return fmt.Sprintf("%02d %03d", n/1000, n%1000) }

func numberAt(slot, remainder int) Number { return Number(lowest + slot*modulus + remainder) }

// slot undoes numberAt, and reports whether the number has the remainder.
func (n Number) slot(remainder int) (slot int, ok bool) {
	slot = (int(n) - lowest) / modulus
	return slot, slot >= 0 && slot < slots && numberAt(slot, remainder) == n
}

// KeySize is the length of a key, in bytes.
const KeySize = 16

// Key is the secret that one phone shares with the table.
type Key []byte

// NewKey draws a key.
func NewKey(rng *rand.Rand) Key {
	key := make(Key, KeySize)
	for i := range key {
		key[i] = byte(rng.Uint32())
	}
	return key
}

// Luck returns a generator that depends on the key and on what it is for, and on nothing else.
func (k Key) Luck(purpose string, numbers ...int) *rand.Rand {
	hash := hmac.New(sha256.New, k)
	fmt.Fprint(hash, purpose, numbers)
	return rand.New(rand.NewChaCha8([sha256.Size]byte(hash.Sum(nil))))
}
