import type { Deed, Event, Vision } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { isKind } from '../engine/stage.ts';
import { viewOf } from '../engine/view.ts';
import type { Verdict, World } from '../engine/world.ts';
import { blamed } from '../stories/heist/prize.ts';
import type { Scenario } from '../stories/scenario.ts';
import { timeOf } from './clock.ts';
import type { Line } from './line.ts';
import { sameVision } from './narration/narrate.ts';
import { slotsOf, visionLine } from './narration/sentence.ts';
import { tellingOf } from './tales/index.ts';
import { fill, type Perspective } from './template.ts';

export interface Finale extends Verdict {
  title: string;
  text: string;
  /** What really happened. */
  reveal: Line[];
  score?: number;
  /** All that the story has. */
  endings: { id: Id; title: string }[];
}

/** The deeds that a night turns on, as they are entered in its record. */
function entryFor(deed: Deed, { stage }: World, player: Id): string | false {
  const treasure = 'item' in deed && isKind(stage, deed.item, 'treasure');
  const worked = !('success' in deed) || deed.success;
  switch (deed.kind) {
    case 'stole':
      return worked ? '{actor} stole {item}' : treasure && '{actor} tried for {item}, and missed';
    case 'unlocked':
      return worked ? '{actor} got {item} open' : '{actor} tried the lock, and failed';
    case 'took':
      return (treasure || isKind(stage, deed.item, 'key')) && '{actor} picked up {item}';
    case 'gave':
      return treasure && '{actor} gave {item} to {target.object}';
    case 'planted':
      return worked && '{actor} planted {item} on {target.object}';
    case 'stashed':
      return '{actor} hid {item} {place.where}';
    case 'searched':
      return (
        deed.found.some((item) => isKind(stage, item, 'treasure')) &&
        '{actor} searched {target.object} and found a gem'
      );
    case 'pickpocketed':
      return worked && "{actor} picked {target's} pocket";
    case 'dosed':
      return worked && '{actor} drugged {target.object}';
    case 'lied':
      return `{actor} lied to {target.object} that {claim}${worked ? '' : ', and [was] not believed'}`;
    case 'told':
      return (
        deed.actor !== player &&
        'who' in deed.claim &&
        deed.claim.who === player &&
        deed.from === undefined &&
        `{actor} ${deed.basis === 'guess' ? 'confided to {target.object} a suspicion' : 'told {target.object}'} that {claim}`
      );
    case 'read-mind':
      return deed.target === player && deed.thought !== undefined && '{actor} read your mind';
    case 'pleaded':
      return (
        worked &&
        deed.plea.kind === 'desist' &&
        `{actor} ${deed.manner === 'intimidate' ? 'frightened' : 'talked'} {target.object} out of it`
      );
    case 'fulfilled':
      return 'A fate came true: {doom}';
    case 'left':
      return '{actor} left';
    case 'judged':
      return deed.target !== undefined && '{actor} blamed {target.object}';
    default:
      return false;
  }
}

function timeline(world: World, player: Id, perspective: Perspective): string[] {
  const entered = new Set<string>();
  const isLie = (index: number): boolean => world.log[index + 1]?.deed.kind === 'lied';
  return world.log.flatMap(({ deed, round, witnesses }: Event, index) => {
    const template = !(deed.kind === 'told' && isLie(index)) && entryFor(deed, world, player);
    if (!template) return [];
    const missed = witnesses.includes(player) ? '' : ' (unseen)';
    const entry = fill(template, slotsOf(deed, perspective), perspective);
    if (entered.has(entry)) return [];
    entered.add(entry);
    return `${timeOf(world.stage, deed.kind === 'judged' && round === world.stage.rounds ? round + 1 : round)} ${entry}${missed}`;
  });
}

/** What the tavern may draw on for its last words: the deeds that the player saw, and how they fared. */
export function closingFacts(world: World, player: Id, { won }: Verdict): string[] {
  const { stage, log } = world;
  const seen = log.filter(({ deed, witnesses }) => witnesses.includes(player) && !('claim' in deed));
  const outcome = fill(
    won ? 'The night went well for {player}' : 'The night went badly for {player}',
    { player },
    { stage },
  );
  return [...timeline({ ...world, log: seen }, player, { stage }), outcome];
}

/** The verdict, and then all that the player could not see. */
export function finaleOf(scenario: Scenario, world: World, player: Id, verdict: Verdict): Finale {
  const perspective: Perspective = { stage: world.stage, you: player };
  const slots = { player, blamed: blamed(world).at(-1) };
  const ending = scenario.endings.find(({ id }) => id === verdict.id);
  const truths = Object.values(scenario.deals)
    .flat()
    .flatMap(({ id, truth }) => (truth && world.marks.includes(id) ? fill(truth, slots, perspective) : []))
    .reverse();
  const cameTrue = (vision: Vision): boolean => world.chronicle.some((act) => sameVision(act, vision));
  const visions = (world.people[player]?.visions.flat() ?? [])
    .filter((vision, index, all) => all.findIndex((other) => sameVision(other, vision)) === index)
    .map((vision) => `${visionLine(vision, perspective)}: ${cameTrue(vision) ? 'came true' : 'averted'}`);
  const story = [...(truths.length > 0 ? [truths.join(' ')] : []), ...timeline(world, player, perspective)];
  const own = tellingOf(world.stage)?.reveal(world, viewOf(world, player));
  const reveal: Line[] = [
    { text: 'What really happened', tone: 'heading' },
    ...(own ??
      (story.length > 0 ? story : ['Nothing that you did not see for yourself.']).map((text) => ({ text }))),
    ...(visions.length > 0 ? [{ text: 'What was foreseen', tone: 'heading' } as const] : []),
    ...visions.map((text): Line => ({ text, tone: 'vision' })),
  ];
  return {
    ...verdict,
    title: ending?.title ?? verdict.id,
    text: fill(ending?.text ?? '', slots, perspective),
    reveal,
    score: tellingOf(world.stage)?.score?.(world),
    endings: scenario.endings.map(({ id, title }) => ({ id, title })),
  };
}

/** The finale, for where there is only text. */
export function closingLines({ title, won, text, reveal }: Finale): Line[] {
  return [{ text: `The End: ${title}. You ${won ? 'won' : 'lost'}.`, tone: 'heading' }, { text }, ...reveal];
}
