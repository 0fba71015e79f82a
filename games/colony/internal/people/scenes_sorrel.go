package people

import (
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

var sorrelScenes = []Scene{
	{
		ID: "arrival", Who: Sorrel, From: 14, To: 22,
		Says: "Sorrel. The Ark. Forty thousand asleep, three hundred years to go, and the quartermaster packed for two. I'll be buying. I'd like a berth.",
		Answers: []Answer{
			{"Refit him, free", Effect{Share: -45, Regard: 2}, `"Hm," says Sorrel. His crew say that they have never seen him so moved.`},
			{"The usual dues", Effect{Share: 10}, "He counts it out in coins older than your planet's name."},
			{"All he can bear", Effect{Share: 55, Regard: -2}, "He pays. He looks at you for a while, so as to have it right."},
		},
	},
	{
		ID: "wakers", Who: Sorrel, From: 16, To: 22,
		Says: "Some of mine woke early. Can't refreeze them. They were promised a green world, and I've told them this is it.",
		Answers: []Answer{
			{"Take them in", Effect{People: 8, Morale: -5, Regard: 1}, "They ask when the green starts. You say spring."},
			{"There's no room", Effect{Regard: -1}, "They will be very old when they arrive, and will mention you."},
		},
	},
	{
		ID: "berths", Who: Sorrel, From: 16, To: 22,
		Says: "I've empty bunks. Some of yours have asked. I pay a bounty, and I don't bring them back.",
		Answers: []Answer{
			{"Let them go", Effect{People: -14, Head: 3}, "They leave their boots in a row by the airlock."},
			{"Forbid it", Effect{Morale: -2}, "At night they go up on the dome and look at it."},
		},
	},
	{
		ID: "letter", Who: Sorrel, From: 18, To: 22, After: "berths", Given: 1,
		Says: "One of yours left a letter before we froze her. It's for you. It says there's a seam behind the pump room, and you were all right.",
		Answers: []Answer{
			{"Read it to the dome", Effect{Morale: 10, Regard: 1}, "Nobody looks at anybody. Then they go back to work."},
			{"Dig behind the pump room", Effect{Mood: rules.Seam}, "She was right about the seam."},
		},
	},
	{
		ID: "pirate", Who: Sorrel, From: 16, To: 22,
		Says: "A man called Tench offered to insure me against a man called Tench. I said you'd have a view.",
		Answers: []Answer{
			{"Tell Tench to try me", Effect{Provokes: sector.Pirate, Regard: 2}, `"Told him," says Sorrel. "He's on his way."`},
			{"Pay the man, Captain", Effect{Regard: -1, Others: others{Finch: 1}}, "He pays. It comes out of the sleepers' blankets."},
		},
	},
	{
		ID: "launch", Who: Sorrel, From: 16, To: 20,
		Says: "I've a launch I can't take. Too heavy. She's armed, she's paid for, and my wife named her. I'd want her looked after.",
		Answers: []Answer{
			{"Buy her", Effect{Cash: -12_000, Ships: 1, Regard: 1}, "She is called the Mind How You Go."},
			{"I couldn't", Effect{}, "He sets her adrift, with the lights on."},
		},
	},
	{
		ID: "workshop", Who: Sorrel, From: 18, To: 22,
		Says: "My workshop's dead. I need a fabricator, whole, by Thursday. In a century or so it will matter a good deal.",
		Answers: []Answer{
			{"Give him one", Effect{Fabricators: -1, Regard: 2}, "He shakes your hand. It is like being moored."},
			{"Sell him one", Effect{Fabricators: -1, Cash: 6500}, "He does not haggle. You rather wish that he had."},
			{"I need them all", Effect{Regard: -1}, `"We'll whittle," he says.`},
		},
	},
	{
		ID: "dues", Who: Sorrel, From: 18, To: 22, After: "arrival", Given: 3,
		Says: "Found your harbour dues in the accounts. That was the seed corn. Thought you'd like to know what it was.",
		Answers: []Answer{
			{"Give it back", Effect{Share: -35, Regard: 3}, "He nods. He crosses something out, but it is still legible."},
			{"Business is business", Effect{Morale: -3}, `"Yes," says Sorrel. "That's what we're leaving."`},
		},
	},
}
