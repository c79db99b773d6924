format: 1
title: The Mind Reader
blurb: Nine steps. Two men with something to hide, and a wizard who charges three coins a look.
story: heist
setting: tipsy-gnome
rounds: 9
opensAt: "22:30"
withheld: [see_future, change_future]
playersStart: bar
cast:
  bob: { at: bar }
  homie: { at: bar }
  wza: { at: hearth }

goals:
  anyone:
    goal: stop a crime that suits everyone
    wins:
      prize: safe
      any:
        - { friends: [bob, homie] }
        - &talked-down { did: { who: player, verb: persuade, plea: desist, success: true } }

setup:
  - put: { item: key, at: bob }
  - unwant: { who: bob, kind: guard }
  - secret:
      { who: homie, sort: need, name: sister, text: "[need] a healer's fee for {who.their} sister, and soon" }

deals:
  truth:
    - id: insured
      truth: Homie needed a healer's fee for his sister. Bob knew what he was there for, and needed the gem stolen for the insurance.
      effects:
        - secret:
            {
              who: bob,
              sort: need,
              name: insurance,
              text: "[need] the gem stolen tonight, for the insurance",
            }

steps:
  - title: 1. The scene
    passages:
      - text: >-
          It is late at The Tipsy Gnome and only three people are left. There is Bob, who owns it, Homie, who would
          like to own the blue gem behind the bar, and a wizard by the fire. The future is clouded tonight, so WZA is
          bored, and has started listening to the present.
    choices:
      - { label: Get on the right side of Bob, do: { verb: persuade, target: bob, plea: { kind: trust } } }
      - { label: Stand the gnome a drink, do: { verb: order, target: homie } }
      - { label: Ask the wizard what he is listening to, do: { verb: ask, target: wza, topic: wza } }

  - title: 2. What each one wants
    passages:
      - text: >-
          Homie wants the gem. That much is plain. What is odd is Bob, who has the sharpest eyes in the parish and has
          twice now left the key on the bar and gone to look at a barrel.
    choices:
      - { label: Size up the landlord, do: { verb: insight, target: bob } }
      - { label: Size up the gnome, do: { verb: insight, target: homie } }
      - { label: Win the gnome's confidence, do: { verb: persuade, target: homie, plea: { kind: trust } } }
    cues:
      - {
          who: bob,
          do:
            {
              verb: wait,
              speech: "Terrible latch on that case. A child could open it. A child, or somebody about that size.",
            },
        }
      - { who: homie, do: { verb: wait, speech: "Why's he being nice? I hate it when they're nice." } }

  - title: 3. The scan
    passages:
      - text: >-
          WZA crooks a finger. "Those two are thinking so loudly that I cannot hear the fire. For three coins I will
          tell you what about. One of them properly, or both in a hurry."
    choices:
      - { label: "Homie, properly", do: { verb: read_minds, target: homie } }
      - { label: "Bob, properly", do: { verb: read_minds, target: bob } }
      - { label: "Both, in a hurry", do: { verb: read_minds } }
    cues:
      - { who: wza, do: { verb: read_minds, target: homie } }

  - title: 4. Suspicion
    passages:
      - when: { did: { who: player, verb: read_minds, success: true } }
        text: It is uncomfortable, knowing. You find that you cannot look at either of them in the ordinary way.
      - when: { did: { who: player, verb: read_minds, success: false } }
        text: Three coins, for a shut door. "No refunds," says WZA, "but there is such a thing as asking."
      - text: Homie has noticed you conferring, and has moved one stool nearer the exit.
    choices:
      - {
          label: Ask Bob what is really going on,
          do: { verb: persuade, target: bob, plea: { kind: confide } },
        }
      - { label: Pay for another look at Homie, do: { verb: read_minds, target: homie } }
      - {
          label: Lean on Homie until he talks,
          do: { verb: intimidate, target: homie, plea: { kind: confide } },
        }
    cues:
      - who: wza
        when: { believes: { who: wza, claim: &covets { kind: wants, who: homie, item: gem } } }
        do:
          {
            verb: tell,
            target: player,
            claim: *covets,
            speech: "The gnome is after the gem. That one is free; you could have had it from his ears.",
          }

  - title: 5. An exchange
    passages:
      - text: Bob strolls down the bar to where Homie is sitting, and begins wiping a part of it that is already clean.
    choices:
      - { label: Listen hard, do: { verb: detect } }
      - {
          label: Get the key off Bob before he loses it,
          do: { verb: persuade, target: bob, plea: { kind: give, item: key } },
        }
      - { label: Buy Bob a drink for a change, do: { verb: order, target: bob } }
    effects: [{ put: { item: key, at: bob, knownTo: [player, homie] } }]
    cues:
      - who: bob
        do:
          {
            verb: give,
            target: homie,
            item: key,
            speech: "Hold this for me, would you? I'm forever losing it. I shan't need it until morning.",
          }
      - {
          who: bob,
          do:
            { verb: wait, speech: "Now where did I put that key? Oh. Yes. I gave it to the wrong customer." },
        }

  - title: 6. The confrontation
    passages:
      - when: { holds: { who: homie, item: key } }
        text: Homie holds the key as if it might go off. He has never been robbed of a burglary before.
      - text: WZA stands up, which takes a while. "Somebody," he says, "is about to say something. I do hope it is you."
    choices:
      - { label: Ask Homie why he needs it, do: { verb: persuade, target: homie, plea: { kind: confide } } }
      - { label: Make Bob own up, do: { verb: intimidate, target: bob, plea: { kind: confide } } }
      - { label: Denounce the gnome, do: { verb: accuse, target: homie } }
      - {
          label: Suggest that Bob pay for your silence,
          do: { verb: intimidate, target: bob, plea: { kind: pay } },
        }
    cues:
      - {
          who: wza,
          do:
            {
              verb: wait,
              speech: "One of you is a thief and the other is worse at it. I leave you to settle which.",
            },
        }

  - title: 7. Homie's answer
    passages:
      - text: >-
          Homie opens his mouth, and for the first time tonight nothing is waiting in it. He looks at the case. He looks
          at Bob, who has turned his back and is humming.
    choices:
      - {
          label: Tell him that it is not worth it,
          do: &plea { verb: persuade, target: homie, plea: { kind: desist } },
        }
      - {
          label: Tell him that Bob is as desperate as he is,
          do: { verb: persuade, target: homie, plea: { kind: peace, with: bob } },
        }
      - { label: "Give him a hand, and bang a pot", do: { verb: use, target: ladle } }
    cues:
      - who: homie
        when: &going-ahead { not: { any: [*talked-down, { friends: [bob, homie] }] } }
        do: { verb: unlock, target: case, speech: "I'm only checking that it works." }

  - title: 8. Bob's reaction
    passages:
      - {
          when: { open: case },
          text: "The case is open. Bob has certainly heard it, and his humming has gone up a tone.",
        }
      - {
          when: { not: { open: case } },
          text: "Nothing has been stolen. Bob turns round at last, with the face of a man whose horse has not come in.",
        }
    choices:
      - {
          label: Tell Bob that they should help each other,
          do: &peace { verb: persuade, target: bob, plea: { kind: peace, with: homie } },
        }
      - { when: { open: case }, label: Shut the case, do: { verb: use, target: case } }
      - { when: { open: case }, label: Help yourself, do: { verb: steal, target: gem } }
      - { label: Ask Bob for a consideration, do: { verb: persuade, target: bob, plea: { kind: pay } } }
      - { label: Leave them to it, do: { verb: wait } }
    cues:
      - { who: homie, when: { all: [*going-ahead], open: case }, do: { verb: steal, target: gem } }
      - {
          who: bob,
          when: { not: { open: case } },
          do:
            {
              verb: wait,
              speech: "Thirty years I've kept thieves out of here. You'd think one would come when he's wanted.",
            },
        }

  - title: 9. The finale
    passages:
      - { when: { holds: { who: homie, item: gem } }, text: "Homie has the gem and one arm in his coat." }
      - text: The bell begins on midnight. Whatever is true when it stops will be what happened.
    choices:
      - { when: { not: *talked-down }, label: Make a last appeal to Homie, do: *plea }
      - { label: Make peace on Bob's side, do: *peace }
      - {
          when: { holds: { who: player, item: gem } },
          label: Give Bob his gem,
          do: { verb: give, target: bob, item: gem },
        }
      - {
          label: Raise your glass to the wizard,
          do: { verb: say, target: wza, speech: "Your health, and thank you." },
        }
      - { label: Count the strokes, do: { verb: wait } }
    cues:
      - { who: homie, when: { holds: { who: homie, item: gem } }, do: { verb: move, target: door } }

endings:
  - id: finders-fee
    title: A Finder's Fee
    when: { prizeWith: player }
    text: You seem to have the gem. Bob gets his insurance, Homie gets nothing, and WZA gives you a look that you will be seeing for some years.
  - id: everyone-satisfied
    title: A Crime That Suited Everyone
    when: { prize: lost }
    text: Homie has the gem and Bob has his claim. Both are delighted until Tuesday, when the insurers send round a mind reader.
  - id: partners
    title: Gnome and Company
    when: { friends: [bob, homie] }
    text: It takes WZA to point out that a gem can simply be sold. It pays the healer and the brewery, with enough left for a second name over the door.
  - id: clean-hands
    title: Clean Hands
    when: *talked-down
    text: Nobody commits a crime, and both are a little short with you about it. But the wizard, on his way out, mentions a healer who owes him a favour.
  - id: hush-money
    title: Hush Money
    when: { coins: { who: player, atLeast: 15 } }
    text: The gem stays, the troubles stay, and you are the only one who leaves better off. WZA does not need to read your mind. He has met it before.
  - id: unsaid
    title: Things Unsaid
    text: Midnight, and the gem is still there. Two men who could have saved each other say goodnight, and each thinks that he has given nothing away.
