// Package h builds markup tersely on one go-app element type, which keeps the wasm small.
//
// Attributes, handlers and children are all Nodes and mix freely:
//
//	h.Div("row", h.Role("group"), h.P("hint", "Pick one"), h.If(ready, start))
package h

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Node is an element, a component, a text, an attribute or a Group. Only the first three can be
// returned from a Render method.
type Node = app.UI

const svgNamespace = "http://www.w3.org/2000/svg"

// group and the attribute types embed a nil Node only to be accepted as one. El unpacks them, so
// go-app never sees them.
type group struct {
	Node
	nodes []Node
}

// gap is the place of a child that is left out.
type gap struct{ Node }

// element collects the parts of one element while it is built.
type element struct {
	elem     app.HTMLElem
	children []Node
	gaps     int // empty places since the last child
	managed  *managed
	onInput  bool
	onChange app.EventHandler
}

// El returns an HTML element. Nil nodes are dropped.
func El(tag, class string, nodes ...Node) Node {
	return build(app.Elem(tag), class, nodes)
}

// SVG returns an element in the SVG namespace, such as "svg", "g" or "path".
func SVG(tag, class string, nodes ...Node) Node {
	return build(app.Elem(tag).XMLNS(svgNamespace), class, nodes)
}

func build(elem app.HTMLElem, class string, nodes []Node) Node {
	e := element{elem: elem}
	if class != "" {
		elem.Attr("class", class)
	}
	e.add(nodes)
	elem.Body(e.children...)
	if e.managed != nil {
		return e.manage()
	}
	return elem
}

func (e *element) add(nodes []Node) {
	for _, node := range nodes {
		switch node := node.(type) {
		case nil:
		case *group:
			e.add(node.nodes)
		case *attribute:
			e.elem.Attr(node.name, node.value)
		case *option:
			node.apply(e)
		case *gap:
			e.gaps++
		default:
			// A gap only keeps later children in place, so those at the end are never made.
			for ; e.gaps > 0; e.gaps-- {
				e.children = append(e.children, Text(""))
			}
			e.children = append(e.children, node)
		}
	}
}

// Text returns a text node. The text is never read as markup.
func Text(s string) Node { return app.Text(s) }

// Group passes several nodes where one is expected, without a wrapping element.
func Group(nodes ...Node) Node { return &group{nodes: nodes} }

// If returns the nodes when cond holds. Otherwise it leaves an empty text in each child's place:
// go-app compares children by position, so later siblings keep their focus and state.
func If(cond bool, nodes ...Node) Node {
	if cond {
		return Group(nodes...)
	}
	var gaps []Node
	for _, node := range nodes {
		switch node := node.(type) {
		case nil, *attribute, *option:
		case *group:
			gaps = append(gaps, If(false, node.nodes...))
		default:
			gaps = append(gaps, &gap{})
		}
	}
	return Group(gaps...)
}

// When is If for one child that is costly or unsafe to build unless cond holds.
func When(cond bool, child func() Node) Node {
	if cond {
		return child()
	}
	return Text("")
}

// Range returns the nodes that item makes for 0 to n-1.
func Range(n int, item func(i int) Node) Node {
	nodes := make([]Node, n)
	for i := range nodes {
		nodes[i] = item(i)
	}
	return Group(nodes...)
}
