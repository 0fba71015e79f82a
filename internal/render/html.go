package render

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"porthole/ansi"
)

// Page is a browser. Its markup suits any width, and holds no style or script:
// the style sheet and the script of package web give its classes their meaning.
type Page struct {
	// Still leaves out all but the last frame of an animation.
	Still bool
	// Choose gives the line that is typed by a menu's option, or an item or a cell that begins with a key, or "" if none is.
	// If it is nil, nothing can be tapped, not even in an [ansi.Linked] block.
	Choose func(ansi.Option) string
}

// HTML gives blocks as markup. No text that passes through it can act as markup.
func (p Page) HTML(blocks ...ansi.Block) string {
	m := markup{Page: p}
	m.stack(blocks)
	return m.String()
}

// Inline gives a text as markup, with no paragraph around it.
func (Page) Inline(text ansi.Text) string {
	var m markup
	m.text(text)
	return m.String()
}

type markup struct {
	Page
	strings.Builder
	links []map[string]string // of the blocks that are open, outermost first
}

func (m *markup) printf(format string, args ...any) { fmt.Fprintf(&m.Builder, format, args...) }

// escaped makes text safe between tags and in a quoted attribute.
func escaped(text string) string { return html.EscapeString(Screen{Charset: UTF8}.printable(text)) }

var roleClasses = [...]string{
	ansi.Plain: "plain", ansi.Title: "title", ansi.Strong: "strong", ansi.Dim: "dim", ansi.Money: "money",
	ansi.Gain: "gain", ansi.Loss: "loss", ansi.Danger: "danger", ansi.Key: "key", ansi.Trend: "trend",
}

func classOf(role ansi.Role) string {
	if int(role) < len(roleClasses) {
		return roleClasses[role]
	}
	return colourOf(role).class()
}

func (c Colour) class() string {
	if c == Default {
		return roleClasses[ansi.Plain]
	}
	return fmt.Sprintf("c%d", c-1)
}

func (m *markup) stack(blocks []ansi.Block) {
	for _, block := range blocks {
		m.block(block)
	}
}

func (m *markup) division(class string, blocks []ansi.Block) {
	m.printf(`<div class="%s">`, class)
	m.stack(blocks)
	m.WriteString("</div>")
}

func (m *markup) block(block ansi.Block) {
	switch block := block.(type) {
	case ansi.Text:
		m.element("<p>", block, "</p>")
	case ansi.Gap:
		m.division("gap", nil)
	case ansi.Heading:
		m.heading(block)
	case ansi.Banner:
		m.banner(block)
	case ansi.Centred:
		m.element(`<p class="centred">`, ansi.Text(block), "</p>")
	case ansi.Item:
		m.item(block)
	case ansi.Fields:
		m.fields(block)
	case ansi.Menu:
		m.menu(block)
	case ansi.Table:
		m.table(block)
	case ansi.Bar:
		m.chart(ansi.Chart{block})
	case ansi.Chart:
		m.chart(block)
	case ansi.Panel:
		m.panel(block)
	case ansi.Beside:
		m.beside(block)
	case ansi.Fit:
		m.division("wide", block.Wide)
		m.division("narrow", block.Narrow)
	case ansi.Linked:
		m.linked(block)
	case *Art:
		m.WriteString(block.markup())
	case ansi.Picture:
		m.pictures([]ansi.Picture{block}, 0)
	case ansi.Animation:
		m.animation(block)
	}
}

func (m *markup) element(open string, text ansi.Text, closing string) {
	m.WriteString(open)
	m.text(text)
	m.WriteString(closing)
}

func (m *markup) text(text ansi.Text) {
	var keys string
	for i, span := range text {
		switch {
		case span.Role == ansi.Plain:
			m.WriteString(escaped(span.Text))
		case isSparkline(span):
			m.sparkline(span.Text)
		case span.Role == ansi.Key:
			// A command with figures in it comes as several spans.
			if keys += span.Text; i+1 == len(text) || text[i+1].Role != ansi.Key {
				m.keys(keys)
				keys = ""
			}
		default:
			m.printf(`<span class="%s">%s</span>`, classOf(span.Role), escaped(span.Text))
		}
	}
}

func (m *markup) heading(heading ansi.Heading) {
	m.WriteString(`<div class="heading">`)
	if heading.Title != "" {
		m.printf("<h2>%s</h2>", escaped(heading.Title))
	}
	if len(heading.Aside) > 0 {
		m.element("<p>", heading.Aside, "</p>")
	}
	m.WriteString("</div>")
}

func (m *markup) fields(fields ansi.Fields) {
	m.WriteString(`<dl class="fields">`)
	for _, field := range fields {
		m.WriteString("<div><dt>")
		m.tappable(m.link(field.Label), ansi.In(ansi.Plain, field.Label))
		m.element("</dt><dd>", field.Value, "</dd></div>")
	}
	m.WriteString("</dl>")
}

func (m *markup) table(table ansi.Table) {
	classes := make([]string, len(table.Columns))
	for x, column := range table.Columns {
		if column.Right {
			classes[x] = "right"
		}
		if column.Optional {
			classes[x] += " optional"
		}
		if classes[x] != "" {
			classes[x] = ` class="` + strings.TrimSpace(classes[x]) + `"`
		}
	}
	m.WriteString(`<div class="table"><table>`)
	if slices.ContainsFunc(table.Columns, func(column ansi.Column) bool { return column.Head != "" }) {
		m.WriteString("<thead><tr>")
		for x, column := range table.Columns {
			m.printf("<th%s>%s</th>", classes[x], escaped(column.Head))
		}
		m.WriteString("</tr></thead>")
	}
	for _, row := range table.Rows {
		m.WriteString("<tr>")
		for x, class := range classes {
			m.printf("<td%s>", class)
			if x < len(row) {
				m.cell(row[x], x == 0)
			}
			m.WriteString("</td>")
		}
		m.WriteString("</tr>")
	}
	m.WriteString("</table></div>")
}

func (m *markup) chart(chart ansi.Chart) {
	m.WriteString(`<dl class="chart">`)
	for _, bar := range chart {
		m.printf("<dt>%s</dt><dd>", escaped(bar.Label))
		m.gauge(bar)
		m.element("</dd><dd>", bar.Note, "</dd>")
	}
	m.WriteString("</dl>")
}

func (m *markup) panel(panel ansi.Panel) {
	m.WriteString(`<div class="panel">`)
	if panel.Title != "" {
		m.printf("<h3>%s</h3>", escaped(panel.Title))
	}
	m.stack(panel.Blocks)
	m.WriteString("</div>")
}

func (m *markup) beside(beside ansi.Beside) {
	tenths := 5
	if beside.LeftWidth > 0 {
		tenths = min(max((10*beside.LeftWidth+Wide/2)/Wide, 2), 8)
	}
	m.printf(`<div class="beside tenths%d">`, tenths)
	m.division("side", beside.Left)
	m.division("side", beside.Right)
	m.WriteString("</div>")
}
