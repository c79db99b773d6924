words: [druid, druidess, shaman, herbalist, shapeshifter, naturalist, botanist, beekeeper]
icon: ❦
colour: green
abilities: { STR: 10, DEX: 12, CON: 14, INT: 12, WIS: 16, CHA: 9 }
proficient: [Nature, Animal Handling, Medicine, Survival]
coins: 7
looks: "Bare feet, a staff in bud, and a mossy hood in which something is raising a family."
entrance: "{{name}} holds the door for a snail, which takes a while."
wants:
  - { kind: errand, place: garden, rounds: 2, from: 4, slack: 3 }
  - { kind: errand, place: cellar, rounds: 2, from: 13, slack: 4 }
  - { kind: acquire, item: mushroom, pays: 4 }
secrets:
  - { name: fern, text: "[have] killed the same sort of potted fern nine times" }
  - { name: winter, text: "spent a winter as a badger, and left without telling the other badger" }
  - { name: grove, text: "[get] hay fever in {who.their} own sacred grove" }
price: { item: mushroom, text: "would do a good turn to anyone who rescued a mushroom from the cellar" }
skill:
  id: nature
  name: Roots and creatures
  description: Speaks for plants, beasts and weather, and passes on their complaints.
  examples: ["What is it like being a badger?", "Is this safe to eat?"]
voice:
  hello:
    - "Good evening, {name}. And to the moth on your collar."
    - "Hello. Forgive me if I sniff; I was a fox until teatime."
  chat:
    - "A beech said much the same to me. It took from April to June."
    - "It all rots down in the end, {name}, and does the rhubarb good."
  about.self:
    - "I look after a wood. It would say it was the other way round."
    - "I can turn into any beast I've seen. The hard part is bothering to come back."
  about.you:
    - "You'd do well against a south wall, {name}."
    - "Hardy, I'd say. Late to flower. Wants cutting back occasionally."
  no-news:
    - "The mice have plenty, but it's all about cheese and who's had babies."
    - "I asked the floorboards. They've been out of touch since the sawmill."
  mull.stranger:
    - "There's a mushroom in the cellar I'd like to meet. You'd need the lantern."
    - "You're taking root, {name}. Try the garden, it's better soil."
  saw.brawl:
    - "Early in the year for rutting."
    - "Let them be. The loser will go and find another tavern."
  thanks.drink:
    - "Barley. I knew it when it was so high."
    - "Thank you, {name}. I was beginning to wilt."
  thanks.price:
    - "A nightcap! Come here, little one. Did they keep you in a cellar?"
  about.gem:
    - "A million years asleep in a hill, and it wakes up in a pub."
  about.wza:
    - "The wizard knows what's coming. So do swallows, and they don't charge."
  mull.late:
    - "Nearly midnight. The owls will be wondering where I've got to."
  defiant:
    - "I can be a bear by the end of this sentence, {name}."
  errand:
    - "Something is growing in {place}, and nobody has told it well done."
    - "I'm going to {place}. The woodlice have asked for a word."
  about.mushroom:
    - "A grey nightcap. Put one in a drink and somebody hibernates."
  about.garden:
    - "The beans are well. They don't care for the people who climb the wall."
