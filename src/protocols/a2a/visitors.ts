import QuickLRU from 'quick-lru';
import { cached } from '../../engine/cached.ts';
import { PLAYER } from '../../engine/conditions.ts';
import type { Doom } from '../../engine/doom.ts';
import { NARRATOR, perceive } from '../../engine/events.ts';
import { type Intent, MAX_LINE_LENGTH } from '../../engine/intent.ts';
import { playAside } from '../../engine/round.ts';
import { viewOf } from '../../engine/view.ts';
import { personOf, type World } from '../../engine/world.ts';
import { clean } from '../../language/clean.ts';
import { freshAllowance, narrate } from '../../language/narration/narrate.ts';
import { fateExamples } from '../../language/objections.ts';
import { wordsOf } from '../../language/reading/words.ts';
import type { Mind, OnSpeech } from '../../minds/mind.ts';
import { describeSurroundings } from '../../rules/common/describe.ts';
import { refuseDoom } from '../../rules/foresight/fate.ts';
import { powerIn } from '../../rules/foresight/read-power.ts';
import { utterance } from '../../rules/reading/weighing.ts';
import { topicIn } from '../../rules/talk/read-speech.ts';
import type { Persona } from '../../stories/character.ts';
import { type Neighbour, readNeighbours } from './mind-reading.ts';

/** The cache holds between this many and twice as many. */
const CONVERSATIONS_KEPT = 100;

/** What lies around a visitor. */
export interface IdleStory {
  /** Deals a tavern that has no secrets in it. */
  open(): World;
  neighbours(): Neighbour[];
  gaze(doom?: Doom): Promise<string>;
}

/**
 * Where callers from outside meet a character: an idle tavern for each conversation, in which time
 * does not pass. Nothing of a night in play can be learnt here.
 */
export class Visitors {
  private readonly taverns = new QuickLRU<string, World>({ maxSize: CONVERSATIONS_KEPT });

  constructor(
    private readonly host: Persona,
    private readonly mind: Mind,
    private readonly house: IdleStory,
  ) {}

  async converse(
    conversation: string,
    text: string,
    signal: AbortSignal,
    onSpeech?: OnSpeech,
  ): Promise<string> {
    if (text.length > MAX_LINE_LENGTH)
      return `That is past the limit of ${MAX_LINE_LENGTH} characters for a line.`;
    const { id } = this.host;
    const world = cached(this.taverns, conversation, () => this.house.open());
    if (id === NARRATOR)
      return `${world.stage.title}, before the night begins. ${describeSurroundings(viewOf(world, PLAYER))}`;
    personOf(world, id).place = personOf(world, PLAYER).place;
    const speech = clean(text) || 'Hello.';
    return this.workPower(speech, world, signal) ?? this.talk(speech, world, signal, onSpeech);
  }

  /** Undefined unless the words ask for a skill that is on the host's card. */
  private workPower(speech: string, world: World, signal: AbortSignal): Promise<string> | string | undefined {
    const has = (skill: string): boolean => this.host.card.skills.some(({ id }) => id === skill);
    const { verb, target, doom } = powerIn(speech, viewOf(world, PLAYER)) ?? {};
    if (verb === 'read_minds' && has('mind_reading'))
      return readNeighbours(this.house.neighbours(), world, target, signal);
    if ((verb !== 'see_future' && verb !== 'change_future') || !has('future_sight')) return undefined;
    if (verb === 'change_future' && (!doom || refuseDoom(world.stage, doom)))
      return `Fate cannot read that. ${fateExamples(world.stage)}`;
    return this.house.gaze(doom).catch(() => 'The future is clouded: its file could not be reached.');
  }

  private async talk(
    speech: string,
    world: World,
    signal: AbortSignal,
    onSpeech?: OnSpeech,
  ): Promise<string> {
    const heardFrom = world.log.length;
    const step = playAside(world, PLAYER, this.talkIn(speech, world));
    for (let next = step.next(); !next.done; ) {
      const request = next.value;
      next = step.next(
        request.kind === 'reply'
          ? (await this.mind.answer({ ...request, spotlit: true }, signal, onSpeech)).response
          : {},
      );
    }
    // Nobody will look back on this night, however long the conversation runs.
    world.chronicle.length = 0;
    const percepts = world.log
      .splice(heardFrom)
      .flatMap((event) => (event.deed.actor === this.host.id && perceive(event, PLAYER)) || []);
    return narrate(percepts, viewOf(world, PLAYER), freshAllowance())
      .map((line) => line.text)
      .join(' ');
  }

  /** Whatever is said here is only talk, so it comes to a question or a remark. */
  private talkIn(speech: string, world: World): Intent {
    const scene = { view: viewOf(world, PLAYER) };
    const { id: target } = this.host;
    const { verb, tone } = utterance(speech, target, scene);
    return verb === 'ask'
      ? { verb: 'ask', target, topic: topicIn(wordsOf(speech), target, scene), speech }
      : { verb: 'say', target, speech, tone };
  }
}
