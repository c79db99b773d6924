words: [fighter, warrior, soldier, mercenary, sellsword, gladiator, swordsman, swordswoman, bodyguard, duellist, sergeant, samurai]
icon: †
colour: red
abilities: { STR: 16, DEX: 13, CON: 15, INT: 10, WIS: 12, CHA: 10 }
proficient: [Athletics, Intimidation, Perception, Survival]
coins: 9
looks: "Mended mail, a nose reset by amateurs, and a habit of counting the exits."
entrance: "{{name}} comes in, checks behind the door, and picks a spot with a wall at the back of it."
wants:
  - { kind: profit, coins: 13, from: 4, slack: 3 }
  - { kind: guard, item: gem, from: 11, slack: 5 }
secrets:
  - { name: medal, text: "won {who.their} medal by running away in what turned out to be the right direction" }
  - { name: weapon, text: "[call] {who.their} weapon Dumpling, and [wish] it good night" }
  - { name: stomach, text: "[faint] at nosebleeds, and [do] most of {who.their} fighting with both eyes shut" }
price: { coins: 10, text: "would take anybody's side for ten coins, that being the day rate" }
skill:
  id: soldiering
  name: Arms and old campaigns
  description: Talks weapons, sieges and back pay.
  examples: ["What was your worst battle?", "How would you defend this place?"]
voice:
  hello:
    - "Friend or foe? No hurry, I'm off duty."
    - "Evening, {name}. Come round to the left; that ear missed the siege."
  chat:
    - "Had a corporal who used to say that. We found his hat."
    - "It passes the time. Soldiering's mostly that, with ten bad minutes."
  about.self:
    - "Six wars, four sides. Two still owe me for the boots."
    - "No spells, no visions. I hit it until it's somebody else's turn."
  about.you:
    - "You drop your left, {name}. Even when you're talking."
    - "I'd have you on watch with me. First watch, when nothing happens."
  no-news:
    - "All quiet. I've never known that to last."
    - "Nobody tells the ranks anything. We find out when it lands."
  mull.stranger:
    - "Know your ground, {name}. Cellar, attic, garden. Go and walk it."
    - "Pick whoever you trust least and keep an eye on them. That's sentry work."
  saw.brawl:
    - "Thumb outside the fist! Who trains these people?"
    - "And neither of them getting paid. It undercuts the trade."
  thanks.drink:
    - "Not out of a helmet, either. Luxury."
    - "To absent friends, {name}. And the odd absent finger."
  thanks.price:
    - "That's a day's pay. I'm on your side. Which is it?"
  about.gem:
    - "One lock, one landlord, no moat. I'd not like to have to hold it."
  about.wza:
    - "Always stand behind a wizard. I knew a few who tried in front."
  mull.late:
    - "Close on midnight. If I were attacking, it'd be now."
  defiant:
    - "I've been threatened by cavalry, {name}. Come back with a horse."
  serve:
    - "Rations, {name}. Remember me if you're ever hiring."
  lock:
    - "That's how we lost the fort. Somebody thought somebody else had shut it."
  plead.give:
    - "Hand over {item}. Those are the terms, and they get worse."
  frisk:
    - "Kit inspection. Stand still and think of home."
