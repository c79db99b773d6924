import { join, sep } from 'node:path';
import { readOwnCard } from '../../content/making/own-card.ts';
import { NARRATOR } from '../../engine/events.ts';
import type { Context } from '../context.ts';
import { modeOf } from '../wiring/booking.ts';
import { catalogueOf, readable } from '../wiring/catalogue.ts';
import { shippedCards } from './make-character.ts';

function printTable(context: Context, rows: string[][]): void {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows)
    context.print(`  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`.trimEnd());
}

function rowFor(id: string, kind: string, cells: (id: string) => string[]): string[] {
  return [id, ...(readable([id], cells)[0] ?? ['has mistakes:', '', `tipsy-gnome ${kind} check ${id}`])];
}

function whose(context: Context, path: string): string {
  if (path.startsWith(join(context.home, 'packs', sep))) return 'from a pack';
  return path.startsWith(context.home) ? 'yours' : '';
}

export function listCharacters(context: Context): void {
  const { personaIds, folderOf, sheet, card, persona } = catalogueOf(context);
  context.print('Characters, for "--with ID" and "agents ID":');
  const cells = (id: string): string[] => {
    if (id !== NARRATOR) sheet(id);
    return [persona(id).card.name, `port ${card(id).port}`, whose(context, folderOf(id))];
  };
  printTable(
    context,
    personaIds().map((id) => rowFor(id, 'character', cells)),
  );
  context.print('\nCards, for "character generate CARD":');
  printTable(
    context,
    [...shippedCards()].map(([name, file]) => {
      const recipe = readOwnCard(file);
      return [name, `${recipe.name}, ${recipe.race} ${recipe.class}`];
    }),
  );
  context.print(`\nYours are kept in ${join(context.home, 'characters')}.`);
}

export function listScenarios(context: Context): void {
  const { library, scenarioFile, scenario } = catalogueOf(context);
  const cells = (id: string): string[] => [
    scenario(id).title,
    modeOf(scenario(id)),
    whose(context, scenarioFile(id)),
  ];
  printTable(
    context,
    [...library.scenarios.keys()].map((id) => rowFor(id, 'scenario', cells)),
  );
  context.print(`\nYours are read from ${join(context.home, 'scenarios')}, or from any path.`);
}
