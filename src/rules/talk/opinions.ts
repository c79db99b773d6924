import type { Id } from '../../engine/id.ts';
import { itemIs } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { trustIn } from '../../engine/world.ts';
import type { Cue } from '../../language/cue.ts';
import { prizeIsGone, shuns } from '../planning/recall.ts';

/** With no claim to tell, an opinion on the topic will do. */
export function opinions(view: View, asker: Id, topic: Id | undefined): Cue['situations'] {
  const { self, stage } = view;
  if (shuns(view, asker)) return ['cold'];
  if (topic === undefined) return ['no-news'];
  if (topic === self.id) return ['about.self'];
  if (topic === asker) return ['about.you'];
  if (itemIs(stage, topic, 'precious') && prizeIsGone(view)) return ['about.theft', 'shrug'];
  return [trustIn(self, topic) < 0 && 'about.foe', `about.${topic}`, 'shrug'];
}
