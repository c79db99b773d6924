format: 1
topics:
  - id: work
    name: "{who.their} work"
    asks: [what do you do, how long have you been here, do you like being a keeper]
    answers:
      - text: Nineteen years, and ninety steps a night. Nobody has ever come to say that they didn't hit anything.
      - { trust: 1, text: "They stopped my wages in spring. I wrote, but then I had to row the letter in myself." }
