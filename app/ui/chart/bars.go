package chart

import (
	"math"
	"strconv"
	"strings"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/study"
)

// Percent writes a share with so many decimals.
func Percent(share float64, places int) string { return decimal(100*share, places) + "%" }

func digits(f study.Figure, value float64) string {
	if f.Share {
		return decimal(100*value, 1)
	}
	return strings.Replace(decimal(value, 2), "-", "−", 1)
}

// Value writes a figure.
func Value(f study.Figure) string {
	switch {
	case f.Samples == 0:
		return "–"
	case f.Share:
		return digits(f, f.Value) + "%"
	}
	return digits(f, f.Value)
}

// Interval writes the 95% interval of a figure.
func Interval(f study.Figure) string {
	return digits(f, f.Interval[0]) + " to " + digits(f, f.Interval[1])
}

// Tag names one of the two settings in a comparison.
func Tag(side int) h.Node { return h.Span("side-tag side-"+strconv.Itoa(side), kit.Letter(side)) }

// Row is one thing measured, with its figure under each of the settings that are compared.
type Row struct {
	Label   string
	Figures []study.Figure
}

// Bars draws figures as bars on one scale, with their intervals, and says the same in words.
func Bars(rows []Row) h.Node {
	low, high := 0.0, 0.01
	for _, row := range rows {
		for _, f := range row.Figures {
			if f.Samples > 0 {
				low = min(low, f.Interval[0])
				high = max(high, f.Interval[1])
			}
		}
	}
	at := func(value float64) string { return percent((min(max(value, low), high) - low) / (high - low)) }
	return h.Div("bars", h.Role("list"), h.Range(len(rows), func(i int) h.Node {
		row := rows[i]
		return h.Div("bar-row", h.Role("listitem"), h.Span("bar-label", row.Label), h.Range(len(row.Figures), func(side int) h.Node {
			f := row.Figures[side]
			style := "--from:" + at(min(f.Value, 0)) + ";--to:" + at(max(f.Value, 0)) + ";--low:" + at(f.Interval[0]) + ";--high:" + at(f.Interval[1])
			if f.Fair != nil {
				style += ";--fair:" + at(*f.Fair)
			}
			return h.Div("bar side-"+strconv.Itoa(side), h.ClassIf(f.StandsOut, "stands-out"),
				h.If(len(row.Figures) > 1, Tag(side)),
				h.Span("bar-track", "", h.Attr("style", style), h.ClassIf(f.Fair != nil, "has-fair"), h.If(f.Samples > 0, h.Span("bar-reach", ""))),
				h.Span("bar-value", "", h.Strong("", Value(f)), h.If(f.Samples > 0, h.Span("hint", " "+Interval(f))),
					h.If(f.StandsOut, kit.Hidden(", which stands out"))))
		}))
	}))
}

// Columns draws shares as a histogram with their intervals, from the first that is not zero to the last.
func Columns(table study.Chart) h.Node {
	first := len(table.Figures)
	last := -1
	top := 0.01
	for i, f := range table.Figures {
		if f.Value > 0 {
			first = min(first, i)
			last = i
			top = max(top, f.Interval[1])
		}
	}
	figures := table.Figures[min(first, last+1) : last+1]
	every := int(math.Ceil(float64(len(figures)) / 12))
	return h.Div("histogram", h.Role("img"), h.Aria("label", InWords(table)), h.Span("histogram-top hint", Percent(top, 0)),
		h.Range(len(figures), func(i int) h.Node {
			f := figures[i]
			return h.Span("histogram-column", "", h.Attrs("title", Sentence(f),
				"style", "--to:"+percent(f.Value/top)+";--low:"+percent(f.Interval[0]/top)+";--high:"+percent(f.Interval[1]/top)),
				h.If(i%every == 0, h.Span("plot-tick", f.Label)))
		}))
}

// Sentence writes a figure with its label and its interval.
func Sentence(f study.Figure) string { return f.Label + ": " + Value(f) + " (" + Interval(f) + ")" }

// InWords is the text form of a table's chart.
func InWords(table study.Chart) string {
	parts := []string{table.Label}
	for _, f := range table.Figures {
		if f.Value != 0 {
			parts = append(parts, Sentence(f))
		}
	}
	return strings.Join(parts, ". ")
}
