words: [ranger, hunter, huntress, tracker, archer, woodsman, woodswoman, forester, trapper, gamekeeper, pathfinder]
icon: ➶
colour: green
abilities: { STR: 12, DEX: 16, CON: 13, INT: 10, WIS: 15, CHA: 8 }
proficient: [Survival, Perception, Stealth, Nature]
coins: 8
looks: "A longbow, a cloak the colour of hedges, and mud from three counties in distinct layers."
entrance: "{{name}} kneels at the threshold, tastes the doormat, and concludes that this is a tavern."
wants:
  - { kind: errand, place: garden, rounds: 2, from: 3, slack: 4 }
  - { kind: expose, from: 13, slack: 4 }
secrets:
  - { name: shortcut, text: "[have] been lost since spring, and [call] it patrolling" }
  - { name: quarry, text: "once followed {who.their} own footprints for four days, with growing respect" }
  - { name: tent, text: "[hate] camping, and [sneak] off to an inn once the others are asleep" }
price: { item: lantern, text: "would go a long way for anyone who handed over a decent lantern" }
skill:
  id: tracking
  name: Tracks and trails
  description: Reads footprints, weather and people, in falling order of success.
  examples: ["What do the tracks tell you?", "How is the north road?"]
voice:
  hello:
    - "Evening, {name}. I heard you coming. So did the next valley."
    - "Hello. Excuse the voice; I last used it in March."
  chat:
    - "Out there I'd answer that by pointing at a cloud."
    - "Hm. Moss does something similar."
  about.self:
    - "I keep the wild from the village. Mostly it's the other way about."
    - "I walk behind things until they stop."
  about.you:
    - "Heavy on the left heel, and changed your mind twice crossing the room."
    - "You'd be easy to follow, {name}. I haven't. Much."
  no-news:
    - "Trail's cold. Somebody has been over it with a mop."
    - "A cat went by, heading east, unhurried. That's all I have."
  mull.stranger:
    - "Search a room, {name}. People hide things about as well as squirrels do."
    - "Stand still if you like, but do it hidden. You see more."
  saw.brawl:
    - "Two of them, and only the one watering hole."
    - "Keep downwind and don't make eye contact."
  thanks.drink:
    - "Nothing swimming in it. You do live well in towns."
    - "Thanks, {name}. My last came out of a hoofprint."
  thanks.price:
    - "A lantern. Twelve years I've been finding trees with my face. I owe you."
  about.gem:
    - "Shiny thing, out in the open, clear approach. Where I'm from that's called bait."
  about.wza:
    - "The wizard's tracks reach that chair before the wizard does. I don't like it."
  mull.late:
    - "Near midnight, by the stars. I'm having to take the ceiling's word for it."
  defiant:
    - "Make yourself bigger and wave your arms, {name}. That's how it's done."
  errand:
    - "Something has bent a stalk in {place}. I'll be back."
  accuse:
    - "I've followed it all the way, and it ends here: {claim}."
  frisk:
    - "Hold still. It's no worse than checking for ticks."
  about.garden:
    - "That garden wall has a run worn over it. Two legs, usually hurrying."
