# A setting: the places, things, callings and actions that any story here may use.
opensAt: "21:10"
minutesPerRound: 5

places:
  kitchen: { name: the kitchen, description: "Round, like everything else. The dresser has never settled." }
  store: { name: the store, aliases: [cellar, downstairs], description: "Biscuit, rope, and more biscuit." }
  gallery: { name: the gallery, aliases: [top, upstairs, lamp room], description: "Glass all round, and the sea behind it." }

items:
  lamp: { name: the lamp, aliases: [light, wick], fixed: true, description: As tall as a bishop. }
  oil: { name: the oil, aliases: [can], notable: true, description: A two-gallon can. }

callings:
  visitor:
    name: Visitor
    description: You only came to bring the post.
    level: 3
    abilities: { STR: 12, DEX: 13, CON: 12, INT: 13, WIS: 13, CHA: 12 }
    proficient: [Investigation, Survival]

setup:
  - put: { item: lamp, at: gallery }

actions:
  light-lamp:
    label: Fill and light the lamp
    examples: [light the lamp, pour the oil into the lamp, get the light going, relight it]
    by: [visitor]
    needs: { holds: { who: actor, item: oil }, near: { who: actor, thing: lamp }, not: { marked: lit } }
    lacking: That takes oil, and a lamp that is out.
    check: { skill: Survival, dc: 10 }
    retry: 1
    deed:
      text: "{actor} [light] the lamp"
      failed: "{actor} [strike] a match, and the draught has it"
      loud: true
    success: [{ mark: lit }]
  snuff-lamp:
    label: Put out the lamp
    examples: [blow out the lamp, snuff the light]
    needs: { marked: lit, near: { who: actor, thing: lamp } }
    once: true
    check: { skill: Sleight of Hand, dc: 12 }
    deed:
      text: "{actor} [put] out the lamp"
      failed: "{actor} [reach] for the wick, and [turn] it into a stretch"
      loud: true
    success: [{ unmark: lit }, { mark: snuffed }]

words:
  premise: ["a lighthouse on a dark night, with a ship coming"]
