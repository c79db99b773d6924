import { beliefIn, isFirsthand, tellerOf } from '../engine/beliefs.ts';
import { sameClaim } from '../engine/claims.ts';
import type { DeedOf, Percept } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { isKind } from '../engine/stage.ts';
import type { View } from '../engine/view.ts';
import { trustIn } from '../engine/world.ts';
import { mentionsIn } from '../language/parse/nouns.ts';
import { wordsOf } from '../language/parse/words.ts';
import type { Situation } from '../stories/situations.ts';
import { ownGuilt, shuns, treasureIsGone } from './recall.ts';
import type { Cue } from './voice.ts';

// What a character has cause to say when something is said or done to them.

type Situations = Cue['situations'];

/** With no claim to tell, an opinion on the topic will do. */
export function opinions(view: View, asker: Id, topic: Id | undefined): Situations {
  const { self, stage } = view;
  if (shuns(view, asker)) return ['cold'];
  if (topic === undefined) return ['no-news'];
  if (topic === self.id) return ['about.self'];
  if (topic === asker) return ['about.you'];
  if (isKind(stage, topic, 'treasure') && treasureIsGone(view)) return ['about.theft', 'shrug'];
  return [trustIn(self, topic) < 0 && 'about.foe', `about.${topic}`, 'shrug'];
}

function onHearing({ self }: View, { actor, claim }: DeedOf<'told'>): Situations {
  const sources = self.beliefs.filter((belief) => sameClaim(belief.claim, claim));
  if ('who' in claim && claim.who === self.id) {
    return [
      claim.kind === 'secret'
        ? 'heard.own-secret'
        : beliefIn(self, claim)
          ? 'accused.guilty'
          : 'accused.innocent',
    ];
  }
  if (sources.some((belief) => isFirsthand(belief) || tellerOf(belief) !== actor)) return ['heard.known'];
  return [sources.length === 0 ? 'heard.doubt' : claim.kind === 'secret' ? 'heard.secret' : 'heard'];
}

function onPlea({ manner, plea, success }: DeedOf<'pleaded'>): Situations {
  const particular = `${success ? 'yes' : 'no'}.${plea.kind}` as Situation;
  if (manner === 'intimidate') return success ? ['cowed', particular] : ['defiant', 'no'];
  return success ? [particular] : [manner === 'deceive' && 'unfooled', particular, 'no'];
}

function onGift({ self, stage }: View, giver: Id, item: Id | undefined): Situations {
  const priceMet = self.spent.at(-1) === `bought by ${giver}`;
  return [
    isKind(stage, item, 'treasure') && 'thanks.treasure',
    priceMet && 'thanks.price',
    item ? 'thanks' : 'thanks.coins',
  ];
}

export function retortCue(view: View, { deed, speech }: Percept): Cue {
  const cue = (situations: Situations, slots = {}): Cue => ({ situations, listener: deed.actor, slots });
  switch (deed.kind) {
    case 'spoke': {
      const words = wordsOf(speech ?? 'hello');
      const topic = mentionsIn(words, { view }).find(({ id }) => id !== view.self.id)?.id;
      const greeting = words.some(({ text }) =>
        /^(hi|hello|hey|evening|greetings|howdy|hiya|yo)$/.test(text),
      );
      const cold = shuns(view, deed.actor) && 'cold';
      return cue([cold, ...(topic ? opinions(view, deed.actor, topic) : []), greeting && 'hello', 'chat'], {
        topic,
      });
    }
    case 'told':
      return cue(onHearing(view, deed));
    case 'accused':
      if (deed.target === view.self.id) return cue([ownGuilt(view) ? 'accused.guilty' : 'accused.innocent']);
      return cue([beliefIn(view.self, deed.claim) ? 'noted' : 'heard.doubt'], { suspect: deed.target });
    case 'pleaded':
      return cue(onPlea(deed), { ...deed.plea, other: 'with' in deed.plea ? deed.plea.with : undefined });
    case 'gave':
      return cue(onGift(view, deed.actor, deed.item), { item: deed.item });
    case 'paid':
      return cue(onGift(view, deed.actor, undefined));
    case 'ordered':
      return cue(['thanks.drink']);
    case 'distracted':
      return cue([deed.success ? 'diverted' : 'undiverted']);
    case 'brawled':
      return cue(['hit']);
    case 'searched':
      return cue([
        deed.found.some((item) => isKind(view.stage, item, 'treasure')) ? 'frisked.found' : 'frisked.clean',
      ]);
    case 'dosed':
      return cue(['caught.mug']);
    case 'unlocked':
      return cue(['caught.lock']);
    case 'stole':
      return cue(['caught.theft'], { item: deed.item });
    default:
      return cue(['caught.pocket']);
  }
}
