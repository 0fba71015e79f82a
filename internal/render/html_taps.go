package render

import (
	"cmp"
	"slices"
	"strings"

	"porthole/ansi"
)

func (m *markup) linked(block ansi.Linked) {
	m.links = append(m.links, block.Lines)
	m.block(block.Block)
	m.links = m.links[:len(m.links)-1]
}

// link gives the line that some words stand for, if any.
func (m *markup) link(words string) string {
	for _, lines := range slices.Backward(m.links) {
		if line := lines[strings.TrimSpace(words)]; line != "" && m.Choose != nil {
			return line
		}
	}
	return ""
}

func (m *markup) chosen(option ansi.Option) string {
	if m.Choose == nil {
		return ""
	}
	return m.Choose(option)
}

// item writes one. If it hangs from a key that can be tapped, its whole text is the button.
func (m *markup) item(item ansi.Item) {
	var line string
	if key := strings.TrimSpace(item.Mark.Text); item.Mark.Role == ansi.Key {
		line = cmp.Or(m.link(key), m.chosen(ansi.Option{Key: key, Label: item.Text.String()}))
	}
	m.printf(`<p class="item"><span>%s</span> <span>`, Page{}.Inline(ansi.Text{item.Mark}))
	m.tappable(line, item.Text)
	m.WriteString("</span></p>")
}

// tappable makes a text a button that types a line, if there is one.
func (m *markup) tappable(line string, text ansi.Text) {
	if line == "" {
		m.text(text)
		return
	}
	// A button cannot hold another.
	links := m.links
	m.links = nil
	m.element(`<button type="button" data-line="`+escaped(line)+`">`, text, "</button>")
	m.links = links
}

// keys writes things to type. Two spaces part one from the next.
func (m *markup) keys(text string) {
	for i, words := range strings.Split(text, "  ") {
		if i > 0 {
			m.WriteString("  ")
		}
		if line := m.link(words); line != "" {
			m.tappable(line, ansi.In(ansi.Key, words))
		} else {
			m.printf(`<span class="key">%s</span>`, escaped(words))
		}
	}
}

func (m *markup) menu(menu ansi.Menu) {
	m.WriteString(`<div class="menu">`)
	for _, option := range menu {
		m.WriteString("<p>")
		m.tappable(cmp.Or(m.link(option.Key), m.chosen(option)), ansi.Text{{Text: option.Key, Role: ansi.Key}, {Text: " " + option.Label}})
		m.WriteString("</p>")
	}
	m.WriteString("</div>")
}

// cell writes one of a table's. The first of a row can be tapped, and stands for the row.
func (m *markup) cell(text ansi.Text, first bool) {
	if !first || len(text) == 0 {
		m.text(text)
		return
	}
	line := m.link(text.String())
	if line == "" && text[0].Role == ansi.Key {
		// A key either comes before its label, or is the label's first letter.
		label := strings.TrimPrefix(text.String(), strings.TrimSpace(text[0].Text)+" ")
		line = m.chosen(ansi.Option{Key: strings.TrimSpace(text[0].Text), Label: strings.TrimSpace(label)})
	}
	m.tappable(line, text)
}
