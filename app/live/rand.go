package live

import "math/rand/v2"

// NewRand returns a generator that nobody can predict. Go's shared one is ChaCha8, keyed from the system's secure source;
// crypto/rand would only add to the download.
func NewRand() *rand.Rand { return rand.New(sharedSource{}) }

type sharedSource struct{}

func (sharedSource) Uint64() uint64 { return rand.Uint64() }
