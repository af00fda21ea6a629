package h

// Containers take a class and their nodes.

// Div returns a <div>.
func Div(class string, nodes ...Node) Node { return El("div", class, nodes...) }

// Section returns a <section>.
func Section(class string, nodes ...Node) Node { return El("section", class, nodes...) }

// Header returns a <header>.
func Header(class string, nodes ...Node) Node { return El("header", class, nodes...) }

// Footer returns a <footer>.
func Footer(class string, nodes ...Node) Node { return El("footer", class, nodes...) }

// Nav returns a <nav>.
func Nav(class string, nodes ...Node) Node { return El("nav", class, nodes...) }

// Ul returns a <ul>.
func Ul(class string, nodes ...Node) Node { return El("ul", class, nodes...) }

// Ol returns an <ol>.
func Ol(class string, nodes ...Node) Node { return El("ol", class, nodes...) }

// Li returns an <li>.
func Li(class string, nodes ...Node) Node { return El("li", class, nodes...) }

// Table returns a <table>.
func Table(class string, nodes ...Node) Node { return El("table", class, nodes...) }

// Tr returns a <tr>.
func Tr(class string, nodes ...Node) Node { return El("tr", class, nodes...) }

// Td returns a <td>.
func Td(class string, nodes ...Node) Node { return El("td", class, nodes...) }

// Label returns a <label>.
func Label(class string, nodes ...Node) Node { return El("label", class, nodes...) }

// Input returns an <input>.
func Input(class string, nodes ...Node) Node { return El("input", class, nodes...) }

// Button returns an unstyled <button> that never submits a form.
func Button(class string, onClick func(), nodes ...Node) Node {
	return El("button", class, Attr("type", "button"), OnClick(onClick), Group(nodes...))
}

// A returns an unstyled link. Routes are written "#/x", which keeps the site's sub-path.
func A(class, href string, nodes ...Node) Node {
	return El("a", class, Attr("href", href), Group(nodes...))
}

// Text elements take a class, a text that may be empty, and any further nodes.

// P returns a <p>.
func P(class, text string, nodes ...Node) Node { return textEl("p", class, text, nodes) }

// Span returns a <span>.
func Span(class, text string, nodes ...Node) Node { return textEl("span", class, text, nodes) }

// Strong returns a <strong>.
func Strong(class, text string, nodes ...Node) Node { return textEl("strong", class, text, nodes) }

// H1 returns an <h1>.
func H1(class, text string, nodes ...Node) Node { return textEl("h1", class, text, nodes) }

// H2 returns an <h2>.
func H2(class, text string, nodes ...Node) Node { return textEl("h2", class, text, nodes) }

// H3 returns an <h3>.
func H3(class, text string, nodes ...Node) Node { return textEl("h3", class, text, nodes) }

// Th returns a <th>.
func Th(class, text string, nodes ...Node) Node { return textEl("th", class, text, nodes) }

func textEl(tag, class, text string, nodes []Node) Node {
	if text == "" {
		return El(tag, class, nodes...)
	}
	return El(tag, class, Text(text), Group(nodes...))
}
