name: Crispin
description: A nephew by profession, lately given notice.
port: 41302
icon: ♠
colour: cyan
skills:
  - { id: talk, name: Expectations, description: "Explains what he was led to believe, and what is in your glass." }
