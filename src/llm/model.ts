/** The JSON object that a reply should be: its fields in order, each free text or one of a list. */
export type ReplyShape = Record<string, { description: string; oneOf?: string[] }>;

export interface ModelRequest {
  system: string;
  user: string;
  shape: ReplyShape;
}

/** A language model, whoever serves it. Every way in which it can fail is a `ModelFault`. */
export interface Model {
  provider: string;
  complete(request: ModelRequest, signal: AbortSignal): Promise<string>;
}

export function jsonSchemaOf(shape: ReplyShape): {
  type: 'object';
  properties: Record<string, object>;
  required: string[];
} {
  const properties = Object.entries(shape).map(([name, { description, oneOf }]) => [
    name,
    { type: 'string', description, ...(oneOf && { enum: oneOf }) },
  ]);
  return { type: 'object', properties: Object.fromEntries(properties), required: Object.keys(shape) };
}
