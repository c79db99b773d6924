name: Grist
description: Agent of Hogsbottom's brewery, with exciting plans for wherever you are sitting.
port: 41304
icon: ¤
colour: yellow
skills:
  - { id: talk, name: Trade terms, description: "Values the premises, and you." }
