name: Linnet
description: Lately book-keeper to the Ferrymen, and not at home to callers.
port: 41305
icon: §
colour: green
skills:
  - { id: talk, name: Accounts, description: "Says who owes what, to the farthing." }
