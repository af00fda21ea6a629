package site

import (
	"bytes"
	"testing"
)

// The page imports the bots and the coach for their names and types, and the linker drops the rest.
// One direct call would add all their thinking to the first download.
func TestOnlyTheWorkerThinks(t *testing.T) {
	files, err := Parts("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{
		"bots.Question.Answer", "bots.Deed.Why", "bots.Play", "bots/internal/trials.",
		"study.Judge", "study.Hint", "study.NewSim", "study.NewDealtSim",
	} {
		listed := []byte("\x00mainmatch/rules/" + name) // a program lists its functions' names, for stack traces
		if bytes.Contains(files["app.wasm"], listed) {
			t.Errorf("the page links %s: ask the worker through app/worker/jobs", name)
		}
		if !bytes.Contains(files["worker.wasm"], listed) {
			t.Errorf("the worker has no %s: update this list", name)
		}
	}
}
