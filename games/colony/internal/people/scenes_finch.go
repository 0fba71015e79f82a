package people

import (
	"porthole/games/colony/internal/sector"
)

var finchScenes = []Scene{
	{
		ID: "crates", Who: Finch, From: 2, To: 14,
		Says: "A fabricator, Governor, still in the crate. It fell off a freighter. In orbit, so it fell for quite some time.",
		Answers: []Answer{
			{"Buy it", Effect{Cash: -3200, Fabricators: 1, Regard: 1, Others: others{Quill: -1}}, "It works well. The serial number has been removed with some tenderness."},
			{"Report him", Effect{Cash: 400, Regard: -1, Others: others{Quill: 1}}, "Finch pays the fine in notes that are still slightly warm."},
		},
	},
	{
		ID: "owner", Who: Finch, From: 6, To: 20, After: "crates", Given: 1,
		Says: "Small thing. That fabricator had a previous owner, and it's Brassworks, and they've been counting.",
		Answers: []Answer{
			{"Pay them off", Effect{Cash: -1800}, "Brassworks sends a receipt, and a receipt for the receipt."},
			{"Let them come", Effect{Provokes: sector.Avenger, Regard: 1}, `"That's the spirit," says Finch, from further away.`},
		},
	},
	{
		ID: "shed", Who: Finch, From: 2, To: 16,
		Says: "I need a corner of your store for a few boxes. They don't tick. Well, not all of them.",
		Answers: []Answer{
			{"Ask no questions", Effect{Monthly: 4, Regard: 1, Others: others{Quill: -1}}, "The rent comes in an envelope marked Not Rent."},
			{"Ask one question", Effect{Regard: -1, Others: others{Quill: 1}}, "Finch looks at you as if you had coughed on him."},
		},
	},
	{
		ID: "boxes", Who: Finch, From: 8, To: 22, After: "shed", Given: 1,
		Says: "You'll laugh. You know the boxes? They've hatched.",
		Answers: []Answer{
			{"Hire a man with a net", Effect{Share: -20, Regard: 1}, "He gets all but one. You hear it sometimes, in the ducts."},
			{"Seal the store and wait", Effect{Goods: -15}, "They eat what they like and die of it. Finch asks for the skins."},
		},
	},
	{
		ID: "gin", Who: Finch, From: 4, To: 20,
		Says: "Two hundred cases of Martian gin, labelled as coolant. It is also a very fair coolant.",
		Answers: []Answer{
			{"Issue it to the crews", Effect{Head: -14, Morale: 10, Regard: 1}, "Morale soars. The reactor has never run so cool."},
			{"Pour it away", Effect{Regard: -1, Others: others{Kade: -1, Quill: 1}, Cash: 500}, "The drain is now the cleanest thing on the planet. There is a reward."},
		},
	},
	{
		ID: "route", Who: Finch, From: 6, To: 20,
		Says: "Old Tench pays well for convoy timetables. Yours, say. You'd know he was coming, and he wouldn't know you knew. I'd know everything.",
		Answers: []Answer{
			{"Sell the timetable", Effect{Share: 8, Provokes: sector.Pirate, Regard: 1}, `"He's bringing everyone," says Finch. "Wear something armoured."`},
			{"Keep it", Effect{Morale: 2}, `"Quite right," says Finch, putting away a copy.`},
		},
	},
	{
		ID: "hull", Who: Finch, From: 6, To: 16,
		Says: "One warship, one careful owner, who is careful because he is in prison. The guns are listed as plumbing.",
		Answers: []Answer{
			{"Buy her", Effect{Cash: -7500, Ships: 1, Regard: 1}, "She is called the Plausible. She pulls a little to the left."},
			{"Too warm for me", Effect{}, "Finch sells her to a school."},
		},
	},
	{
		ID: "parole", Who: Finch, From: 10, To: 22, After: "hull", Given: 1,
		Says: "The careful owner is out. He's been asking after his ship, and he's asked Old Tench to help him ask.",
		Answers: []Answer{
			{"Buy his silence", Effect{Share: -20}, "He takes the money and opens a tea shop."},
			{"She stays with me", Effect{Provokes: sector.Pirate, Regard: 1}, "You have her repainted, which fools nobody."},
		},
	},
	{
		ID: "hide", Who: Finch, From: 8, To: 20,
		Says: "If anyone asks, I've been here since Tuesday, I'm your nephew, and I'm in the wardrobe.",
		Answers: []Answer{
			{"Hello, nephew", Effect{Regard: 2, Others: others{Quill: -2}}, "Quill searches the room and wishes the wardrobe good evening."},
			{"Open the wardrobe", Effect{Cash: 1500, Regard: -2, Others: others{Quill: 1}}, `"Uncle," says Finch, "how could you?" He is out by Friday.`},
		},
	},
	{
		ID: "nephew", Who: Finch, From: 12, To: 22, After: "hide", Given: 1,
		Says: "Family is family, Uncle. I've come into a moon's worth of pumps. Take them, or take your cut, but don't take them apart.",
		Answers: []Answer{
			{"The pumps", Effect{Moon: 20}, "They are stamped Property of Vega Combine, on the inside."},
			{"My cut", Effect{Share: 18}, "It comes in a cake."},
		},
	},
	{
		ID: "clearance", Who: Finch, From: 16, To: 22,
		Says: "I have a buyer for whatever's in your store. He doesn't want to know what it is. He finds it spoils things.",
		Answers: []Answer{
			{"Sell him a third", Effect{Goods: -33, Share: 65, Regard: 1}, "It leaves at night, labelled as gin."},
			{"Not this time", Effect{}, `"He'll be so relieved," says Finch.`},
		},
	},
}
