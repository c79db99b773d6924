import { join } from 'node:path';
import { readCardFile } from '../content/making/card-file.ts';
import { NARRATOR } from '../engine/events.ts';
import { homeFolder } from './installation.ts';
import {
  card,
  folderOf,
  LIBRARY,
  modeOf,
  persona,
  personaIds,
  scenario,
  scenarioFile,
  sheet,
} from './library.ts';
import { shippedCards } from './make-character.ts';
import { readable } from './story-cards.ts';

function printTable(rows: string[][]): void {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows)
    console.log(`  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`.trimEnd());
}

function rowFor(id: string, kind: string, cells: (id: string) => string[]): string[] {
  return [id, ...(readable([id], cells)[0] ?? ['has mistakes:', '', `tipsy-gnome ${kind} check ${id}`])];
}

function whose(path: string): string {
  return path.startsWith(homeFolder()) ? 'yours' : '';
}

export function listCharacters(): void {
  console.log('Characters, for "--with ID" and "agents ID":');
  const cells = (id: string): string[] => {
    if (id !== NARRATOR) sheet(id);
    return [persona(id).card.name, `port ${card(id).port}`, whose(folderOf(id))];
  };
  printTable(personaIds().map((id) => rowFor(id, 'character', cells)));
  console.log('\nCards, for "character generate CARD":');
  printTable(
    [...shippedCards()].map(([name, file]) => {
      const recipe = readCardFile(file);
      return [name, `${recipe.name}, ${recipe.race} ${recipe.class}`];
    }),
  );
  console.log(`\nYours are kept in ${join(homeFolder(), 'characters')}.`);
}

export function listScenarios(): void {
  const cells = (id: string): string[] => [scenario(id).title, modeOf(scenario(id)), whose(scenarioFile(id))];
  printTable([...LIBRARY.scenarios.keys()].map((id) => rowFor(id, 'scenario', cells)));
  console.log(`\nYours are read from ${join(homeFolder(), 'scenarios')}, or from any path.`);
}
