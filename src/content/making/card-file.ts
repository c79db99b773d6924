import { decode } from 'png-chunk-text';
import extractChunks from 'png-chunks-extract';
import * as z from 'zod';
import { ContentError } from '../content-error.ts';
import { readDocument } from '../document.ts';
import { readBytes, readText } from '../read-file.ts';
import { recipeFromChatCard } from './chat-card.ts';
import { readOwnCard } from './own-card.ts';
import type { Recipe } from './recipe.ts';

const IMAGE_MEGABYTES = 20;
/** V3 images carry both, and the older one is there for older readers. */
const KEYWORDS = ['ccv3', 'chara'];

function textChunksOf(file: string): { keyword: string; text: string }[] {
  const bytes = readBytes(file, IMAGE_MEGABYTES);
  try {
    return extractChunks(bytes).flatMap(({ name, data }) => (name === 'tEXt' ? decode(data) : []));
  } catch {
    throw new ContentError(`${file}: it is not a whole PNG image. Export the card again, as PNG or JSON.`);
  }
}

function jsonInImage(file: string): string {
  const chunks = textChunksOf(file);
  const [card] = KEYWORDS.flatMap((wanted) =>
    chunks.filter(({ keyword }) => keyword.toLowerCase() === wanted),
  );
  if (!card)
    throw new ContentError(
      `${file}: this image has no character card in it. Image editors and chat apps strip it out, so get the original.`,
    );
  return new TextDecoder().decode(Buffer.from(card.text, 'base64'));
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Reads a card of any kind: the game's own, or a Character Card as JSON or in a PNG. */
export function readCardFile(file: string): Recipe {
  if (/\.(webp|jpe?g|gif|charx)$/i.test(file))
    throw new ContentError(`${file}: cards are read as PNG or JSON. Export it as one of those.`);
  if (/\.a?png$/i.test(file)) return recipeFromChatCard(parsed(jsonInImage(file)), file);
  // Read as YAML, JSON that was mended by hand keeps its trailing commas, and a mistake has a line.
  const json = parsed(readText(file)) ?? readDocument(file, z.unknown(), { verbatim: true });
  const isOwn = Object.keys(Object(json)).some((key) => /^(character|agent_id)$/i.test(key));
  return isOwn ? readOwnCard(file) : recipeFromChatCard(json, file);
}
