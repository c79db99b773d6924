import { expect, test } from 'vitest';
import { nightOf, playerView } from '../../testing/nights.ts';
import { headerRow } from './control-rows.ts';

test('the clock stays at midnight for somebody who only watches the hearing', () => {
  const view = playerView(nightOf(1));
  const row = headerRow({ view: { ...view, round: view.stage.rounds + 3 } }, 80);
  expect(row.map(({ text }) => text).join('')).toContain('midnight ██████ ');
});
