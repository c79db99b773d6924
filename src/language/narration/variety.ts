import type { Deed, DeedOf } from '../../engine/events.ts';
import { isKind, isPlayer, sameRoom } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';

type Suffixes = (string | false | undefined)[];

function pleading({ manner, plea }: DeedOf<'pleaded'>): string {
  if (manner === 'deceive')
    return { trust: 'yarn', go: 'errand', pay: 'swindle' }[plea.kind as string] ?? manner;
  return plea.kind === 'trust' ? 'charm' : manner;
}

function suffixesOf(deed: Deed, { stage, self }: View): Suffixes {
  const fail = 'success' in deed && !deed.success && 'fail';
  switch (deed.kind) {
    case 'moved':
      if (deed.actor === self.id || sameRoom(stage, deed.from, deed.to)) return [];
      return [sameRoom(stage, self.place, deed.to) ? 'back' : 'away'];
    case 'left':
      return [deed.overWall && 'wall'];
    case 'waited':
      return [deed.poised && 'poised'];
    case 'spoke':
      if (deed.target && deed.actor !== self.id && isPlayer(stage, deed.actor)) return ['greeting'];
      return [deed.target ? deed.whispered && 'whispered' : 'room'];
    case 'shrugged':
      return [!deed.topic && 'news'];
    case 'told':
      return [deed.whispered ? 'whispered' : deed.basis === 'guess' ? 'guess' : deed.from && 'heard'];
    case 'pleaded':
      return [pleading(deed)];
    case 'proposed':
      return [deed.manner];
    case 'dropped':
      return [deed.into && 'into'];
    case 'ordered':
      return [deed.target === deed.actor && (stage.cast[deed.actor]?.role === 'host' ? 'house' : 'own')];
    case 'stole':
      return [fail || (deed.from in stage.cast && 'person')];
    case 'pickpocketed':
      return [fail || (deed.coins === 0 && 'empty')];
    case 'unlocked':
      return [deed.withKey && 'key', fail];
    case 'watched':
      return [!deed.target && 'room', fail];
    case 'searched':
      if (deed.target in stage.items) return ['item', fail];
      return [deed.target in stage.cast && 'person', fail || (deed.found.length === 0 && 'empty')];
    case 'learnt':
      return [deed.item && 'item'];
    case 'missed':
      return [isKind(stage, deed.item, 'treasure') && 'treasure'];
    case 'read-mind': {
      // A player's next move is nobody's to know.
      if (deed.thought && isPlayer(stage, deed.target)) return ['player'];
      const idle = (deed.thought?.intent?.verb ?? 'wait') === 'wait' && !deed.thought?.intent?.poised;
      return deed.thought ? [deed.actor !== deed.client && 'hired', idle && 'idle'] : ['fail'];
    }
    case 'suffered':
      return [deed.mishap];
    case 'judged':
      return [deed.target ? !deed.arrested && 'fled' : 'nobody'];
    case 'glimpsed':
      return [deed.what];
    default:
      return [fail];
  }
}

/** The key under which a deed's tellings are listed. */
export function varietyOf(deed: Deed, view: View): string {
  return [deed.kind, ...suffixesOf(deed, view)].filter(Boolean).join('.');
}
