import { NARRATOR } from '../../engine/events.ts';
import type { Reply } from '../../engine/requests.ts';
import type { Stage } from '../../engine/stage.ts';
import { stockText } from '../../language/stock-words.ts';
import { fill } from '../../language/template.ts';
import type { Persona } from '../../stories/character.ts';
import type { PromptOf } from '../mind.ts';
import { nameOf, partOf } from './briefing.ts';
import { type Exchange, excerpt, section } from './exchange.ts';
import { speechIn } from './speech.ts';

const MOST_FACTS = 10;
const FACT_BYTES = 400;

const TASKS = {
  opening: 'has just arrived. Welcome them in two short sentences, mentioning one of the facts.',
  weaving:
    'is about to look into a mystery that you have set. The facts are a saying and a crime. In two short sentences, say how the one bears on the other. Name no culprit, means or motive.',
  ending:
    'is leaving, and the night is over. You took no part in it. Bid them goodnight in two short sentences, recalling one of the facts.',
};

/** Empty where the setting leaves it to the narrator's own persona. */
function narratorOf(stage: Stage): string {
  return fill(stockText(stage, 'narrator'), { premise: stockText(stage, 'premise') }, { stage });
}

export function narrating(persona: Persona, { view, occasion, facts }: PromptOf<'narrate'>): Exchange<Reply> {
  const spoken = (text: string | undefined): string | undefined =>
    speechIn(text, { name: persona.card.name, view });
  return {
    system: [
      (persona.id === NARRATOR && narratorOf(view.stage)) || partOf(persona, view),
      'Speak to your guest as "you". Keep to the facts that you are given, and add no person, thing or deed.',
    ],
    user: [
      ...section(
        'The facts',
        facts.slice(-MOST_FACTS).map((fact) => excerpt(fact, FACT_BYTES)),
      ),
      `Your guest, ${nameOf(view, view.self.id)}, ${TASKS[occasion]}`,
    ],
    shape: { say: { description: 'your words' } },
    spoken,
    read({ fields }) {
      const speech = spoken(fields.say);
      return speech ? { speech } : undefined;
    },
  };
}
