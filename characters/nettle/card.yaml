name: Nettle
description: A fortune-teller who reads the river, and enjoys bad news.
port: 41255
icon: ☾
colour: magenta
skills:
  - { id: talk, name: Gossip, description: Tells you what she has seen. }
