import { pick } from '../engine/chance.ts';
import { holds } from '../engine/conditions.ts';
import { apply } from '../engine/effects.ts';
import { refusalOf } from '../engine/moves.ts';
import { only, record } from '../engine/perception.ts';
import { viewOf } from '../engine/view.ts';
import type { Present, World } from '../engine/world.ts';
import { isPresent, personOf, present } from '../engine/world.ts';
import { rolesFor } from '../rules/declared/needs.ts';
import { optionOf, optionsIn, settleDilemma } from '../rules/turns/choose.ts';
import type { TurnCard } from '../rules/turns/schema.ts';
import type { Setup } from './setup.ts';

function dealCard(world: World, cards: TurnCard[], players: Present[]): void {
  const fitting = cards.filter(({ when }) => players.some(({ id }) => holds(when, world, { player: id })));
  const urgent = fitting.filter((card) => card.urgent);
  const card = pick(urgent.length > 0 ? urgent : fitting, world.seed, 'turn');
  if (!card) return;
  const { text, lapsed, names, options, otherwise, when } = card;
  const faced = players.filter(({ id }) => holds(when, world, { player: id }));
  for (const player of faced) {
    player.dilemma = { when, lapsed, names, options, otherwise };
    const view = viewOf(world, player.id);
    const open = optionsIn(view).flatMap((intent) =>
      refusalOf(view, intent) ? [] : (optionOf(view, intent)?.label ?? []),
    );
    record(
      world,
      { kind: 'turned', actor: player.id, text, options: open, otherwise: otherwise.label },
      only(player.id),
    );
  }
  apply(card.effects, world, rolesFor((faced[0] as Present).id, undefined));
}

/** A choice that the players have left unmade is settled before anybody else moves. */
export function settleDefaults({ players }: Setup, world: World): void {
  for (const player of Object.keys(players).map((id) => personOf(world, id))) {
    if (!player.dilemma) continue;
    const { when, lapsed, otherwise } = player.dilemma;
    if (lapsed && !holds(when, world, { player: player.id }))
      settleDilemma(world, player, { ...otherwise, text: lapsed }, []);
    else settleDilemma(world, player, otherwise, isPresent(player) ? otherwise.success : []);
  }
}

/** When its round comes, deals the card that suits how the night stands. */
export function turnTheNight({ scenario: { turn }, players }: Setup, world: World): void {
  if (world.round === turn?.round)
    dealCard(
      world,
      turn.cards,
      present(world).filter(({ id }) => id in players),
    );
}
