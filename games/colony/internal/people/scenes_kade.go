package people

import (
	"porthole/games/colony/internal/rules"
)

var kadeScenes = []Scene{
	{
		ID: "rise", Who: Kade, From: 2, To: 12,
		Says: "Six hundred metres down, and the canteen has put up the price of tea. I can explain that to them, Governor, or you can.",
		Answers: []Answer{
			{"Raise their pay", Effect{Monthly: -4, Morale: 8, Regard: 1}, `"They won't thank you," says Kade. "But they'll stop drawing you."`},
			{"Free tea for a month", Effect{Head: -5, Morale: 3}, "It is terrible tea. They drink it at you."},
			{"Let her explain", Effect{Morale: -3, Regard: -1}, "She explains it very clearly, with your name in every sentence."},
		},
	},
	{
		ID: "rise-again", Who: Kade, From: 8, To: 20, After: "rise", Given: 1,
		Says: "You paid up once without a fight. The lads have discussed it, and they'd like to see if it was a fluke.",
		Answers: []Answer{
			{"It was no fluke", Effect{Monthly: -3, Morale: 10, Regard: 1}, "Kade looks almost let down. She had brought a banner."},
			{"It was a fluke", Effect{Morale: -8, Regard: -1}, `"Thought so," she says, and collects on a bet.`},
		},
	},
	{
		ID: "tea-war", Who: Kade, From: 6, To: 18, After: "rise", Given: 3,
		Says: "You remember the tea. So do they. There's a motion to down tools, and I'm the one who counts the hands.",
		Answers: []Answer{
			{"Pay the back tea", Effect{Head: -35, Regard: 2, Morale: 5}, "The motion fails by one hand. It is Kade's."},
			{"Let her count", Effect{Mood: rules.Strike, Head: 30}, "Carried. You save a month's wages and lose most of a month."},
		},
	},
	{
		ID: "cousins", Who: Kade, From: 2, To: 14,
		Says: "There's a barge in orbit full of my cousins. Their last colony was repossessed. They work hard and eat harder.",
		Answers: []Answer{
			{"Land them all", Effect{People: 16, Head: -22, Regard: 1}, "All of them are called Kade. Payroll asks for a transfer."},
			{"Wave them on", Effect{Regard: -1, Morale: 2}, "The barge goes by slowly, with a face at every window."},
		},
	},
	{
		ID: "wedding", Who: Kade, From: 8, To: 22, After: "cousins", Given: 1,
		Says: "One of the cousins is marrying one of the other cousins. Distant, she says. The whole dome's invited and you're paying.",
		Answers: []Answer{
			{"Open the bar", Effect{Head: -14, Morale: 12, Regard: 1}, "You are sick in an airlock, and much respected for it."},
			{"Send a toast rack", Effect{Morale: -2}, "There is no toast on the planet. It is used for filing."},
		},
	},
	{
		ID: "shaft", Who: Kade, From: 4, To: 18,
		Says: "Number Two shaft is making a noise. Shafts shouldn't. I can shore it, shut it, or send them down with earplugs.",
		Answers: []Answer{
			{"Shore it up", Effect{Share: -25, Regard: 1}, "The noise stops. Some of the older men say they miss it."},
			{"Shut it", Effect{Mines: -1, Morale: 4, Regard: 1}, "Kade welds the gate herself, and keeps the key to a welded gate."},
			{"Earplugs", Effect{Regard: -1, Morale: -3}, "Output is steady. Nobody can hear the complaints."},
		},
	},
	{
		ID: "cave-in", Who: Kade, From: 6, To: 22, After: "shaft", Given: 3,
		Says: "Number Two came down at shift change. Nobody dead, by about a yard. They'd like to know what you were going to say at the funeral.",
		Answers: []Answer{
			{"Pay, and apologise", Effect{Share: -25, Regard: 2}, "You say sorry on the loudspeaker. It is played back at parties."},
			{"Blame the geology", Effect{Mines: -1, Morale: -6, Regard: -1}, "The geology declines to comment."},
		},
	},
	{
		ID: "double", Who: Kade, From: 6, To: 22,
		Says: "They'll work a double shift. I didn't say they'd like it, and I didn't say it would be free.",
		Answers: []Answer{
			{"Work it", Effect{Mood: rules.Seam, Morale: -4, Head: -4}, "The hoists run all night. So does the language."},
			{"Give them Sunday off", Effect{Morale: 4, Regard: 1}, "The planet has no Sunday. Kade picks one."},
		},
	},
	{
		ID: "coop", Who: Kade, From: 8, To: 20,
		Says: "We've had a whip-round. The Guild wants to buy one of your fabricators and run it without a boss, to see if anyone notices.",
		Answers: []Answer{
			{"Sell it to them", Effect{Fabricators: -1, Cash: 6500, Regard: 1}, "They hold a meeting to elect someone who is not the boss."},
			{"Not for sale", Effect{Regard: -1}, `"That's what the last owner said," says Kade. "Lovely funeral."`},
		},
	},
	{
		ID: "coop-back", Who: Kade, From: 12, To: 22, After: "coop", Given: 1,
		Says: "The co-operative has met forty times and made one spoon. We'd like to be exploited again, please.",
		Answers: []Answer{
			{"Buy it back", Effect{Fabricators: 1, Cash: -5500, Regard: 1}, "They give you the spoon."},
			{"Charge them rent", Effect{Monthly: 3, Morale: -2}, "The forty-first meeting condemns you, and the spoon."},
		},
	},
	{
		ID: "statue", Who: Kade, From: 16, To: 22,
		Says: "There's a plinth in the square with nobody on it. It can be you, or the Unknown Miner. I know his name, but that's the style.",
		Answers: []Answer{
			{"The miner", Effect{Head: -8, Morale: 10, Regard: 1}, "His name was Dennis. They leave him sandwiches."},
			{"Sell the plinth", Effect{Cash: 1200, Regard: -1}, "It now holds a very large advertisement for Brassworks."},
		},
	},
}
