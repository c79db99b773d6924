name: The Hood
description: A hooded stranger. Collects sayings, sets puzzles, and looms as well as can be expected.
port: 41253
icon: ∩
colour: white
skills:
  - {
      id: talk,
      name: Dark sayings,
      description: Quotes a saying and tells of a small crime.,
      examples: ["What happened here tonight?"],
    }
