import { pick } from '../../engine/chance.ts';
import type { Id } from '../../engine/id.ts';
import type { Pronouns } from '../../engine/stage.ts';
import { hashOf } from '../../language/learning/features.ts';
import { callName, literal, shortened, withArticle } from '../../language/naming.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { capitalise } from '../../language/template.ts';
import { aliasesFor } from '../../rules/reading/aliases.ts';
import { type CharacterSheet, mixedVoice, type Persona } from '../../stories/character.ts';
import { cardLife, spokenLore } from './card-life.ts';
import type { Speaker } from './first-person.ts';
import type { Recipe } from './recipe.ts';
import type { ClassTemplate, Temperament } from './templates.ts';
import { filled, likeliest, MOST_SCANNED, type Templates } from './templates.ts';

const USUAL = { class: 'commoner', level: 3 };
/** Those that grate least on somebody who is nothing like them. */
const MILD_TEMPERAMENTS = ['grave', 'wry', 'gruff'];
const LONGEST_NAME = 60;

export interface Character {
  sheet: CharacterSheet;
  persona: Persona;
  /** The templates that were chosen. */
  madeFrom: { class: string; temperament: string; isGuess: boolean };
}

function sentence(text: string | undefined): string | undefined {
  return text && (/[.!?…"”]$/.test(text) ? text : `${text}.`);
}

function pronounsIn(text: string): Pronouns {
  const words = wordsOf(text.slice(0, MOST_SCANNED)).map((word) => word.text);
  const count = (...forms: string[]): number => words.filter((word) => forms.includes(word)).length;
  const [he, she] = [count('he', 'him', 'his'), count('she', 'her', 'hers')];
  // A card speaks of other people too, so only a clear majority counts.
  return he > 2 * she ? 'he' : she > 2 * he ? 'she' : 'they';
}

export function speakerOf(fullName: string, name: string, pronouns: Pronouns, nickname = ''): Speaker {
  const [firstName = ''] = name.split(' ');
  const names = [
    fullName,
    name,
    nickname,
    /^(the|old|mr|mrs|dr|sir|lady|lord)\.?$/i.test(firstName) ? '' : firstName,
  ];
  return {
    pronouns,
    names: [...new Set(names)].filter(Boolean).sort((one, other) => other.length - one.length),
  };
}

function temperamentFor(
  recipe: Recipe,
  traits: string,
  calling: string,
  { temperaments }: Templates,
): Temperament {
  const { name, temperament, personality = '', speechStyle = '', background, samples } = recipe;
  const called = (wanted: string | undefined): Temperament | undefined =>
    temperaments.find(({ id }) => id === wanted);
  const clues = [`${personality} ${speechStyle} ${traits}`, background, samples, calling];
  return (
    called(temperament) ??
    likeliest(temperaments, clues) ??
    (called(personality || background ? pick(MILD_TEMPERAMENTS, hashOf(name)) : 'cheerful') as Temperament)
  );
}

/** Makes a whole character of a recipe. Whatever it does not give comes from the class and the temperament that suit it. */
export function compose(recipe: Recipe, id: Id, port: number, templates: Templates): Character {
  const {
    race,
    personality,
    speechStyle,
    background,
    situation,
    samples,
    greetings = [],
    isChatCard,
  } = recipe;
  const fullName = shortened(literal(recipe.name), LONGEST_NAME);
  const name = callName(fullName, id);
  const pronouns =
    recipe.pronouns ??
    pronounsIn([background, personality, recipe.entrance, recipe.narration, samples].join(' '));
  const speaker = speakerOf(fullName, callName(fullName), pronouns, recipe.nickname);
  const own = cardLife(recipe, fullName, speaker, templates.topics);
  const cardLooks = isChatCard ? own.looks : '';
  const lore = spokenLore(recipe.lore ?? [], speaker, recipe.nickname || callName(fullName));
  const calling =
    likeliest(templates.classes, recipe.class ? [recipe.class] : [recipe.name, personality, background]) ??
    (templates.classes.find((each) => each.id === USUAL.class) as ClassTemplate);
  const temperament = temperamentFor(recipe, own.traits, calling.id, templates);
  const trade = recipe.class ?? (calling.id === USUAL.class ? undefined : calling.id);
  const label = literal(`${race ?? ''} ${trade ?? 'traveller'}`).toLowerCase();
  const kind = withArticle(label);
  const description = literal(recipe.looks ?? cardLooks) || `${capitalise(kind)}. ${calling.looks}`;
  const secrets = new Map(
    [...temperament.secrets, ...calling.secrets].map((secret) => [secret.name, secret]),
  );
  const sheet: CharacterSheet = {
    name,
    aliases: aliasesFor(`${fullName} ${recipe.nickname ?? ''}`, trade, race).filter(
      (alias) => alias !== name.toLowerCase(),
    ),
    pronouns,
    description,
    // A class's entrance and small talk would belie whatever a card's character is.
    entrance:
      sentence(literal(recipe.entrance ?? '')) ||
      (cardLooks ? undefined : filled(calling.entrance, { name })),
    level: recipe.level ?? USUAL.level,
    abilities: { ...calling.abilities, ...recipe.abilities },
    proficient: recipe.proficient ?? calling.proficient,
    coins: calling.coins,
    carries: [],
    charges: { read_minds: 0, see_future: 0 },
    wants: calling.wants,
    secrets: [...secrets.values()],
    fear: own.life?.topics.some((topic) => topic.id === 'fears') ? undefined : temperament.fear,
    price: calling.price,
  };
  const slots = {
    fullName,
    kind: cardLooks && !recipe.class && !race ? undefined : kind,
    background,
    situation,
    samples,
    personality: sentence(personality),
    speechStyle: sentence(speechStyle),
  };
  const ownLines = Object.entries({ ...(isChatCard && own.voice), hello: greetings });
  const persona: Persona = {
    id,
    card: {
      name: fullName,
      description,
      port,
      icon: calling.icon,
      colour: calling.colour,
      skills: recipe.skills ?? [calling.skill],
    },
    prompt: filled(templates.persona, slots),
    voice: {
      ...mixedVoice(temperament.voice, cardLooks && !trade ? {} : calling.voice),
      ...Object.fromEntries(ownLines.filter(([, lines]) => lines.length > 0)),
    },
    life: own.life,
    lore: lore.length > 0 ? lore : undefined,
  };
  return {
    sheet,
    persona,
    madeFrom: { class: calling.id, temperament: temperament.id, isGuess: !recipe.temperament },
  };
}
