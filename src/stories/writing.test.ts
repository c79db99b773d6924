import { beforeAll, expect, test } from 'vitest';
import { personaIn } from '../cli/wiring/booking.ts';
import { mentions } from '../engine/claims.ts';
import { commandFor } from '../language/commands.ts';
import { wordCount } from '../language/line.ts';
import { SITUATIONS } from '../language/situations.ts';
import { fill } from '../language/template.ts';
import { BOTS } from '../match/forecast/bots.ts';
import { SHIPPED } from '../testing/context.ts';
import { figure, howMany, nightOf, playerOf, seeds, sessionOf } from '../testing/nights.ts';

const PARTS = ['rogue', 'guard', 'seer', 'charlatan', 'homie', 'bob', 'wza'];
const nights = [];
const voiceOf = (id) => personaIn(SHIPPED, nightOf(1).setup, id).voice;

beforeAll(async () => {
  for (const seed of seeds(howMany(21, 200))) {
    const night = nightOf(seed, PARTS[seed % PARTS.length]);
    const session = sessionOf(night);
    const bot = BOTS[seed % 2 ? 'random' : 'informed']();
    const turns = [];
    const labels = new Set();
    for (let frame = session.frame(); !frame.finale; frame = session.frame()) {
      for (const { label } of frame.moves) labels.add(label);
      const from = night.world.log.length;
      const turn = await session.send(commandFor(bot(frame.view), frame.view));
      turns.push({ ...turn, round: frame.view.round, events: night.world.log.slice(from) });
      if (!turn.accepted) await session.send('wait');
    }
    const { text, reveal } = session.frame().finale;
    const titles = turns.flatMap(({ rolls }) => rolls.map(({ title }) => title));
    const shown = [
      ...session.transcript.filter(({ tone }) => tone !== 'command' && tone !== 'aside'),
      ...reveal,
    ].map((line) => line.text);
    nights.push({ night, player: playerOf(night), turns, texts: [...shown, text, ...labels, ...titles] });
  }
}, 1_800_000);

test('every move that a bot types is understood and carried out', () => {
  expect(
    nights.flatMap(({ turns }) => turns.filter(({ accepted }) => !accepted).map(({ lines }) => lines)),
  ).toEqual([]);
});

test('no slot is left unfilled, no id shows, and nobody is in the wrong person', () => {
  const flawed =
    /[{}[\]]|undefined|\b(homie|bob|wza|tansy|brack|player|true-gem)\b|\w_\w|\b[Yy]ou (is|has|was|does|takes|goes)\b|\bI (is|has|are)\b|\bthe the\b| {2}|^[a-z]/;
  expect([...new Set(nights.flatMap(({ texts }) => texts.filter((text) => flawed.test(text))))]).toEqual([]);
});

test('no character repeats a spoken line within a night', () => {
  for (const { turns, player } of nights) {
    const spoken = turns
      .flatMap(({ lines }) => lines.filter(({ speaker }) => speaker && speaker !== player))
      .map(({ speaker, text }) => `${speaker}: ${text}`);
    expect(spoken.filter((line, index) => spoken.indexOf(line) !== index)).toEqual([]);
  }
});

test('the median round is at most 80 words, and no move brings more than two speakers', () => {
  const lengths = nights.flatMap(({ turns, player }) => {
    const words = new Map();
    for (const { round, lines, intent } of turns) {
      expect(
        new Set(lines.flatMap(({ speaker }) => (speaker && speaker !== player ? speaker : []))).size,
      ).toBeLessThanOrEqual(2);
      const reference = ['help', 'journal'].includes(intent.verb);
      if (!reference)
        words.set(
          round,
          (words.get(round) ?? 0) + lines.reduce((total, { text }) => total + wordCount(text), 0),
        );
    }
    return [...words.values()];
  });
  expect(
    figure('median words a round', lengths.sort((one, other) => one - other)[lengths.length >> 1]),
  ).toBeLessThanOrEqual(80);
});

test('everyone who is addressed answers first, and on the subject', () => {
  const ADDRESSING = ['asked', 'told', 'spoke', 'pleaded', 'gave'];
  let answered = 0;
  for (const { night, turns, player } of nights) {
    for (const { events, lines, intent } of turns) {
      const index = events.findIndex(
        ({ deed }) =>
          deed.actor === player && deed.target === intent.target && ADDRESSING.includes(deed.kind),
      );
      // What slips out in a mishap is addressed to nobody.
      if (index < 0 || !intent.target || events[index - 1]?.deed.kind === 'suffered') continue;
      const answer = events
        .slice(index)
        .find(
          ({ deed }) => deed.actor === intent.target && ['told', 'shrugged', 'answered'].includes(deed.kind),
        );
      const first = lines.find(({ speaker }) => speaker && speaker !== player);
      if (answer.speech) expect(first).toMatchObject({ speaker: intent.target, text: answer.speech });
      if (intent.topic)
        expect(subjectsOf(answer, night.world.stage, player), JSON.stringify(answer)).toContain(intent.topic);
      answered++;
    }
  }
  expect(answered).toBeGreaterThan(100);
});

/** What an answer is about: the things in its claim, or what its line was written for. */
function subjectsOf({ deed, speech }, stage, asker) {
  const theGem = ['gem', 'true-gem', 'case'];
  if (deed.claim) {
    const bearsOnTheft =
      ['twist', 'need'].includes(deed.claim.secret?.sort) || theGem.includes(deed.claim.item);
    return [...mentions(deed.claim), ...(bearsOnTheft ? theGem : [])];
  }
  const voice = voiceOf(deed.actor);
  const opens = (line) => speech.startsWith(line.split('{')[0]) && speech.endsWith(line.split('}').at(-1));
  const situations = speech ? Object.keys(voice).filter((key) => voice[key].some(opens)) : ['shrug'];
  const about = { 'about.self': [deed.actor], 'about.you': [asker], 'about.theft': theGem };
  // A shrug names the topic, and somebody who is no longer speaking to the asker says so.
  const names = !speech || speech.toLowerCase().includes(fill('{topic.name}', deed, { stage }).toLowerCase());
  return situations.flatMap(
    (key) =>
      about[key] ??
      (key === 'cold' || (names && ['shrug', 'about.foe'].includes(key))
        ? deed.topic
        : key.replace('about.', '')),
  );
}

test.each(['homie', 'bob', 'wza', 'tansy', 'brack'])(
  '%s has lines for every situation, using only its slots',
  (id) => {
    const voice = voiceOf(id);
    for (const [situation, meaning] of Object.entries(SITUATIONS)) {
      expect(voice[situation]?.length, situation).toBeGreaterThan(0);
      const slots = voice[situation].join().match(/\{\w+\}/g) ?? [];
      expect(
        slots.filter((slot) => slot !== '{name}' && !meaning.includes(slot)),
        situation,
      ).toEqual([]);
    }
  },
);
