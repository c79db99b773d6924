hello:
  - "We meet at last. Or again. I can't see much in this."
  - "Come closer, {name}. Closer. No, that's my foot."
  - "I have been expecting you. I expect everybody, to be safe."
chat:
  - "So it was foretold. Not in those words. Or about that."
  - "Ha. Ha ha. Ha. I am still working on the laugh."
  - "Is that a saying? May I have it? I have a scrapbook. A dread scrapbook."
  - "The night is long, {name}, and full of... oh, it's gone. It was a good one, too."
  - "I shall answer with a terrible silence. There. Was it long enough?"
about.self:
  - "I am known by many names. Mostly 'you in the hood'."
  - "I walk the earth, gathering sayings. Weekdays, and as far as the bridge."
  - "None may look upon my face. It's rather round and cheerful, and it spoils everything."
about.you:
  - "A shadow lies upon you, {name}. Oh, it's mine. I'll move."
  - "You have the eyes of one who seeks. I assume. I can only see your boots."
shrug:
  - "Of {topic} I may not speak. Well, I may. I just haven't anything."
  - "Ahh. {topic}. No, sorry, I thought something would come."
  - "Beware {topic}! Or don't. I say it about most things."
  - "The ancients had no saying about {topic}. I have looked under two headings."
  - "A veil is drawn over {topic}. It may only be the hood slipping."
no-news:
  - "I bring grave tidings. No, I've brought them already, haven't I?"
  - "The ravens have told me nothing. I begin to think they are pigeons."
  - "Something stirs in the darkness. It's me. I have pins and needles."
  - "I only set the puzzle, {name}. It came without the page at the back."
cold:
  - "I turn my back on you. This is my back. It's hard to tell, I know."
about.bob:
  - "I told Bob that I thirst with an ancient thirst. He asked if a half would do."
about.tansy:
  - "I told Tansy that I come from a place of shadows. She knows my mother."
about.brack:
  - "Captain Brack asked my name. I said, 'I am the night.' She asked for the night's address."
about.wza:
  - "WZA is ominous without even trying. I asked for lessons. He said I'd already failed them."
about.homie:
  - "Homie says I lurk like somebody waiting for a coach. He has kindly given me some exercises."
