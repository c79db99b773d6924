import { hashOf } from '../language/learning/features.ts';
import { mixedVoice, type Persona } from './character.ts';
import type { Topic } from './life.ts';
import type { Scenario } from './scenario.ts';
import type { Setting } from './setting.ts';
import { mapValues } from './staging.ts';

/** A test for any of some names, as whole words. Thousands of lines go through it as a story opens. */
export function naming(names: string[]): (line: string) => boolean {
  const phrases = names.flatMap((name) => name.match(/[\p{L}\p{N}]+/gu)?.join('\\W+') ?? []);
  const pattern = new RegExp(`(?:^|\\W)(${phrases.join('|')})(?!\\w)`, 'i');
  return (line) => phrases.length > 0 && pattern.test(line);
}

/** A character as they are in one story: with the lines that it gives them, and without any that belong in `home`. */
export function inStory(persona: Persona, { setting, cast }: Scenario, home: Setting): Persona {
  const names = [setting.places, setting.items]
    .flatMap((table) => Object.values<{ name: string; aliases: string[] }>(table))
    .flatMap(({ name, aliases }) => [name, ...aliases]);
  const native = [...(setting.landmarks ?? []), ...names, ...Object.keys(cast)];
  const landmarks = (setting !== home && home.landmarks) || [];
  const { absent = [] } = setting;
  const foreign = [...landmarks.filter((landmark) => !native.some(naming([landmark]))), ...absent];
  const [isForeign, isAbsent] = [naming(foreign), naming(absent)];
  const fitting = mapValues(persona.voice, (lines) => lines.filter((line) => !isForeign(line)));
  const isAtHome = ({ name, answers }: Topic): boolean =>
    ![name, ...answers.map(({ text }) => text)].some(isForeign);
  const life =
    persona.life && foreign.length > 0
      ? { ...persona.life, topics: persona.life.topics.filter(isAtHome) }
      : persona.life;
  const own = mapValues(setting.voices?.[persona.id] ?? {}, (lines) =>
    lines.filter((line) => !isAbsent(line)),
  );
  return { ...persona, life, voice: mixedVoice(fitting, own) };
}

/** Guests who were made from one template deal its lines among themselves, so that no two can say the same. */
export function withOwnLines(persona: Persona, company: Persona[]): Persona {
  const voice = mapValues(persona.voice, (lines, situation) =>
    lines.filter((line) => {
      const sharers = company.filter((each) => each.voice[situation]?.includes(line));
      const place = sharers[0]?.voice[situation]?.indexOf(line) ?? 0;
      return sharers.length < 2 || sharers[(hashOf(situation) + place) % sharers.length]?.id === persona.id;
    }),
  );
  return { ...persona, voice };
}
