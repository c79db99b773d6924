import stringWidth from 'string-width';

const VIRAMA = /(?<=[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d]\u200d?)(?=\p{L})/u;

/** The library counts an Indic conjunct as one letter, while a terminal gives a cell to each of its consonants. */
export default function cellWidth(text: string): number {
  return text.split(VIRAMA).reduce((width, part) => width + stringWidth(part), 0);
}
