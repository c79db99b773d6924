name: The Tipsy Gnome
description: The tavern itself, which narrates the night and keeps what everyone can see.
port: 41247
icon: ⌂
colour: cyan
skills:
  - {
      id: scene,
      name: The public scene,
      description: Says who and what is in the taproom.,
      examples: ["What do I see?"],
    }
