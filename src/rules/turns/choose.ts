import type { Action } from '../../engine/action.ts';
import { skillCheck } from '../../engine/checks.ts';
import { seems } from '../../engine/conditions.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Roll } from '../../engine/dice.ts';
import type { Effect } from '../../engine/effects.ts';
import { apply } from '../../engine/effects.ts';
import type { Intent } from '../../engine/intent.ts';
import { only, record, remark } from '../../engine/perception.ts';
import type { View } from '../../engine/view.ts';
import type { Person, World } from '../../engine/world.ts';
import { asSeenBy, fill, lowerFirst } from '../../language/template.ts';
import { rolesFor } from '../declared/needs.ts';
import type { Plan } from '../planning/plan.ts';
import { plans, URGENCY } from '../planning/plan.ts';
import type { TurnCard, TurnOption } from './schema.ts';
/** A choice that has been forced on a player, and that the next round settles. */
export type Dilemma = Pick<TurnCard, 'when' | 'lapsed' | 'names' | 'options' | 'otherwise'>;

declare module '../../engine/world.ts' {
  interface Person {
    dilemma?: Dilemma;
  }
}

declare module '../../engine/events.ts' {
  interface Deeds {
    turned: { text: string; options: string[]; otherwise: string };
    chose: { text: string; label: string };
  }
}

export function optionOf({ self }: View, { picks = [] }: Intent): TurnOption | undefined {
  return self.dilemma?.options.find(({ id }) => id === picks[0]);
}

export function optionsIn({ self }: View): Intent[] {
  return self.dilemma?.options.map(({ id }) => ({ verb: 'choose', picks: [id] })) ?? [];
}

export function settleDilemma(
  world: World,
  player: Person,
  { text, label }: Pick<TurnOption, 'text' | 'label'>,
  effects: Effect[],
  roll?: Roll,
): void {
  player.dilemma = undefined;
  record(world, { kind: 'chose', actor: player.id, text, label }, only(player.id), { roll });
  apply(effects, world, { ...rolesFor(player.id, undefined), witnesses: [player.id] });
}

export const choose: Action<'turned' | 'chose'> = {
  cost: 'round',
  quiet: true,
  offers: optionsIn,
  refuse(view, intent) {
    const option = optionOf(view, intent);
    return option && seems(option.needs, view, rolesFor(view.self.id, undefined), false)
      ? undefined
      : { why: 'no-way' };
  },
  check(view, intent) {
    const check = optionOf(view, intent)?.check;
    return check && skillCheck(view, intent, [check.skill], check.dc);
  },
  resolve({ world, actor, view, intent, success, roll }) {
    const option = optionOf(view, intent) as TurnOption;
    remark(world, actor.id, intent.speech);
    settleDilemma(
      world,
      actor,
      { ...option, text: success ? option.text : (option.failed ?? option.text) },
      success ? option.success : option.failure,
      roll,
    );
    return success;
  },
  omen: () => 0,
  deeds: {
    turned: {
      traits: ['alarming'],
      shows: NOTHING_NEW,
      words: {
        tellings: {},
        salience: 'essential',
        lines: (_, { deed: { actor, text, options, otherwise } }, view) => [
          { text: fill(text, { actor }, asSeenBy(view)), tone: 'scene' },
          {
            text: `${options.join(' · ')}. Do anything else, and you ${lowerFirst(otherwise)}.`,
            tone: 'pending',
          },
        ],
      },
    },
    chose: {
      traits: ['memorable'],
      shows: NOTHING_NEW,
      words: {
        tellings: { chose: ['{sentence}'] },
        slots: ({ actor, text }, perspective) => ({ sentence: fill(text, { actor }, perspective) }),
        salience: 'essential',
        roll: ({ label }) => lowerFirst(label),
      },
    },
  },
  words: {
    group: 'Choose',
    label: '[make] a choice',
    ownLabel: (intent, view) => optionOf(view, intent)?.label,
    command: (intent, view) => optionOf(view, intent)?.label ?? 'choose',
    senses: {},
  },
};

/** A stand-in for a player takes the first option that suits its part. */
export function dilemmaPlans(view: View): Plan[] {
  const suited =
    view.self.dilemma?.options.filter(({ suits }) => suits.some((part) => view.self.marks[`as-${part}`])) ??
    [];
  return plans(
    'script',
    undefined,
    URGENCY.bound,
    suited.map(({ id }) => ({ verb: 'choose', picks: [id] })),
  );
}
