import { textOf, wordsOf } from '../language/reading/words.ts';
import { mixedVoice, type Persona } from './character.ts';
import type { Topic } from './life.ts';
import type { Scenario } from './scenario.ts';
import type { Setting } from './setting.ts';
import { mapValues } from './staging.ts';

function spaced(line: string): string {
  return ` ${textOf(wordsOf(line))} `;
}

function hasAny(line: string, phrases: string[]): boolean {
  const said = spaced(line);
  return phrases.some((phrase) => said.includes(phrase));
}

export function namesAny(line: string, names: string[]): boolean {
  return hasAny(line, names.map(spaced));
}

/** A character as they are in one story: with the lines that it gives them, and without any that belong in `home`. */
export function inStory(persona: Persona, { setting, cast }: Scenario, home: Setting): Persona {
  const names = [setting.places, setting.items]
    .flatMap((table) => Object.values<{ name: string; aliases: string[] }>(table))
    .flatMap(({ name, aliases }) => [name, ...aliases]);
  const isHome = setting === home;
  const native = isHome
    ? ''
    : spaced([...(setting.landmarks ?? []), ...names, ...Object.keys(cast)].join(' , '));
  const absent = (setting.absent ?? []).map(spaced);
  const foreign = [
    ...((!isHome && home.landmarks) || []).map(spaced).filter((phrase) => !native.includes(phrase)),
    ...absent,
  ];
  const fitting =
    foreign.length === 0
      ? persona.voice
      : mapValues(persona.voice, (lines) => lines.filter((line) => !hasAny(line, foreign)));
  const isAtHome = ({ name, answers }: Topic): boolean =>
    ![name, ...answers.map(({ text }) => text)].some((line) => hasAny(line, foreign));
  const life =
    persona.life && foreign.length > 0
      ? { ...persona.life, topics: persona.life.topics.filter(isAtHome) }
      : persona.life;
  const given = setting.voices?.[persona.id] ?? {};
  const own =
    absent.length === 0 ? given : mapValues(given, (lines) => lines.filter((line) => !hasAny(line, absent)));
  return { ...persona, life, voice: mixedVoice(fitting, own) };
}
