import { NARRATOR, perceive } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { type Intent, MAX_LINE_LENGTH } from '../engine/intent.ts';
import { playAside } from '../engine/round.ts';
import { viewOf } from '../engine/view.ts';
import { personOf, type World } from '../engine/world.ts';
import { clean } from '../language/clean.ts';
import { describeSurroundings } from '../language/describe.ts';
import { freshAllowance, narrate } from '../language/narration/narrate.ts';
import { topicIn, utterance } from '../language/parse/speech.ts';
import { wordsOf } from '../language/parse/words.ts';
import type { Mind } from '../minds/mind.ts';
import { PLAYER } from '../stories/condition.ts';

const MOST_CONVERSATIONS = 100;

/**
 * Where callers from outside meet a character: an idle tavern for each conversation, in which time
 * does not pass. Nothing of a night in play can be learnt here.
 */
export class Parlour {
  private readonly taverns = new Map<string, World>();

  constructor(
    private readonly host: Id,
    private readonly mind: Mind,
    private readonly openTavern: () => World,
  ) {}

  async converse(conversation: string, text: string, signal: AbortSignal): Promise<string> {
    if (text.length > MAX_LINE_LENGTH)
      return `That is past the limit of ${MAX_LINE_LENGTH} characters for a line.`;
    const world = this.tavernFor(conversation);
    const view = viewOf(world, PLAYER);
    if (this.host === NARRATOR)
      return `${world.stage.title}, before the night begins. ${describeSurroundings(view)}`;

    const heardFrom = world.log.length;
    const step = playAside(world, PLAYER, this.talkIn(clean(text) || 'Hello.', world));
    for (let next = step.next(); !next.done; ) {
      const request = next.value;
      next = step.next(
        request.kind === 'reply'
          ? (await this.mind.answer({ ...request, spotlit: true }, signal)).response
          : {},
      );
    }
    const percepts = world.log
      .splice(heardFrom)
      .flatMap((event) => (event.deed.actor === this.host && perceive(event, PLAYER)) || []);
    return narrate(percepts, view, freshAllowance())
      .map((line) => line.text)
      .join(' ');
  }

  /** Whatever is said here is only talk, so it comes to a question or a remark. */
  private talkIn(speech: string, world: World): Intent {
    const scene = { view: viewOf(world, PLAYER) };
    const { host: target } = this;
    const asking = utterance(speech, target, scene).verb === 'ask';
    return asking
      ? { verb: 'ask', target, topic: topicIn(wordsOf(speech), target, scene), speech }
      : { verb: 'say', target, speech };
  }

  private tavernFor(conversation: string): World {
    const world = this.taverns.get(conversation) ?? this.openTavern();
    // Moved to the end, so that the conversation left longest is the one forgotten.
    this.taverns.delete(conversation);
    this.taverns.set(conversation, world);
    for (const stale of [...this.taverns.keys()].slice(0, -MOST_CONVERSATIONS)) this.taverns.delete(stale);
    if (this.host in world.people) personOf(world, this.host).place = personOf(world, PLAYER).place;
    return world;
  }
}
