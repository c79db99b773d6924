import { resolve } from 'node:path';
import { loadCard, loadPersona, loadSheet } from '../content/characters.ts';
import { Library } from '../content/library.ts';
import { memoised } from '../engine/cached.ts';
import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { clean } from '../language/clean.ts';
import { trialScenario } from '../language/tales/trials/scenario.ts';
import { freshSeed } from '../session/fresh-seed.ts';
import type { Card, CharacterSheet, Persona } from '../stories/character.ts';
import { type Billing, seatId } from '../stories/deal.ts';
import { idsTakenIn, withGuest } from '../stories/guests.ts';
import { MOST_CHARACTERS, playableParts, type Scenario } from '../stories/scenario.ts';
import { TRIAL_IDS, type TrialId } from '../stories/trials/rules.ts';
import { type Booking, type Mode, USUAL_NAME } from '../ui/lobby/lobby.ts';
import { oneOf, UsageError } from './errors.ts';
import { homeFolder, ROOT } from './installation.ts';

export const USUAL_SCENARIO: Record<Mode, string> = { freeform: 'gem-heist', scripted: 'wizard-and-gem' };
export const RUN_ALONE =
  'A trial is for one player, with no guests. To put a bot or an agent through it, use "tipsy-gnome trial run".';

/** A user's own character or scenario takes the place of a shipped one with the same id. */
export const LIBRARY = new Library([homeFolder(), ROOT]);

export function personaIds(): Id[] {
  return [...LIBRARY.characters.keys()].sort();
}

export function folderOf(id: string): string {
  return LIBRARY.characters.get(oneOf('character', id, personaIds())) as string;
}

/** A scenario is named by its id, or by the path of its file. */
export function scenarioFile(name: string): string {
  if (/[/\\]|\.(ya?ml|json)$/i.test(name)) return resolve(name);
  const files = LIBRARY.scenarios;
  return files.get(oneOf('scenario', name, [...files.keys()])) as string;
}

/** A trial is named by its id, or as `trial:ID` where a scenario of the user's has that id too. */
function trialNamed(name: string): TrialId | undefined {
  const typed = name.toLowerCase();
  return TRIAL_IDS.find((id) => typed === `trial:${id}` || (typed === id && !LIBRARY.scenarios.has(id)));
}

// Each is read once.
export const scenario = memoised((name: string): Scenario => {
  const trial = trialNamed(name);
  return trial ? trialScenario(trial) : LIBRARY.loadScenario(scenarioFile(name));
});
export const sheet = memoised((id: Id): CharacterSheet => loadSheet(folderOf(id)));
export const card = memoised((id: Id): Card => loadCard(folderOf(id)));
export const persona = memoised((id: Id): Persona => loadPersona(folderOf(id), id));

/** For the commands that play with a night's bots, which cannot read a trial. */
export function notATrial(story: Scenario): Scenario {
  if (story.story !== 'trial') return story;
  throw new UsageError(
    `${story.id} is a trial. Try "tipsy-gnome trial run ${story.id} --bot careful --runs 100".`,
  );
}

export function modeOf({ steps }: Scenario): Mode {
  return steps ? 'scripted' : 'freeform';
}

/** Everyone in a night who is not a player, and the tavern. */
export function agentIdsIn({ scenario, players }: Billing): Id[] {
  return [...Object.keys(scenario.cast).filter((id) => !(id in players)), NARRATOR];
}

/** Somebody who is in the night already needs no invitation. */
export function invite(billing: Billing, id: Id, sheetOf: (id: Id) => CharacterSheet = sheet): Billing {
  const agents = agentIdsIn(billing);
  if (agents.includes(id)) return billing;
  if (id in billing.players) throw new UsageError(`You are playing ${id}, so nobody else can.`);
  if (idsTakenIn(billing.scenario).includes(id))
    throw new UsageError(
      `"${id}" means something else in ${billing.scenario.id}. Give the character another id.`,
    );
  if (agents.filter((agent) => agent !== NARRATOR).length >= MOST_CHARACTERS)
    throw new UsageError(`A night has room for at most ${MOST_CHARACTERS} characters besides the players.`);
  return withGuest(billing, id, sheetOf(id));
}

function withTurns(story: Scenario, turns: number | undefined): Scenario {
  if (turns === undefined) return story;
  if (!story.roles)
    throw new UsageError(`--turns is for a mystery or a duel of verse, and ${story.id} is neither.`);
  return { ...story, rounds: turns };
}

export function billingFor({
  mode,
  scenario: named,
  part: wanted,
  name = USUAL_NAME,
  seed = freshSeed(),
  guests = [],
  turns,
  watch,
}: Booking): Billing {
  const story = withTurns(scenario(named ?? USUAL_SCENARIO[mode ?? 'freeform']), turns);
  if (mode && mode !== modeOf(story))
    throw new UsageError(`${story.id} is a ${modeOf(story)} story, so --mode ${mode} does not fit it.`);
  if (story.story === 'trial' && (watch || guests.length > 0)) throw new UsageError(RUN_ALONE);
  const parts = playableParts(story);
  const role = parts.find((each) => story.roles?.[each]?.who === wanted?.toLowerCase() && wanted);
  const part = oneOf(
    `part in ${story.id}`,
    role ?? wanted ?? (watch ? story.watchAs : undefined) ?? parts[0] ?? '',
    parts,
  );
  const billing: Billing = {
    scenario: story,
    cast: Object.fromEntries(Object.keys(story.cast).map((member) => [member, sheet(member)])),
    seed,
    players: { [seatId(story, part)]: { part, name: clean(name) || USUAL_NAME } },
  };
  return guests.reduce((billed, guest) => invite(billed, oneOf('character', guest, personaIds())), billing);
}
