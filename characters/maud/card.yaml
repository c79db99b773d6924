name: Maud
description: Skipper of the ferry, and the only law between the banks.
port: 41256
icon: ⚑
colour: blue
skills:
  - { id: talk, name: River law, description: Hears complaints and rules on them. }
