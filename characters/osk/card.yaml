name: Osk
description: A bridegroom, in a coat that was measured for a calmer man.
port: 41257
icon: ♣
colour: green
skills:
  - { id: talk, name: Small talk, description: Apologises. }
