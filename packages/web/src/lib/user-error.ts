/** The message is written for the user, in their language. `fields` holds a message for each invalid field. */
export class UserError extends Error {
  readonly fields: Record<string, string>;

  constructor(message: string, fields: Record<string, string> = {}) {
    super(message);
    this.fields = fields;
  }
}
