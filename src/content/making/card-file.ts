import { z } from 'zod';
import { ContentError } from '../content-error.ts';
import { readDocument } from '../document.ts';
import { listZip } from '../packs/zip.ts';
import { MOST_BYTES, readBytes, readText, textOfBytes } from '../read-file.ts';
import { recipeFromChatCard } from './chat-card.ts';
import type { Lorebook } from './lorebook.ts';
import { lorebookIn } from './lorebook.ts';
import { readOwnCard } from './own-card.ts';
import { pngTexts } from './png-text.ts';
import type { Recipe } from './recipe.ts';

const IMAGE_MEGABYTES = 20;
const CHARX = { megabytes: 50, files: 2000 };

function jsonInImage(file: string): string {
  const texts = pngTexts(readBytes(file, IMAGE_MEGABYTES));
  if (!texts)
    throw new ContentError(`${file}: it is not a whole PNG image. Export the card again, as PNG or JSON.`);
  // V3 images carry both, and the older one is there for older readers.
  const card = texts.get('ccv3') ?? texts.get('chara');
  if (card === undefined)
    throw new ContentError(
      `${file}: this image has no character card in it. Image editors and chat apps strip it out, so get the original.`,
    );
  return new TextDecoder().decode(Buffer.from(card, 'base64'));
}

/** A CHARX file is a zip of the card and its pictures. */
function jsonInCharx(file: string): string {
  const card = listZip(file, CHARX.megabytes, CHARX.files).find(
    ({ path }) => path.toLowerCase() === 'card.json',
  );
  if (!card) throw new ContentError(`${file}: there is no card.json in it. Export the card again.`);
  if (card.bytes > MOST_BYTES)
    throw new ContentError(`${file}: its card.json is larger than the limit of 1 MB.`);
  return textOfBytes(card.read(), file);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Reads a card of any kind, the game's own or another tool's, or else a lorebook that stands alone. */
export function readCardFile(file: string): Recipe | Lorebook {
  if (/\.(webp|jpe?g|gif)$/i.test(file))
    throw new ContentError(`${file}: cards are read as PNG or JSON. Export it as one of those.`);
  if (/\.a?png$/i.test(file)) return recipeFromChatCard(parsed(jsonInImage(file)), file);
  if (/\.charx$/i.test(file)) return recipeFromChatCard(parsed(jsonInCharx(file)), file);
  // Read as YAML, JSON that was mended by hand keeps its trailing commas, and a mistake has a line.
  const json = parsed(readText(file)) ?? readDocument(file, z.unknown(), { verbatim: true });
  if (Object.keys(Object(json)).some((key) => /^(character|agent_id)$/i.test(key))) return readOwnCard(file);
  return lorebookIn(json) ?? recipeFromChatCard(json, file);
}
