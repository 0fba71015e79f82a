package seas

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
	"porthole/internal/render"
)

// Seat 0 lies in Singapore, and Li Yuen serves it. The flags are A, B, I, O, L and K.
var lookalikes = []string{"Ann", "Bob", "Bill", "Old Salt@tidewater", "Old Salt@harbour", "King Kong"}

func TestOrdersAsPeopleTypeThem(t *testing.T) {
	at := midGame(lookalikes...)
	for line, want := range map[string]order{
		"1 run":                         {hongKong, run, 0},
		"RAID Hong Kong":                {hongKong, raid, 0},
		"sail to nagasaki and guard":    {nagasaki, guard, 0},
		"g sh":                          {shanghai, guard, 0},
		"3ra":                           {shanghai, raid, 0},
		"run, hk!":                      {hongKong, run, 0},
		"bank":                          {Port: hongKong},
		"guard":                         {Stance: guard},
		"1 raid hunt bob":               {hongKong, raid, quarryAt(1)},
		"hunt bi, 2 run":                {nagasaki, run, quarryAt(2)},
		"2 hunt b run":                  {nagasaki, run, quarryAt(1)},
		"bill hunt run 3":               {shanghai, run, quarryAt(2)},
		"hunt l":                        {Hunt: quarryAt(4)},
		"hunt old salt@t 1 g":           {hongKong, guard, quarryAt(3)},
		"hunt Old Salt(L)":              {Hunt: quarryAt(4)},
		"hunt king kong":                {Hunt: quarryAt(5)},
		"hunt king kong hong kong raid": {hongKong, raid, quarryAt(5)},
		"hunt nobody":                   {Hunt: nobody},
	} {
		if got, err := at.parse(0, line); got != want || err != nil {
			t.Errorf("%q: got %+v, %v; want %+v", line, got, err, want)
		}
	}
}

func TestARefusalSaysWhatWouldBeRight(t *testing.T) {
	at := midGame(lookalikes...)
	for _, tt := range []struct {
		seat       int
		line, want string
	}{
		{0, "", "Give a port and a stance"},
		{0, "4 run", "You are in Singapore, and cannot stay. Sail for 1, 2 or 3."},
		{0, "1 r", "Is r for run or raid?"},
		{0, "5 run", `"5" is no port or stance`},
		{0, "1 2 run", "One port at a time: Hong Kong or Nagasaki?"},
		{0, "1 run raid", "One stance at a time"},
		{0, "hunt", "Hunt whom? Type hunt b for Bob, hunt i for Bill, hunt o for Old Salt(O), hunt l for Old Salt(L), hunt k for King Kong or hunt nobody."},
		{0, "hunt old salt", "Hunt whom?"},
		{0, "1 run hunt ann", "Hunt whom?"},
		{0, "hunt bob 9 run", `"9" is no port`},
		{1, "1 run hunt bill", "Li Yuen serves only the poorest captain: Ann"},
	} {
		_, err := at.Apply(tt.seat, games.Move{Text: tt.line})
		if _, refused := errors.AsType[*games.Refusal](err); !refused || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%q: got %v, want %q", tt.line, err, tt.want)
		}
	}
}

func TestAnOrderIsBuiltAndChangedAWordAtATime(t *testing.T) {
	at := midGame(friends...)
	for _, step := range []struct {
		line    string
		want    order
		awaited bool
	}{
		{"hunt cy", order{Hunt: quarryAt(2)}, true},
		{"2", order{nagasaki, undecided, quarryAt(2)}, true},
		{"raid", order{nagasaki, raid, quarryAt(2)}, false},
		{"3", order{shanghai, raid, quarryAt(2)}, false},
		{"1 run hunt bob", order{hongKong, run, quarryAt(1)}, false},
	} {
		if at = give(t, at, step.line); at.Orders[0] != step.want || at.Awaits(0) != step.awaited {
			t.Errorf("after %q: got %+v, awaited %t; want %+v", step.line, at.Orders[0], at.Awaits(0), step.want)
		}
	}
}

func TestThePromptOffersEveryOrderWithItsPay(t *testing.T) {
	at := midGame(friends[:2]...)
	at.prices = flatMarket(50)
	at.prices[nagasaki][singapore] = 130
	var got []string
	for _, choice := range at.Prompt(0).Choices {
		got = append(got, choice.Key+": "+choice.Label)
	}
	want := []string{
		"1 run: Hong Kong 50", "1 guard: Hong Kong 25", "1 raid: Hong Kong 25", "2 run: Nagasaki 130", "2 guard: Nagasaki 65", "2 raid: Nagasaki 65",
		"3 run: Shanghai 50", "3 guard: Shanghai 25", "3 raid: Shanghai 25", "hunt b: Bob", "hunt q: Quill", "hunt v: Vasco",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzOrder(f *testing.F) {
	for _, line := range []string{"1 run", "raid hong kong hunt old salt", "hunt", "bob hunt 2g", "hunt 鄭"} {
		f.Add(line, "Bob", "Bob@board")
	}
	f.Add("hunt you", "you", "Quill(Q)")
	f.Fuzz(func(t *testing.T, line, one, other string) {
		at := midGame("Ann", one, other)
		for seat, c := range at.crew {
			alike := func(d captain) bool { return d.flag == c.flag || strings.EqualFold(d.short, c.short) }
			if shown := (render.Screen{Charset: render.UTF8}).Row(at.crew.called(seat, games.Onlooker)); shown.Width() > nameWidth || slices.ContainsFunc(at.crew[:seat], alike) {
				t.Fatalf("a name is too wide, or like another: %q", at.crew)
			}
			if said, err := at.parse(0, "hunt "+c.flag); seat > 0 && said != (order{Hunt: quarryAt(seat)}) {
				t.Fatalf("the flag of seat %d gave %+v, %v", seat, said, err)
			}
		}
		outcome, err := at.Apply(0, games.Move{Text: line})
		if _, refused := errors.AsType[*games.Refusal](err); refused {
			return
		} else if err != nil || !outcome.Next.(*table).validOrders() {
			t.Fatalf("%q gave %+v, %v", line, outcome.Next, err)
		}
		gametest.Text(append(outcome.Blocks, outcome.Next.Deadline().Reveal(0)...)...)
	})
}
