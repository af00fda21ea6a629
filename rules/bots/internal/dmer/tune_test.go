package dmer

import (
	"testing"
)

func TestEveryNumberOfTheExpertsIsTuned(t *testing.T) {
	if tuned(judgement{}) != tuned(commonSense) {
		t.Error("tuned.go leaves some out: go run ./rules/bots/cmd/train tune")
	}
}
