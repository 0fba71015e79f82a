package render_test

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"porthole/ansi"
	"porthole/internal/render"
)

// outline lists the names of the elements and attributes in markup, which must be well formed.
func outline(t rapid.TB, markup string) (names []string) {
	t.Helper()
	decoder := xml.NewDecoder(strings.NewReader(markup))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return names
		} else if err != nil {
			t.Fatalf("%v in %s", err, markup)
		}
		if element, ok := token.(xml.StartElement); ok {
			names = append(names, element.Name.Local)
			for _, attribute := range element.Attr {
				names = append(names, attribute.Name.Local)
			}
		}
	}
}

func TestTextNeverBecomesMarkup(t *testing.T) {
	everywhere := func(words string) string {
		return render.Page{Choose: func(option ansi.Option) string { return option.Key }}.HTML(append(sampler(words),
			ansi.Linked{Block: ansi.Say("{key:go}"), Lines: map[string]string{"go": words}},
			ansi.Menu{{Key: words}}, ansi.Banner{Text: "?" + words}, ansi.Fields{{Label: words}}, ansi.Bar{Label: words}, ansi.In(ansi.Trend, words),
			ansi.Picture{Rows: []ansi.Text{ansi.In(ansi.Plain, words)}, Alt: words},
			ansi.Table{Columns: []ansi.Column{{Head: words}}, Rows: [][]ansi.Text{{ansi.In(ansi.Key, words)}}})...)
	}
	want := outline(t, everywhere("x"))
	rapid.Check(t, func(t *rapid.T) {
		words := "x" + rapid.StringMatching(`(<script>|</p>|" onclick="|a b|[a-z&'<>%\x00\x1b\x{202e}界])*`).Draw(t, "words")
		markup := everywhere(words)
		if got := outline(t, markup); !slices.Equal(got, want) {
			t.Fatalf("the markup changed shape: %s", markup)
		}
		if strings.Contains(markup, "\u202e") {
			t.Fatalf("text can turn the page around: %q", markup)
		}
	})
}

func TestBlocksAsMarkup(t *testing.T) {
	drip := ansi.Animation{Frames: 3, Pace: 80 * time.Millisecond, Frame: func(number int) ansi.Picture {
		return ansi.Picture{Pixels: []string{"W", []string{"b", "b", "r"}[number]}}
	}}
	live := render.Page{Choose: func(option ansi.Option) string { return option.Key + "/" + option.Label }}
	linked := func(block ansi.Block) ansi.Block {
		return ansi.Linked{Block: block, Lines: map[string]string{"sell 5 iron": "no sell 5 iron", "7": "take 7"}}
	}
	row := func(cell ansi.Text) ansi.Block {
		return ansi.Table{Columns: []ansi.Column{{}}, Rows: [][]ansi.Text{{cell}}}
	}
	for _, tt := range []struct {
		name  string
		page  render.Page
		block ansi.Block
		want  string
	}{
		{"a role is a class", render.Page{}, ansi.Say("Pay {money:$5} & go"), `<p>Pay <span class="money">$5</span> &amp; go</p>`},
		{"a linked command is tapped whole, and no other is", live, linked(ansi.Say("{key:buy all  sell %d iron}", 5)),
			`<span class="key">buy all</span>  <button type="button" data-line="no sell 5 iron"><span class="key">sell 5 iron</span></button>`},
		{"a linked row", live, linked(row(ansi.Say("{key:7}"))), `<td><button type="button" data-line="take 7"><span class="key">7</span></button></td>`},
		{"a linked field", live, linked(ansi.Fields{{Label: "7"}}), `<dt><button type="button" data-line="take 7">7</button></dt>`},
		{"a page that takes no answers has no links", render.Page{}, linked(ansi.Fields{{Label: "7"}}), `<dt>7</dt>`},
		{"a row that begins with a key", live, row(ansi.Say("{key:6} Rice")), `data-line="6/Rice"><span class="key">6</span> Rice</button>`},
		{"an item that hangs from a key", live, ansi.Item{Mark: ansi.Span{Text: "6", Role: ansi.Key}, Text: ansi.Say("Rice")}, `data-line="6/Rice">Rice</button>`},
		{"a key within a word leaves it whole", live, row(ansi.Say("{key:O}pium")), `data-line="O/Opium"><span class="key">O</span>pium</button>`},
		{"pixels of one colour join, and lines touch", render.Page{}, ansi.Picture{Pixels: []string{"RR.R", "R"}}, `d="M0 0h12v6h-12zM18 0h6v6h-6z"/><path class="c9" d="M0 6h6v6h-6z"`},
		{"letters keep their columns around blocks", render.Page{}, ansi.Picture{Rows: []ansi.Text{ansi.Say("█ a b")}}, `d="M0 0h6v12h-6z"/><text class="plain" x="12" y="9" textLength="18">a b</text>`},
		{"a picture can be read aloud", render.Page{}, ansi.Picture{Pixels: []string{"W"}, Alt: "A gull."}, `role="img" aria-label="A gull."`},
		{"a gauge is in proportion", render.Page{}, ansi.Bar{Parts: []ansi.Part{{Amount: 1, Role: ansi.Gain}}, Max: 4}, `d="M0 0h25v1h-25z"`},
		{"a sparkline says where it went", render.Page{}, ansi.Spark([]int64{1, 9}), `aria-label="up"`},
		{"words in a sparkline's colour stay words", render.Page{}, ansi.In(ansi.Trend, "Robots"), `<span class="trend">Robots</span>`},
		{"an animation sends a line only when it changes", render.Page{}, drip, `data-frames="3" data-pace="80" aria-hidden="true"><path class="c15" d="M0 0h6v6h-6z"/>` +
			`<g data-from="0" data-until="2" class="unseen"><path class="c4" d="M0 6h6v6h-6z"/></g><g data-from="2" data-until="3"><path class="c1"`},
		{"a still page has the last frame alone", render.Page{Still: true}, drip, `d="M0 0h6v6h-6z"/><path class="c1" d="M0 6h6v6h-6z"/></svg>`},
	} {
		if got := tt.page.HTML(tt.block); !strings.Contains(got, tt.want) {
			t.Errorf("%s: got %s, want it to hold %s", tt.name, got, tt.want)
		}
	}
}

func TestPlainScreensKeepWordsInASparklinesColour(t *testing.T) {
	if got := (render.Screen{Plain: true}).Text(ansi.Say("{trend:Robots} %s", ansi.Spark([]int64{2, 1}))); got != "Robots down\n" {
		t.Errorf("got %q, want the name and then the trend", got)
	}
}

func BenchmarkMarkupBesideANSI(b *testing.B) {
	blocks := sampler("Café Noir")
	b.Run("html", func(b *testing.B) {
		for b.Loop() {
			render.Page{}.HTML(blocks...)
		}
	})
	b.Run("ansi", func(b *testing.B) {
		for b.Loop() {
			render.Screen{Charset: render.UTF8, Colour: true, Width: render.Wide}.Bytes(blocks...)
		}
	})
}
