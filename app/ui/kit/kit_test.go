package kit

import (
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryIconIsDrawn(t *testing.T) {
	names := regexp.MustCompile(`IconName = "(.+)"`).FindAllStringSubmatch(read(t, "icon.go"), -1)
	if len(names) == 0 {
		t.Fatal("found no icon names")
	}
	for _, name := range names {
		if !strings.Contains(sprite, `id="i-`+name[1]+`"`) {
			t.Errorf("sprite.svg lacks %s", name[1])
		}
	}
}

func TestLetters(t *testing.T) {
	for seat, want := range map[int]string{0: "A", 25: "Z", 26: "AA", 31: "AF"} {
		if got := Letter(seat); got != want {
			t.Errorf("Letter(%d) = %s, want %s", seat, got, want)
		}
	}
}

// contrast is the WCAG ratio of two colours written as six hex digits.
func contrast(a, b string) float64 {
	luminance := func(hex string) (sum float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			n, _ := strconv.ParseUint(hex[2*i:2*i+2], 16, 8)
			if v := float64(n) / 255; v <= 0.04045 {
				sum += weight * v / 12.92
			} else {
				sum += weight * math.Pow((v+0.055)/1.055, 2.4)
			}
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestEverySeatHasItsOwnReadableColour(t *testing.T) {
	seen := map[string]bool{}
	for _, m := range regexp.MustCompile(`--seat(?:-\d)?: #(\w{6}); --on-seat(?:-\d)?: #(\w{6})`).FindAllStringSubmatch(read(t, "../../../web/css/01-seats.css"), -1) {
		seen[m[1]] = true
		if ratio := contrast(m[1], m[2]); ratio < 4.5 {
			t.Errorf("#%s on #%s has contrast %.2f", m[2], m[1], ratio)
		}
	}
	if len(seen) != seatColours {
		t.Errorf("%d colours, want %d", len(seen), seatColours)
	}
}

func TestTextColoursMeetAAOnEverySurface(t *testing.T) {
	palettes := 0
	for _, block := range strings.Split(read(t, "../../../web/css/00-tokens.css"), "}") {
		colours := map[string]string{}
		for _, m := range regexp.MustCompile(`--([\w-]+): #(\w{6});`).FindAllStringSubmatch(block, -1) {
			colours[m[1]] = m[2]
		}
		if colours["ink"] == "" {
			continue
		}
		palettes++
		check := func(text, ground string) {
			if ratio := contrast(colours[text], colours[ground]); ratio < 4.5 {
				t.Errorf("palette %d: --%s on --%s has contrast %.2f", palettes, text, ground, ratio)
			}
		}
		check("on-accent", "accent")
		for _, text := range []string{"ink", "ink-soft", "accent-ink", "gold", "good", "bad", "info", "purple"} {
			for _, ground := range []string{"bg", "surface", "sunken"} {
				check(text, ground)
			}
		}
		for _, tone := range []string{"gold", "good", "bad", "info"} {
			check(tone, tone+"-wash")
			check("ink-soft", tone+"-wash")
		}
	}
	if palettes != 3 {
		t.Errorf("checked %d palettes, want light, dark and felt", palettes)
	}
}
