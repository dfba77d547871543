const LAST_ASCII = 0x7f;
const MAX_BYTES_PER_UNIT = 3;
/** Below this a count of thousandths has at most 16 digits, and is exact. */
const MAX_PLAIN_NUMBER = 9e12;
const THREE_DIGITS = Array.from({ length: 1000 }, (_, number) => String(number).padStart(3, '0'));
const DECIMALS = THREE_DIGITS.map((digits) => `.${digits}`.replace(/\.?0*$/, ''));

/**
 * A writer joins many small strings in one buffer. Joining frames with `+` made a third of all the garbage of a
 * reading.
 */
export class TextWriter {
  #bytes = Buffer.allocUnsafeSlow(4096);
  #length = 0;

  add(piece: string): this {
    const needed = this.#length + piece.length * MAX_BYTES_PER_UNIT;
    if (needed > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * needed);
    const bytes = this.#bytes;
    const start = this.#length;
    for (let at = 0; at < piece.length; at++) {
      const unit = piece.charCodeAt(at);
      if (unit > LAST_ASCII) {
        this.#length += bytes.write(piece, start);
        return this;
      }
      bytes[start + at] = unit;
    }
    this.#length += piece.length;
    return this;
  }

  /** This avoids `String`, because V8 puts the string of a time or a fraction straight into its old generation. */
  addNumber(number: number): this {
    const whole = Math.floor(number);
    const thousandths = Math.round(number * 1000);
    if (number < 0 || number > MAX_PLAIN_NUMBER || thousandths / 1000 !== number)
      return this.add(JSON.stringify(number));
    return this.#addWhole(whole).add(DECIMALS[thousandths - whole * 1000] ?? '');
  }

  /** Returns the text so far, and empties the writer. */
  take(): string {
    const text = this.#bytes.toString('utf8', 0, this.#length);
    this.#length = 0;
    return text;
  }

  #addWhole(whole: number): this {
    const thousands = Math.floor(whole / 1000);
    if (thousands === 0) return this.add(String(whole));
    return this.#addWhole(thousands).add(THREE_DIGITS[whole - thousands * 1000] ?? '');
  }
}
