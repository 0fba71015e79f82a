package web

import (
	"reflect"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/render"
)

// piece is some blocks that were shown together.
type piece struct {
	blocks       []ansi.Block
	poster, view bool
}

// view is how a game stands. The page has one, which each move replaces.
type view struct {
	Glance string `json:"glance"` // the heading and the figures, which never scroll away
	Body   string `json:"body"`
}

// drawing is all that a question puts on the page.
type drawing struct {
	turn   string
	view   view
	prompt *prompt
}

// draw lays out a question and what leads up to it, so that nothing is on the page twice.
func draw(pieces []piece, question console.Question) (d drawing) {
	a := answersTo(question)
	var glance, body, told []ansi.Block
	if question.View != nil {
		glance, body = splitView(question.View())
	}
	page := render.Page{Choose: a.choose}
	var turn strings.Builder
	for _, p := range pieces {
		switch {
		case p.poster:
			turn.WriteString(`<div class="poster">` + browser.HTML(p.blocks...) + "</div>")
		case !p.view || question.View == nil:
			blocks := sift(p.blocks, func(block ansi.Block) ansi.Block {
				if holds(glance, block) {
					return nil
				}
				a.follow(block)
				return a.withoutOffered(block)
			})
			turn.WriteString(page.HTML(blocks...))
			told = append(told, blocks...)
		}
	}
	if slices.ContainsFunc(pieces, func(p piece) bool { return p.poster }) || slices.ContainsFunc(told, func(block ansi.Block) bool { return !is[ansi.Gap](block) }) {
		d.turn = turn.String()
	}
	d.view = view{page.HTML(glance...), page.HTML(a.untold(body, told)...)}
	if question.View == nil {
		// A list that has just been shown is its own buttons.
		listed := a.listed(told)
		a.taps = slices.DeleteFunc(slices.Clone(a.taps), func(tap games.Tap) bool { return tap.Line != "" && slices.Contains(listed, tap.Line) })
	}
	d.prompt = a.prompt(question)
	return d
}

// listed gives the answers that are rows or items of some blocks, at every width.
func (a answers) listed(blocks []ansi.Block) (lines []string) {
	noting := render.Page{Choose: func(option ansi.Option) string {
		lines = append(lines, a.choose(option))
		return ""
	}}
	for _, block := range blocks {
		switch block := block.(type) {
		case ansi.Fit:
			wide := a.listed(block.Wide)
			lines = append(lines, slices.DeleteFunc(a.listed(block.Narrow), func(line string) bool { return !slices.Contains(wide, line) })...)
		case ansi.Table, ansi.Item:
			noting.HTML(block)
		}
	}
	return lines
}

// follow puts the taps in the order of a menu that they stand in for, with those that it lacks last.
func (a answers) follow(block ansi.Block) {
	menu, ok := block.(ansi.Menu)
	if !ok || a.own {
		return
	}
	place := func(tap games.Tap) int {
		if at := slices.IndexFunc(menu, func(option ansi.Option) bool { return option.Key == tap.Line }); at >= 0 {
			return at
		}
		return len(menu)
	}
	slices.SortStableFunc(a.taps, func(x, y games.Tap) int { return place(x) - place(y) })
}

// withoutOffered takes from a menu what is under the question.
func (a answers) withoutOffered(block ansi.Block) ansi.Block {
	menu, ok := block.(ansi.Menu)
	if !ok {
		return block
	}
	if menu = slices.DeleteFunc(slices.Clone(menu), a.offers); len(menu) == 0 {
		return nil
	}
	return menu
}

// untold takes from a view what the turn has just shown, and the menus that taps stand in for.
func (a answers) untold(body, told []ansi.Block) []ansi.Block {
	var animated bool
	sift(told, func(block ansi.Block) ansi.Block {
		animated = animated || is[ansi.Animation](block)
		return block
	})
	return sift(body, func(block ansi.Block) ansi.Block {
		if holds(told, block) || animated && is[ansi.Picture](block) || a.own && listsKeys(block) {
			return nil
		}
		return a.withoutOffered(block)
	})
}

// listsKeys reports whether a block is a menu, or a line of nothing but things to type.
func listsKeys(block ansi.Block) bool {
	text, isText := block.(ansi.Text)
	return is[ansi.Menu](block) || isText && !slices.ContainsFunc(text, func(span ansi.Span) bool { return span.Role != ansi.Key })
}

func is[T ansi.Block](block ansi.Block) bool {
	_, ok := block.(T)
	return ok
}

func holds(blocks []ansi.Block, block ansi.Block) bool {
	return !is[ansi.Gap](block) && slices.ContainsFunc(blocks, func(other ansi.Block) bool { return reflect.DeepEqual(other, block) })
}

// splitView takes out a view's first heading and its first run of fields.
func splitView(blocks []ansi.Block) (glance, body []ansi.Block) {
	if len(blocks) == 1 {
		switch whole := blocks[0].(type) {
		case ansi.Linked:
			glance, body = splitView([]ansi.Block{whole.Block})
			for i := range body {
				body[i] = ansi.Linked{Block: body[i], Lines: whole.Lines}
			}
			return glance, body
		case ansi.Fit:
			wideGlance, wide := splitView(whole.Wide)
			narrowGlance, narrow := splitView(whole.Narrow)
			return []ansi.Block{ansi.Fit{Wide: wideGlance, Narrow: narrowGlance}}, []ansi.Block{ansi.Fit{Wide: wide, Narrow: narrow}}
		}
	}
	var headed, counted, inFields bool
	body = sift(blocks, func(block ansi.Block) ansi.Block {
		if holds(glance, block) { // at the other width
			return nil
		}
		switch inFields = is[ansi.Fields](block) && (inFields || !counted); {
		case inFields:
			counted = true
		case is[ansi.Heading](block) && !headed:
			headed = true
		default:
			return block
		}
		glance = append(glance, block)
		return nil
	})
	return glance, body
}

// sift copies blocks, with each put through an edit, which gives nil to leave it out. A panel counts as one block.
func sift(blocks []ansi.Block, edit func(ansi.Block) ansi.Block) (kept []ansi.Block) {
	for _, block := range blocks {
		switch whole := block.(type) {
		case ansi.Linked:
			for _, inner := range sift([]ansi.Block{whole.Block}, edit) {
				kept = append(kept, ansi.Linked{Block: inner, Lines: whole.Lines})
			}
		case ansi.Fit:
			kept = append(kept, ansi.Fit{Wide: sift(whole.Wide, edit), Narrow: sift(whole.Narrow, edit)})
		case ansi.Beside:
			if whole.Left, whole.Right = sift(whole.Left, edit), sift(whole.Right, edit); len(whole.Left) == 0 {
				kept = append(kept, whole.Right...)
			} else {
				kept = append(kept, whole)
			}
		default:
			if block = edit(block); block != nil {
				kept = append(kept, block)
			}
		}
	}
	return kept
}
