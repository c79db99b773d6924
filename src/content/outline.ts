import * as z from 'zod';
import { memoised } from '../engine/cached.ts';
import type { Path } from './content-error.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** As editors are given it: for the file as it is written, before defaults are filled in. */
export const jsonSchemaOf: (schema: z.ZodType) => JsonSchema = memoised((schema) =>
  z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }),
);

/** What may stand at one point of a file: every shape that its schema allows there. */
export class Outline {
  private readonly shapes: JsonSchema[];

  constructor(
    private readonly root: JsonSchema,
    parts: unknown[] = [root],
  ) {
    this.shapes = parts.flatMap((part) => this.unfold(part));
  }

  get fields(): string[] {
    const named = this.shapes.flatMap(({ properties = {} }) => Object.keys(properties));
    return [...new Set([...named, ...this.keys.choices])];
  }

  get choices(): string[] {
    return this.shapes.flatMap((shape) => shape.enum ?? shape.const ?? []).map(String);
  }

  get patterns(): RegExp[] {
    return this.shapes.flatMap(({ pattern }) => (pattern ? new RegExp(pattern) : []));
  }

  /** Whether it takes no fields but its own. */
  get isClosed(): boolean {
    return this.shapes.every(({ additionalProperties }) => additionalProperties === false);
  }

  get required(): string[] {
    return this.shapes[0]?.required ?? [];
  }

  /** What the keys of a table may be. */
  get keys(): Outline {
    return this.within(({ propertyNames }) => propertyNames);
  }

  takes(type: JsonSchema['type']): boolean {
    return this.shapes.some((shape) => shape.type === type);
  }

  at([step, ...rest]: Path): Outline {
    if (step === undefined) return this;
    return this.within(({ items, properties = {}, additionalProperties }) =>
      typeof step === 'number'
        ? [items].flat()
        : Object.hasOwn(properties, step)
          ? properties[step as string]
          : additionalProperties,
    ).at(rest);
  }

  private within(part: (shape: JsonSchema) => unknown): Outline {
    return new Outline(this.root, this.shapes.flatMap(part));
  }

  private unfold(part: unknown): JsonSchema[] {
    if (typeof part !== 'object' || part === null) return [];
    const { $ref, anyOf, oneOf, allOf } = part as JsonSchema;
    const definitions = this.root.definitions as Record<string, JsonSchema>;
    const others = $ref ? [definitions[$ref.replace(/.*\//, '')]] : (anyOf ?? oneOf ?? allOf);
    return others ? others.flatMap((other) => this.unfold(other)) : [part as JsonSchema];
  }
}
