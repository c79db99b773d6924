export type ToolInput = Record<string, unknown>;

/** Something that a character's model may call on. */
export interface Tool {
  /** As the model knows it: letters, digits, "-" and "_". */
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: object;
  /** A failure is thrown, in words that the model may be told. */
  call(input: ToolInput, signal: AbortSignal): Promise<string>;
}
