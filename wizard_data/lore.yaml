# What every regular knows. A line of verse is untrue when it describes one of the subjects with a wrong word.
lore:
  - topic: the gem
    text: "The gem behind the bar is called the Gnome's Eye, and it is blue. It is as big as a hen's egg, and gets more visitors."
    subjects: [gem, gemstone, jewel, stone, sapphire]
    wrong: [red, green, yellow, pink, purple, orange, brown, black, white, crimson, scarlet, violet, amber, ruby, emerald, mauve, beige, maroon]
  - topic: Bob
    text: "Bob is a human, and the tavern's owner and bartender. He has been polishing the same glass for as long as anyone can remember."
    subjects: [bob]
    wrong: [elf, dwarf, gnome, halfling, orc, troll, goblin, elven, dwarven, wizard, sorcerer, cook, blacksmith, tailor, farmer, butcher, plumber, dentist]
  - topic: Homie
    text: "Homie is a gnome, and a thief by trade. He admits to neither."
    subjects: [homie]
    wrong: [elf, dwarf, human, halfling, orc, troll, goblin, giant, elven, dwarven, wizard, cook, bartender, barman, landlord, priest, blacksmith, plumber, dentist]
  - topic: Tansy
    text: "Tansy is a halfling, and the tavern's cook. Anything told to her in confidence comes out with the soup."
    subjects: [tansy]
    wrong: [elf, dwarf, gnome, human, orc, troll, goblin, giant, elven, dwarven, wizard, captain, bartender, blacksmith, sailor, soldier, plumber, dentist]
  - topic: Captain Brack
    text: "Captain Brack is a dwarf, and captain of the watch. She writes everything down and believes about half."
    subjects: [brack, captain]
    wrong: [elf, gnome, human, halfling, orc, troll, goblin, giant, elven, wizard, cook, bartender, barmaid, baker, tailor, plumber, dentist]
  - topic: WZA
    text: "WZA is a wizard, and sits by the hearth. He has generally heard it already."
    subjects: [wza]
    wrong: [knight, barbarian, paladin, cook, bartender, barman, landlord, captain, blacksmith, baker, butcher, farmer, tailor, sailor, plumber, dentist]
  - topic: the cellar
    text: "The cellar is dark. Take the lantern, and mind the ninth step."
    subjects: [cellar, basement]
    wrong: [sunny, sunlit, bright, daylit, floodlit, moonlit, starlit, dazzling, sunshiny, upstairs]
  - topic: the ladle
    text: "The ladle is made of iron. It is a foot and a half long, and has ended more arguments than the watch."
    subjects: [ladle]
    wrong: [wooden, wood, oak, silver, gold, golden, brass, copper, bronze, tin, pewter, glass, china, clay, plastic, paper]
  - topic: the key
    text: "The key to the case is small, and made of brass. Bob uses a knack instead, which is harder to mislay."
    subjects: [key]
    wrong: [iron, steel, silver, tin, copper, bronze, pewter, wooden, wood, glass, crystal, ivory, plastic, huge, enormous]
  - topic: the bar
    text: "The bar is made of oak. There are ten feet of it, worn pale by elbows."
    subjects: [bar, counter]
    wrong: [pine, elm, beech, birch, maple, walnut, mahogany, teak, cedar, bamboo, marble, granite, slate, zinc, plastic]
  - topic: the tavern's name
    text: "The tavern is called The Tipsy Gnome. The gnome on the sign was painted upright, and has been leaning a little further every year."
    subjects: [tipsy]
    wrong: [dragon, goat, elf, troll, goblin, ogre, orc, giant, unicorn, mermaid, griffin, pig, pony, badger, toad, ferret, parrot]
  - topic: the old king
    text: "The old king once sheltered here from a shower, and stayed nine days. His sayings were accepted in place of the bill."
    subjects: []
    wrong: []
  - topic: the drip
    text: "The drip downstairs has been keeping time since the old king. It was mended once, and nobody could sleep."
    subjects: []
    wrong: []
  - topic: the great flood
    text: "In the great flood, the tavern stayed open. The regulars lifted their feet, and Bob charged for mooring."
    subjects: []
    wrong: []
  - topic: the attic
    text: "The attic holds forty years of things that guests meant to come back for. One man did, and left his umbrella."
    subjects: []
    wrong: []
