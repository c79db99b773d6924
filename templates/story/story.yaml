# The story. Its id is this file's name. docs/writing.md walks through every part of it.
format: 1
title: The Light on Gannet Rock
blurb: The lamp is out, a ship is coming, and the keeper is in no hurry.
setting: lighthouse
rounds: 10
playersStart: kitchen
cast:
  marl: { at: kitchen }

opening: >-
  You have rowed out with the post, and the lighthouse is dark. The packet rounds the head at ten.
  {marl} [butter] a crumpet, right to the edges.

facts:
  salvage:
    name: salvage
    text: "{marl} [have] been promised a share of whatever washes up tonight"
    about: [marl, lamp]
    guarded: 2
    knownTo: [marl]
    clues: [note]

items:
  note: { name: the note, kind: clue, description: "“Dark at ten, and a tenth is yours. A Friend of the Beach.”" }

actions:
  shame:
    label: Shame {target} with the note
    target: person
    examples: [show her the note, confront the keeper, read the note aloud to her]
    by: [visitor]
    needs: { holds: { who: actor, item: note } }
    lacking: You would need something in writing.
    once: true
    deed: { text: "{actor} [read] the note aloud to {target.object}, doing the voice" }
    success:
      - mark: ashamed
      - unwant: { who: marl, kind: achieve }
      - speak: { who: marl, text: "It looked smaller written down. Go and light the thing." }

goals:
  anyone:
    goal: have the lamp burning at ten
    briefing: The lamp will need oil, and there may be a reason why it has none.
    wins: { marked: lit }

setup:
  - put: { item: note, at: kitchen, hidden: true }
  # She goes up, once, to put it out again.
  - want: { who: marl, to: { kind: achieve, that: { marked: snuffed }, why: for the sake of the salvage, from: 6 } }

# The seed picks one option of each deal.
deals:
  oil:
    - id: in-the-store
      truth: The oil was in the store, behind the biscuit.
      effects: [{ put: { item: oil, at: store, hidden: true, knownTo: [marl] } }]
    - id: upstairs
      truth: The oil was in the gallery all along, under a tea cosy.
      effects: [{ put: { item: oil, at: gallery, hidden: true, knownTo: [marl] } }]

beats:
  - when: { round: 7, not: { marked: lit } }
    effects: [{ narrate: { text: "Far out, somebody on a ship is playing the accordion. They have no idea." } }]

# The first that holds is the ending.
endings:
  - id: redeemed
    title: Two Lights
    when: { all: [{ marked: lit }, { marked: ashamed }] }
    text: The packet goes by with room to spare. Marl gives you the last crumpet, and does not watch you eat it.
  - { id: saved, title: A Near Thing, when: { marked: lit }, text: "The packet goes by, accordion and all. Marl asks when you are leaving." }
  - { id: wrecked, title: Flotsam, text: "Everybody gets ashore. So do four hundred cheeses, and Marl takes forty." }
