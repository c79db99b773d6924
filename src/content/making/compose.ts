import type { Id } from '../../engine/id.ts';
import type { Pronouns } from '../../engine/stage.ts';
import { callName, literal, shortened } from '../../language/naming.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { capitalise } from '../../language/template.ts';
import { aliasesFor } from '../../rules/reading/aliases.ts';
import { type CharacterSheet, mixedVoice, type Persona } from '../../stories/character.ts';
import type { Recipe } from './recipe.ts';
import { filled, likeliest, type Templates } from './templates.ts';

const USUAL = { class: 'commoner', temperament: 'cheerful', level: 3 };
const LONGEST_NAME = 60;

export interface Character {
  sheet: CharacterSheet;
  persona: Persona;
  /** The templates that were chosen. */
  madeFrom: { class: string; temperament: string };
}

function sentence(text: string | undefined): string | undefined {
  return text && (/[.!?…"”]$/.test(text) ? text : `${text}.`);
}

function pronounsIn(text: string): Pronouns {
  const words = wordsOf(text).map((word) => word.text);
  const count = (...forms: string[]): number => words.filter((word) => forms.includes(word)).length;
  const [he, she] = [count('he', 'him', 'his'), count('she', 'her', 'hers')];
  // A card speaks of other people too, so only a clear majority counts.
  return he > 2 * she ? 'he' : she > 2 * he ? 'she' : 'they';
}

/** Makes a whole character of a recipe. Whatever it does not give comes from the class and the temperament that suit it. */
export function compose(recipe: Recipe, id: Id, port: number, templates: Templates): Character {
  const { race, personality, speechStyle, background, samples, greetings = [], lore = [] } = recipe;
  const calling = likeliest(
    templates.classes,
    recipe.class ? [recipe.class] : [recipe.name, personality, background],
    USUAL.class,
  );
  const temperament = likeliest(
    templates.temperaments,
    [`${personality ?? ''} ${speechStyle ?? ''}`, background, samples, calling.id],
    USUAL.temperament,
  );
  const fullName = shortened(literal(recipe.name), LONGEST_NAME);
  const name = callName(fullName, id);
  const trade = recipe.class ?? (calling.id === USUAL.class ? undefined : calling.id);
  const label = literal(`${race ?? ''} ${trade ?? 'traveller'}`).toLowerCase();
  const kind = `${/^[aeiou]/.test(label) ? 'an' : 'a'} ${label}`;
  const description = literal(recipe.looks ?? '') || `${capitalise(kind)}. ${calling.looks}`;
  const secrets = new Map(
    [...temperament.secrets, ...calling.secrets].map((secret) => [secret.name, secret]),
  );
  const sheet: CharacterSheet = {
    name,
    aliases: aliasesFor(`${fullName} ${recipe.nickname ?? ''}`, trade, race).filter(
      (alias) => alias !== name.toLowerCase(),
    ),
    pronouns: pronounsIn([background, recipe.entrance, samples].join(' ')),
    description,
    entrance: sentence(literal(recipe.entrance ?? '')) || filled(calling.entrance, { name }),
    level: recipe.level ?? USUAL.level,
    abilities: { ...calling.abilities, ...recipe.abilities },
    proficient: recipe.proficient ?? calling.proficient,
    coins: calling.coins,
    carries: [],
    charges: { read_minds: 0, see_future: 0 },
    wants: calling.wants,
    secrets: [...secrets.values()],
    fear: temperament.fear,
    price: calling.price,
  };
  const slots = {
    fullName,
    kind,
    background,
    samples,
    personality: sentence(personality),
    speechStyle: sentence(speechStyle),
  };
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
    voice: mixedVoice(temperament.voice, calling.voice, { hello: greetings }),
    lore: lore.length > 0 ? lore : undefined,
  };
  return { sheet, persona, madeFrom: { class: calling.id, temperament: temperament.id } };
}
