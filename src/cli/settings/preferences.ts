import type { Preferences } from '../../ui/lobby/lobby.ts';
import { editFile } from '../wiring/editor.ts';
import type { Settings } from './settings.ts';

/** A full disk must not end a night in play. The night's own save is what tells the player of it. */
export function ifWritable(write: () => void): void {
  try {
    write();
  } catch {}
}

export function preferencesIn(settings: Settings): Preferences {
  return {
    preferences: () => ({ motion: settings.get('motion') !== 'reduced', hintsSeen: settings.hintsSeen }),
    noteHint: (id) => ifWritable(() => settings.noteHint(id)),
    editFile: (path) => editFile(settings.context.env, path),
  };
}
