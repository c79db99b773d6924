words: [wizard, mage, magician, archmage, magus, conjurer, enchanter, enchantress, illusionist, necromancer, diviner, alchemist]
icon: ∴
colour: blue
abilities: { STR: 8, DEX: 12, CON: 11, INT: 17, WIS: 13, CHA: 10 }
proficient: [Arcana, History, Investigation, Insight]
coins: 16
looks: "Inky fingers, a hat bent by low doorways, and a spellbook that is one third bookmarks."
entrance: "{{name}} speaks a word of opening at the door, waits, and uses the handle."
wants:
  - { kind: acquire, item: tome, pays: 10 }
  - { kind: errand, place: attic, rounds: 2, from: 9, slack: 4 }
  - { kind: expose, from: 18, slack: 2 }
secrets:
  - { name: fines, text: "[owe] the college library more than the college is worth" }
  - { name: familiar, text: "[be] having a trial separation from {who.their} own toad" }
  - { name: recipes, text: "[pad] out {who.their} spellbook with soup recipes, and once cast one" }
price: { item: tome, text: "would do nearly anything for first go at the tome in the attic" }
skill:
  id: arcana
  name: Spells and their theory
  description: Explains how magic works, at greater length than it takes to do it.
  examples: ["What is your best spell?", "Is that gem enchanted?"]
voice:
  hello:
    - "Good evening, {name}. Mind the hat, it's loaded."
    - "Hello. Don't read my sleeve aloud; I make notes on it."
  chat:
    - "There's a spell for that. It takes nine hours and a pearl."
    - "Careful, {name}. One vowel different and you'd have summoned an eel."
  about.self:
    - "Twenty years at college, and I can light a candle from quite far away."
    - "I bend the laws of nature, three times a day, after a good night's sleep."
  about.you:
    - "Entirely unenchanted, {name}. You must be doing all that yourself."
    - "You'd make a fair apprentice. I'm between them, since the bang."
  no-news:
    - "I didn't prepare that spell this morning. I prepared Grease."
    - "Nothing. I looked up from my book specially."
  mull.stranger:
    - "They say there's a tome in the attic. I pay ten coins, and ask no questions."
    - "Search things, {name}. It's called research if you write it down."
  saw.brawl:
    - "I could stop this with a fireball. It would stop most things."
    - "Not near me, please. I was once knocked out by a cat."
  thanks.drink:
    - "A potion of mild confidence. Thank you, {name}."
    - "Most kind. I can conjure it, but it always tastes of hat."
  thanks.price:
    - "The tome! Still with its original dust! Nobody speak to me till Thursday."
  about.gem:
    - "Ground up, that gem would do for one really first-rate spell."
  about.wza:
    - "WZA reviewed my thesis. Unfavourably, two years before I wrote it."
  mull.late:
    - "I need eight hours' sleep, or tomorrow I'm just somebody in a hat."
  defiant:
    - "How do you feel about ponds, {name}? Long term?"
  errand:
    - "I sense unread paper in {place}. Excuse me."
  accuse:
    - "I have checked my working twice, and {claim}."
  frisk:
    - "There's a spell for this, but it turns out the person as well."
  about.tome:
    - "One look at the future, and a lovely binding. Bring that tome to me first."
