# What an imported character can be asked. A statement on their card goes under each topic that has its label, or else one of its cues.
# A topic's `lead` goes before its first answer, and `list` words what was listed under a label.
self:
  name: "{who.their} story"
  asks: [who are you, what are you, tell me about yourself, introduce yourself, "what's your deal", who might you be, describe yourself, "what's your name", what should i call you]
  keys: [who are you, about yourself, your name]
  labels: [species, race]
  list: I am {a list}.
work:
  name: "{who.their} work"
  lead: My work?
  asks: [what do you do, what do you do for a living, "what's your job", who do you work for, what is your trade, what are you for, what brings you here, how can you help me]
  keys: [job, work, living, trade, occupation]
  labels: [occupation, job, role, profession, class, work]
  cues: [work, works, job, assistant, assists, serves, runs, owns, sells, teaches, guards, captain, keeper, trade, employed, helps, provides]
  list: I am {a list}.
looks:
  name: "{who.their} looks"
  lead: To look at?
  asks: [what do you look like, what are you wearing, tell me about your clothes, describe your appearance, what colour is your hair, how tall are you]
  keys: [look like, wearing, appearance, clothes, outfit]
  labels: [appearance, looks, body, features, clothes, clothing, outfit, hair, eyes, height, attire]
  cues: [hair, eyes, wears, wearing, dressed, tall, fur, beard, scar, skin, coat, cloak, tail]
  list: "{list}."
nature:
  name: "{who.their} nature"
  lead: What am I like?
  asks: [what are you like, "what's your personality", what sort of person are you, how would you describe yourself, are you friendly, what are your best qualities]
  keys: [personality, traits, are you like]
  labels: [personality, traits, mind, temperament, nature]
  cues: [personality, temper, nature]
  list: I am {list}.
habits:
  name: "{who.their} habits"
  lead: Habits?
  asks: [do you have any habits, what are your quirks, why do you talk like that, why do you do that]
  keys: [habits, quirks, mannerisms]
  labels: [mannerisms, habits, quirks, speech]
  cues: [habit, speaks, often, tends]
  list: "{list}."
likes:
  name: "what {who.they} [like]"
  asks: [what do you like, what do you love, what do you do for fun, "what's your favourite thing", what are your hobbies, what do you enjoy]
  keys: [you like, you love, favourite, favorite, hobbies, enjoy, for fun]
  labels: [likes, loves, hobbies, interests]
  cues: [likes, loves, enjoys, adores, fond, favourite, favorite, collects]
  list: I like {list}.
dislikes:
  name: "what {who.they} cannot stand"
  asks: [what do you hate, what do you dislike, what annoys you, "what can't you stand"]
  keys: [hate, dislike, annoys]
  labels: [dislikes, hates]
  cues: [hates, dislikes, despises, loathes, detests]
  list: I can't stand {list}.
fears:
  name: "{who.their} fears"
  asks: [what are you afraid of, what scares you, "what's your weakness", do you fear anything]
  keys: [afraid, scared, fear, weakness]
  labels: [fears, weakness, weaknesses]
  cues: [fears, afraid, terrified, scared, dreads]
  list: I'm afraid of {list}.
skills:
  name: "{who.their} talents"
  lead: What can I do?
  asks: [what can you do, what are you good at, do you have any powers, what are your skills, what do you know about]
  keys: [good at, skills, powers, talents, abilities]
  labels: [skills, abilities, powers, talents, strengths]
  cues: [expert, skilled, master, can, able, magic, assists, provides]
  list: "{list}."
past:
  name: "{who.their} past"
  lead: Before all this?
  asks: [tell me about your past, what did you do before, where did you work before, "what's your story", what happened to you, where did you grow up]
  keys: [past, before, history, used to]
  labels: [backstory, background, history, past]
  cues: [previously, once, former, formerly, ago, born, raised, grew, childhood, used]
  list: "{list}."
home:
  name: "{who.their} home"
  asks: [where are you from, where do you live, where is your home, where do you come from]
  keys: [you from, you live, home]
  labels: [home, residence, origin, nationality, birthplace]
  cues: [lives, home, hails, native]
  list: "{list}."
family:
  name: "{who.their} family"
  asks: [do you have any family, are you married, tell me about your parents, do you have brothers or sisters, do you have friends]
  keys: [family, married, parents, brother, sister, mother, father]
  labels: [family, relationships]
  cues: [mother, father, sister, brother, wife, husband, daughter, son, family, parents]
  list: "{list}."
age:
  name: "{who.their} age"
  asks: [how old are you, "what's your age"]
  keys: [how old, age]
  labels: [age]
  cues: [aged, year-old, years-old]
  list: I am {list}.
hopes:
  name: "{who.their} hopes"
  asks: [what do you want, "what's your dream", what are you after, what are your goals]
  keys: [you want, dream, goal, hope]
  labels: [goal, goals, wants, motivation, dreams]
  cues: [wants, hopes, dreams, seeks, wishes, longs]
  list: "{list}."
