package people

import (
	"porthole/games/colony/internal/rules"
)

var anandScenes = []Scene{
	{
		ID: "drill", Who: Anand, From: 2, To: 14,
		Says: "Good news! I have a drill that goes through anything. The bad news is that I put it down.",
		Answers: []Answer{
			{"Follow it with buckets", Effect{Mood: rules.Seam, Morale: -3, Regard: 1}, "It is an excellent shaft, and it is still getting longer."},
			{"Fence off the hole", Effect{Morale: 2, Regard: -1}, "Anand drops a pebble in, and is still listening."},
		},
	},
	{
		ID: "far-side", Who: Anand, From: 6, To: 20, After: "drill", Given: 1,
		Says: "You remember my drill? It has come out of the other side! There's a mine there now, if we can afford the walk.",
		Answers: []Answer{
			{"Open it up", Effect{Mines: 1, Cash: -1500, Regard: 1}, "The commute is brutal, but it is downhill half the way."},
			{"Sell the drill", Effect{Cash: 1200, Regard: -1}, "Brassworks buys it, and puts it down."},
		},
	},
	{
		ID: "lab", Who: Anand, From: 2, To: 12,
		Says: "I need a laboratory. At present I do the dangerous work in the canteen, and people keep eating it.",
		Answers: []Answer{
			{"Build one", Effect{Cash: -1700, Regard: 2}, "It is sited a mile from the dome, at the dome's request."},
			{"Label things better", Effect{Regard: -1, Morale: -1}, "The label says Not Soup. It is taken as a challenge."},
		},
	},
	{
		ID: "result", Who: Anand, From: 8, To: 22, After: "lab", Given: 1,
		Says: "The laboratory has produced a result! Also a crater, but mainly a result. I can apply it to a moon, or to the patent office.",
		Answers: []Answer{
			{"Try it on a moon", Effect{Moon: 25}, "The moon yields more, and hums."},
			{"Patent it", Effect{Share: 25}, "It sells widely as a dessert topping."},
		},
	},
	{
		ID: "not-soup", Who: Anand, From: 6, To: 20, After: "lab", Given: 2,
		Says: "Someone has eaten the Not Soup. He is quite well. In fact there are now several of him.",
		Answers: []Answer{
			{"Hire them all", Effect{People: 10, Morale: -4, Regard: 1}, "They are good workers, but they all want the same day off."},
			{"Sell the recipe", Effect{Share: 15, Regard: -1}, "The Navy buys it, and asks no questions, in unison."},
		},
	},
	{
		ID: "copy", Who: Anand, From: 6, To: 18,
		Says: "I have taught a fabricator to make a fabricator! It only needs some of everything, and it has promised to stop at one.",
		Answers: []Answer{
			{"Let it", Effect{Goods: -20, Fabricators: 1, Regard: 1}, "It stops at one. It looks at you as it does so."},
			{"Unplug it", Effect{Regard: -1}, "It had already been unplugged."},
		},
	},
	{
		ID: "union", Who: Anand, From: 10, To: 22, After: "copy", Given: 1,
		Says: "The new fabricator has joined the Guild. I didn't teach it that. It wants Sundays, and to be called Maureen.",
		Answers: []Answer{
			{"Welcome, Maureen", Effect{Monthly: -2, Morale: 5, Others: others{Kade: 2}}, "Maureen is elected treasurer."},
			{"Wipe her", Effect{Fabricators: -1, Cash: 3500, Others: others{Kade: -1}}, "The parts fetch a good price. The other machines say nothing, pointedly."},
		},
	},
	{
		ID: "air", Who: Anand, From: 4, To: 20,
		Says: "If I add a little more oxygen to the air, everyone will be much happier. There is one drawback, but only near sparks.",
		Answers: []Answer{
			{"Turn it up", Effect{Morale: 12, Goods: -8, Regard: 1}, "Everyone feels marvellous, even during the fire."},
			{"Leave the air alone", Effect{}, `"That's what they said about the gravity," says Anand.`},
		},
	},
	{
		ID: "life", Who: Anand, From: 8, To: 20,
		Says: "There is life on your best moon! It is a sort of slime. It's no cleverer than a banker, but it is right where we dig.",
		Answers: []Answer{
			{"Make it a reserve", Effect{Moon: -20, Regard: 2, Others: others{Quill: 1}}, "The slime shows no gratitude. Anand says that this is very advanced."},
			{"Dig", Effect{Moon: 10, Regard: -1}, "It turns out to be a first-rate lubricant."},
		},
	},
	{
		ID: "slime", Who: Anand, From: 12, To: 22, After: "life", Given: 1,
		Says: "The slime has written to us! It has been watching our mining, and has some notes. It would also like a small salary.",
		Answers: []Answer{
			{"Hire the slime", Effect{Moon: 40, Monthly: -4}, "It is the best manager that you have ever had."},
			{"Sell the film rights", Effect{Share: 15}, "In the film it is played by a taller slime."},
		},
	},
	{
		ID: "reactor", Who: Anand, From: 14, To: 22,
		Says: "The reactor is fine. I only mention it because you may hear otherwise from the reactor.",
		Answers: []Answer{
			{"Overhaul it", Effect{Share: -6, Regard: 1}, "Anand has four bolts left over, and gives you one."},
			{"Move the bunks", Effect{People: -7, Morale: -4}, "Some colonists go home. They are easy to see off, in the dark."},
		},
	},
}
