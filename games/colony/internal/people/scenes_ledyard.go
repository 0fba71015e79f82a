package people

import (
	"porthole/games/colony/internal/sector"
)

var ledyardScenes = []Scene{
	{
		ID: "advance", Who: Ledyard, From: 2, To: 10,
		Says: "I adore a young colony. So hopeful, so unsecured. Do let me give you some money, and we need never speak of it except monthly.",
		Answers: []Answer{
			{"Take the advance", Effect{Share: 200, Monthly: -22, Regard: 1}, "She blots your signature as if it were a wound."},
			{"I'll manage", Effect{}, `"They all say that," she says fondly, and measures the door.`},
		},
	},
	{
		ID: "buyout", Who: Ledyard, From: 10, To: 20, After: "advance", Given: 1,
		Says: "Our little arrangement. I could be persuaded to forget some of it, for a sum. I have a wonderful memory, so it is a large sum.",
		Answers: []Answer{
			{"Pay her down", Effect{Share: -45, Monthly: 5, Regard: 1}, "She forgets it in front of you. It is like watching a vault close."},
			{"Carry on paying", Effect{}, `"I did hope you'd say that."`},
		},
	},
	{
		ID: "nephew-job", Who: Ledyard, From: 4, To: 16,
		Says: "My nephew needs a position. He has no gifts of any kind, so I thought management.",
		Answers: []Answer{
			{"Give him a desk", Effect{Monthly: -3, Morale: -3, Regard: 2}, "He is put in charge of Strategy, where he can do no harm."},
			{"Give him a shovel", Effect{Regard: -1, Morale: 4, Others: others{Kade: 1}}, "He holds it like a wine list."},
		},
	},
	{
		ID: "foreman", Who: Ledyard, From: 10, To: 22, After: "nephew-job", Given: 2,
		Says: "My nephew has calluses, and opinions. He called me a parasite at dinner. I have never been so proud. What do I owe you?",
		Answers: []Answer{
			{"Only your regard", Effect{Regard: 3}, `"How expensive," she says.`},
			{"Cash", Effect{Share: 12}, "She pays at once, which from her is an insult."},
		},
	},
	{
		ID: "bond", Who: Ledyard, From: 6, To: 16,
		Says: "I am floating a bond. It is secured on other bonds, which are secured on this one. It is quite unsinkable.",
		Answers: []Answer{
			{"Buy in", Effect{Share: -70, Monthly: 8, Regard: 1}, "The certificate has a picture of a ship on it."},
			{"Stay out", Effect{}, "She writes your name in a different book."},
		},
	},
	{
		ID: "bubble", Who: Ledyard, From: 12, To: 22, After: "bond", Given: 1,
		Says: "The bond is perfectly sound. I am merely telling a few dear friends, in a whisper, at the spaceport, with my luggage.",
		Answers: []Answer{
			{"Sell, quietly", Effect{Share: 30, Ends: true}, "You sell to a pension fund. It was your own colonists'."},
			{"Hold, and say nothing", Effect{Regard: 1}, "It holds. Nobody is more surprised than Madame Ledyard."},
		},
	},
	{
		ID: "lien", Who: Ledyard, From: 8, To: 20,
		Says: "That moon of yours. A client would like to lease the side you aren't using. He pays in advance and leaves no forwarding address.",
		Answers: []Answer{
			{"Lease it", Effect{Moon: -30, Share: 55, Regard: 1}, "The far side now glows a little."},
			{"Both sides are mine", Effect{}, `"How very grasping. You'll go far."`},
		},
	},
	{
		ID: "foreclose", Who: Ledyard, From: 6, To: 18,
		Says: "I have just foreclosed on a dear old couple, and find myself with two mines. They still have the little curtains.",
		Answers: []Answer{
			{"Buy them", Effect{Mines: 2, Cash: -3600, Morale: -4, Regard: 1}, "The old couple wave. It is not that kind of wave."},
			{"Shame her", Effect{Morale: 3, Regard: -1, Others: others{Kade: 1}}, "She has heard of shame. She believes that she owns some."},
		},
	},
	{
		ID: "vega", Who: Ledyard, From: 8, To: 20,
		Says: "Vega Combine is late with a payment, and Brassworks with a courtesy. If you were rude to Brassworks in public, I should be so entertained.",
		Answers: []Answer{
			{"Be rude", Effect{Share: 10, Provokes: sector.Avenger, Regard: 1}, "You call them Tinworks. There is a long, ticking silence."},
			{"Be dull", Effect{Regard: -1}, "She yawns, and charges you for her time."},
		},
	},
	{
		ID: "pension", Who: Ledyard, From: 14, To: 22,
		Says: "Your colonists have a pension fund. It just sits there, Governor, being theirs.",
		Answers: []Answer{
			{"Top it up", Effect{Head: -10, Morale: 9, Others: others{Kade: 1}}, "Madame Ledyard looks away, as from an accident."},
			{"Borrow from it", Effect{Head: 16, Morale: -10, Regard: 1, Others: others{Kade: -1}}, "You leave a note in the box, saying Back Soon."},
		},
	},
}
