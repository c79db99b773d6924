format: 1
title: The Wizard and the Gem
blurb: Eleven steps. A wizard sees a theft coming, and you are holding the pen.
story: heist
setting: tipsy-gnome
rounds: 11
opensAt: "21:00"
playersStart: bar
cast:
  bob: { at: bar }
  homie: { at: bar }
  wza: { at: hearth, late: true }

goals:
  anyone:
    goal: save the gem, and the gnome
    wins:
      prize: safe
      not: { left: homie }
      any:
        - { friends: [bob, homie] }
        - &talked-down { did: { who: player, verb: persuade, plea: desist, success: true } }

setup:
  - put: { item: key, at: homie }
  - secret: { who: homie, sort: need, name: debt, text: "[owe] the Ferrymen three hundred crowns by dawn" }

steps:
  - title: 1. The scene
    passages:
      - text: >-
          Rain has driven you into The Tipsy Gnome, where the fire is good and the ale is wet. Behind the bar a blue
          gem glows in a locked case. Bob, who owns it, is polishing a glass. The gnome on the next stool is not
          looking at the gem so hard that it must hurt.
    choices:
      - { label: Stand the gnome a drink, do: { verb: order, target: homie } }
      - {
          label: Praise the house to its landlord,
          do: { verb: persuade, target: bob, plea: { kind: trust } },
        }
      - { label: Ask Bob about the gem, do: { verb: ask, target: bob, topic: gem } }

  - title: 2. Homie plots
    passages:
      - text: >-
          The gnome's name is Homie. He has drawn a little map in spilt beer, with a cross where the case is and an
          arrow to the door. When he sees you looking, it becomes a picture of a duck.
    choices:
      - { label: Read his face, do: { verb: insight, target: homie } }
      - {
          label: Ask him kindly what the trouble is,
          do: { verb: persuade, target: homie, plea: { kind: confide } },
        }
      - { label: Keep an eye on his pockets, do: { verb: detect, target: homie } }
    cues:
      - {
          who: homie,
          do:
            {
              verb: wait,
              poised: true,
              speech: "Lovely hinges on that case. I'm a great admirer of hinges.",
            },
        }

  - title: 3. Bob watches
    effects: [{ put: { item: key, at: homie, knownTo: [player] } }]
    passages:
      - text: >-
          Bob has been polishing the same glass for twenty minutes, because it shows him the whole room. He pats his
          apron, frowns, and pats it again. From your stool you can see what he cannot, a small brass key going
          round and round in Homie's fingers.
    choices:
      - { label: Lift the key from the lifter, do: { verb: steal, target: key } }
      - {
          label: Ask Homie to hand it over,
          do: { verb: persuade, target: homie, plea: { kind: give, item: key } },
        }
      - {
          label: Have a quiet word with Bob,
          do: { verb: whisper, target: bob, claim: { kind: has, who: homie, item: key } },
        }
      - {
          label: Put in a good word for the gnome,
          do: &good-word { verb: persuade, target: bob, plea: { kind: peace, with: homie } },
        }
    cues:
      - {
          who: bob,
          do: { verb: wait, speech: "Funny thing about this trade. You learn to count the spoons by ear." },
        }

  - title: 4. Enter a wizard
    effects: [{ enter: wza }]
    passages:
      - { when: { holds: { who: player, item: key } }, text: The key is warm in your pocket. }
      - text: Bob, without being asked, starts mulling some wine. "He ordered it last week," he explains. "For now."
    choices:
      - { label: Make a good impression, do: { verb: persuade, target: wza, plea: { kind: trust } } }
      - { label: Ask him what he makes of the gnome, do: { verb: ask, target: wza, topic: homie } }
      - { label: Pay for his wine, do: { verb: order, target: wza } }
    cues:
      - {
          who: homie,
          do:
            {
              verb: wait,
              speech: "A wizard. Good. I was just thinking that it was all too easy to enjoy myself.",
            },
        }

  - title: 5. WZA reads minds
    passages:
      - text: >-
          WZA puts his feet to the fire and shuts his eyes. You feel something pass over the room, like a thumb down
          the edge of a pack of cards. "I am having a look round," he says. "For three coins you may look too."
    choices:
      - { label: Look into Homie, do: { verb: read_minds, target: homie } }
      - { label: Look into Bob, do: { verb: read_minds, target: bob } }
      - { label: Keep your coins and think about turnips, do: { verb: wait } }
    cues:
      - {
          who: wza,
          do:
            {
              verb: read_minds,
              speech: "Do carry on, everyone. It is easier if you think in whole sentences.",
            },
        }

  - title: 6. A vision
    passages:
      - text: The wizard's cup stops halfway to his mouth. "Oh dear," he says, and beckons. "You had better see this. Get comfortable."
    choices:
      - { label: Take the other armchair, do: { verb: move, target: hearth } }
      - {
          label: "Stay by Homie, and ask again what is wrong",
          do: { verb: persuade, target: homie, plea: { kind: confide } },
        }
      - { label: Get a drink first, do: { verb: order } }
      - { label: Brace yourself, do: { verb: wait } }
    cues:
      - { who: wza, do: { verb: see_future, target: player } }

  - title: 7. The warning
    passages:
      - text: >-
          So that is the plan, a brawl for cover and the gem in the confusion. WZA gets up with a sigh and starts
          towards the bar. If his warning reaches Bob, none of it will happen. It has not reached him yet.
    choices:
      - { label: Go with him and back him up, do: { verb: persuade, target: bob, plea: { kind: trust } } }
      - {
          label: Tip Homie the wink,
          do: { verb: say, target: homie, speech: "If I were you, I'd do it now." },
        }
      - { label: Keep Bob from hearing, do: { verb: distract, target: bob } }
    cues:
      - who: homie
        when: &heist
          any:
            - { not: { foresaw: wza } }
            - { did: { who: player, verb: say, target: homie } }
            - { did: { who: player, verb: distract, target: bob, success: true } }
        do: { verb: attack, target: wza, speech: "That's my hat! I'd know it anywhere!" }
      - who: wza
        when: &warned { not: *heist }
        do:
          verb: tell
          target: bob
          claim: { kind: wants, who: homie, item: gem }
          speech: Bob, the gnome is about to start a fight and leave with your gem. I mention it to save the furniture.

  - title: 8. Bob reacts
    passages:
      - {
          when: *warned,
          text: "Bob puts down the glass. In eleven years, nobody has seen him put down the glass.",
        }
      - when: *heist
        text: Bob comes over the bar with a mop, roaring for order, and wades into the stools. Nobody at all is minding the case.
    choices:
      - { when: *warned, label: Plead for the gnome, do: *good-word }
      - {
          when: *warned,
          label: Tell Homie that the game is up,
          do: { verb: intimidate, target: homie, plea: { kind: confide } },
        }
      - { when: *warned, label: Get Homie a stiff drink, do: { verb: order, target: homie } }
      - { when: *heist, label: Grab the gnome, do: { verb: attack, target: homie } }
      - { when: *heist, label: Get to the case first, do: { verb: unlock, target: case } }
      - { when: *heist, label: Stand back and watch his hands, do: { verb: detect, target: homie } }
      - { label: Keep your head down, do: { verb: wait } }
    cues:
      - { who: homie, when: *heist, do: { verb: unlock, target: case } }
      - who: bob
        when: *warned
        do:
          {
            verb: detect,
            target: homie,
            speech: "Stay for another, Homie. I insist. I've bolted the door to keep the draught off you.",
          }

  - title: 9. Homie is confronted
    passages:
      - when: *warned
        text: Three people are looking at Homie. He tries a smile on each, like a man going through his keys. Under it he looks about nine years old.
      - when: { all: [*heist], open: case }
        text: The case stands open. Homie is on a stool with one arm out, and he has seen you see him.
      - when: { all: [*heist], not: { open: case } }
        text: The case is still shut and the brawl is running out of furniture. Homie has seen you see him.
    choices:
      - { label: Talk him out of it, do: { verb: persuade, target: homie, plea: { kind: desist } } }
      - { label: Frighten him off, do: { verb: intimidate, target: homie, plea: { kind: desist } } }
      - { when: { open: case }, label: Take the gem yourself, do: { verb: steal, target: gem } }
      - {
          label: Tell him that Bob would help if he asked,
          do: { verb: persuade, target: homie, plea: { kind: peace, with: bob } },
        }
    cues:
      - who: homie
        when:
          {
            all: [*heist],
            not: { did: { who: player, verb: intimidate, plea: desist, success: true } },
            any: [{ not: *talked-down }],
          }
        do: { verb: steal, target: gem }
      - who: wza
        when: *warned
        do: { verb: wait, speech: "This is the part I could not see. It is rather bracing." }

  - title: 10. The future is rewritten
    passages:
      - {
          when: { holds: { who: homie, item: gem } },
          text: "The case is empty, and Homie is buttoning his coat.",
        }
      - text: >-
          WZA draws a page out of his sleeve, and a pen out of yours. "One sentence," he says. "It will try very hard to
          come true, and somebody will pay for it. Or I can write it, and I am tired."
    choices:
      - when: { holds: { who: homie, item: gem } }
        label: "Write: Homie gives the gem to Bob"
        do: { verb: change_future, doom: &restitution { deed: give, subject: homie, item: gem, to: bob } }
      - {
          label: "Write: Homie befriends Bob",
          do: { verb: change_future, doom: { deed: befriend, subject: homie, to: bob } },
        }
      - when: { not: { holds: { who: player, item: gem } } }
        label: "Write: I take the gem"
        do: { verb: change_future, doom: { deed: steal, subject: player, item: gem } }
      - { label: Hand back the pen, do: { verb: wait } }
    cues:
      - who: wza
        when: { not: { fate: written }, foresaw: wza, holds: { who: homie, item: gem } }
        do:
          {
            verb: change_future,
            doom: *restitution,
            speech: "Homie. Gives. The gem. To Bob. There, and I have blotted it.",
          }
      - who: wza
        when: { not: { fate: written }, foresaw: wza, all: [{ not: *talked-down }] }
        do:
          {
            verb: change_future,
            doom: { deed: move, subject: homie, place: door },
            speech: "Homie leaves. It is not kind, but it is short.",
          }

  - title: 11. The close
    passages:
      - text: The fire settles. Bob rings the bell for last orders, and there is time for one thing more.
    choices:
      - { label: Ask Bob to let bygones be bygones, do: *good-word }
      - {
          when: { holds: { who: player, item: gem } },
          label: Give Bob his gem,
          do: { verb: give, target: bob, item: gem },
        }
      - { label: Try for the gem, do: { verb: steal, target: gem } }
      - {
          label: Have one last word with Homie,
          do: { verb: persuade, target: homie, plea: { kind: desist } },
          when: { not: *talked-down },
        }
      - { label: Finish your drink, do: { verb: wait } }
      - {
          label: Say goodnight to the wizard,
          do: { verb: say, target: wza, speech: "Good evening, and thank you." },
        }
    cues:
      - { who: homie, when: { holds: { who: homie, item: gem } }, do: { verb: move, target: door } }

endings:
  - id: own-hand
    title: In Your Own Hand
    when: { prizeWith: player }
    text: You walk home with the gem in your boot. WZA watches you go. He did wonder why the vision had kept you so carefully out of the picture.
  - id: as-foreseen
    title: Exactly As Foreseen
    when: { prize: lost }
    text: The gnome is gone, and the gem with him. WZA finishes his wine. "The trouble with being right," he says, "is the company."
  - id: shown-the-door
    title: Shown the Door
    when: { left: homie }
    text: The gem is safe, and there is an empty stool beside yours. Somewhere out in the rain it is getting on for dawn, and the Ferrymen are punctual.
  - id: new-hand
    title: Help Wanted
    when: { friends: [bob, homie] }
    text: Bob needs somebody who understands locks, and will advance three hundred crowns against the wages. Homie starts on Monday. The spoons have never been safer.
  - id: second-thoughts
    title: Second Thoughts
    when: *talked-down
    text: Homie leaves the gem where it is, and seems as surprised as anyone. He will have to think of something else by dawn. For once, he asks if you have any ideas.
  - id: postponed
    title: Postponed
    text: The gem is in its case and the gnome is on his stool, and each knows where the other is. "Thursday," says WZA, to nobody, and orders for then.
