package people

var quillScenes = []Scene{
	{
		ID: "form", Who: Quill, From: 2, To: 10,
		Says: "Your colony has not submitted Form 9, Notice of Existence. Until it does, I am standing in a vacuum, and must claim the allowance.",
		Answers: []Answer{
			{"File it, with the fee", Effect{Cash: -700, Regard: 1}, "You exist from the first of next month."},
			{"Remain fictional", Effect{Regard: -1, Others: others{Finch: 1}}, "Quill writes down that nobody said so."},
		},
	},
	{
		ID: "fiction", Who: Quill, From: 8, To: 20, After: "form", Given: 2,
		Says: "As you do not exist, you have been overpaying tax. I can refund it, or recognise you. It has given me a rash.",
		Answers: []Answer{
			{"Recognise me", Effect{Regard: 2}, "He stamps you. It takes a week to wash off."},
			{"The refund", Effect{Share: 50, Regard: -1}, "The cheque is made out to Whom It May Not Concern."},
		},
	},
	{
		ID: "rails", Who: Quill, From: 4, To: 18,
		Says: "Regulation 114 requires a handrail at every drop. You are on a planet. It is a drop in all directions.",
		Answers: []Answer{
			{"Fit handrails", Effect{Head: -14, Morale: 3, Regard: 1}, "Accidents fall by half. People now trip over the handrails."},
			{"Buy him lunch", Effect{Cash: -300, Others: others{Finch: 1}}, "He has the soup, and notes its temperature."},
			{"Appeal", Effect{Regard: -1}, "Your appeal will be heard in eleven years."},
		},
	},
	{
		ID: "lunch", Who: Quill, From: 8, To: 22, After: "rails", Given: 2,
		Says: "That soup has been on my conscience. I have reported us both. I am to investigate, and I expect to find us guilty.",
		Answers: []Answer{
			{"Take all the blame", Effect{Share: -15, Regard: 2}, "Quill weeps, briefly, into the proper receptacle."},
			{"It was his soup", Effect{Regard: -1, Morale: 3}, "He fines himself, and disputes it."},
		},
	},
	{
		ID: "census", Who: Quill, From: 4, To: 16,
		Says: "I count more colonists than you have declared. The surplus may be licensed, or it may be returned to sender.",
		Answers: []Answer{
			{"License them", Effect{Head: -20, Regard: 1}, "Each gets a card with somebody's photograph on it."},
			{"Return them", Effect{People: -7, Others: others{Kade: -1}}, "They go second class, with a docket."},
		},
	},
	{
		ID: "convicts", Who: Quill, From: 4, To: 16,
		Says: "The Office has some prisoners it has run out of prison for. Forgers, mostly. Their references are superb.",
		Answers: []Answer{
			{"Take them", Effect{People: 14, Morale: -7, Regard: 1}, "They settle in at once. So do several people with the same names."},
			{"No, thank you", Effect{Morale: 2}, "Quill produces a letter in which you accept, and sighs, and burns it."},
		},
	},
	{
		ID: "forgers", Who: Quill, From: 8, To: 22, After: "convicts", Given: 1,
		Says: "Someone here is printing banknotes. They are better than ours. The Mint would like them stopped, or else introduced.",
		Answers: []Answer{
			{"Hand them over", Effect{People: -5, Regard: 2}, "They are sentenced to senior posts."},
			{"What banknotes?", Effect{Share: 20, Regard: -1, Others: others{Ledyard: -1}}, "You find a bundle on your desk. The portrait is of you."},
		},
	},
	{
		ID: "heritage", Who: Quill, From: 8, To: 20,
		Says: "One of your mines has been listed as an ancient monument. I know that you dug it last year. It was a very quick committee.",
		Answers: []Answer{
			{"Put up a plaque", Effect{Mines: -1, Monthly: 2, Regard: 1}, "There is a grant for its upkeep, and a shop."},
			{"Keep digging", Effect{Regard: -1}, "You are now the leading authority on the period, having destroyed it."},
		},
	},
	{
		ID: "depot", Who: Quill, From: 6, To: 18,
		Says: "The Office built a warehouse here by mistake. It was meant for a planet with a similar postcode. I can sell it, or deny it.",
		Answers: []Answer{
			{"Buy it", Effect{Cash: -2200, Upgrades: 1, Regard: 1}, "It is full of Form 9."},
			{"Deny it with him", Effect{Cash: 600}, "You both walk round it for the rest of the charter."},
		},
	},
	{
		ID: "audit", Who: Quill, From: 16, To: 22,
		Says: "This is your final audit. I can look at the books, or I can look at the store. I am obliged to find something in one of them.",
		Answers: []Answer{
			{"The books", Effect{Share: -18, Regard: 1}, "He finds a seven that he does not care for."},
			{"The store", Effect{Goods: -10}, "He takes samples. He has brought a lorry for the samples."},
		},
	},
}
