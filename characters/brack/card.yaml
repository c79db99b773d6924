name: Captain Brack
description: Captain of the watch. Comes late, hears accusations, and takes somebody away.
port: 41251
icon: ♦
colour: blue
skills:
  - {
      id: talk,
      name: Inquiries,
      description: Takes statements and weighs them.,
      examples: ["I want to report a theft."],
    }
