// Package ansi is the vocabulary of a Porthole screen: blocks of text with style
// roles. A block says what a thing is, never how it is sent, so one screen serves
// every character set and width, with colour or without.
//
// Screens are 40 or 80 columns wide and the last column stays empty. Text may use
// the box, block and shade characters of CP437; a terminal that lacks one gets its
// nearest likeness.
package ansi

// Block is one part of a screen. Blocks are shown one below the other.
type Block interface{ block() }

// Gap is an empty line.
type Gap struct{}

// Heading is a rule across the screen, with a title at its left and a remark at its right.
type Heading struct {
	Title string
	Aside Text
}

// Banner is a word or two in large letters, centred. Nine letters fit 40 columns.
type Banner struct {
	Text string
	Role Role
}

// Centred is a paragraph in the middle of the screen.
type Centred Text

// Item is a paragraph that hangs from a mark, such as a bullet.
type Item struct {
	Mark Span
	Text Text
}

// Fields is a set of labelled values, set out in as many columns as fit.
type Fields []Field

// Field is one labelled value.
type Field struct {
	Label string
	Value Text
}

// Menu is a set of keys and what they do, set out in as many columns as fit.
type Menu []Option

// Option is one key of a Menu.
type Option struct {
	Key   string
	Label string
}

// Table is a boxed table with its heads in the top border. Where it is too wide it
// loses its inner lines, then its optional columns, and at last wraps its cells.
type Table struct {
	Columns []Column
	Rows    [][]Text
	Stretch bool // fill the width on offer
}

// Column describes one column of a Table.
type Column struct {
	Head     string
	Right    bool // align to the right, as numbers are
	Optional bool // may be left out for lack of room, the rightmost first
}

// Bar is a gauge. Its note must give the figures, as plain terminals show no gauge.
type Bar struct {
	Label string
	Parts []Part
	Max   int64
	Note  Text
}

// Part is one stretch of a Bar.
type Part struct {
	Amount int64
	Role   Role
}

// Chart is a stack of bars, lined up with each other.
type Chart []Bar

// Panel is a titled box around other blocks.
type Panel struct {
	Title  string
	Blocks []Block
}

// Beside puts two stacks of blocks side by side at 80 columns, and one above the other at 40.
type Beside struct {
	Left, Right []Block
	LeftWidth   int // columns for the left side; 0 means half
}

// Fit holds two versions of one thing, for 80 columns and for fewer. Either may be empty.
type Fit struct {
	Wide, Narrow []Block
}

// Linked is a block with parts that can be tapped. A terminal shows the block alone.
type Linked struct {
	Block Block
	// Lines gives the line that a tap types, by the words that are tapped: a span in the
	// role [Key], a field's label, or a table's first cell, which stands for its row.
	Lines map[string]string
}

func (Text) block()      {}
func (Gap) block()       {}
func (Heading) block()   {}
func (Banner) block()    {}
func (Centred) block()   {}
func (Item) block()      {}
func (Fields) block()    {}
func (Menu) block()      {}
func (Table) block()     {}
func (Bar) block()       {}
func (Chart) block()     {}
func (Panel) block()     {}
func (Beside) block()    {}
func (Fit) block()       {}
func (Linked) block()    {}
func (Picture) block()   {}
func (Animation) block() {}
