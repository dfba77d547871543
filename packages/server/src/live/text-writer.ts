const LAST_ASCII = 0x7f;
const MOST_BYTES_PER_UNIT = 3;
/** Below this a count of thousandths has at most 16 digits, and is exact. */
const LARGEST_PLAIN = 9e12;
const THREE_DIGITS = Array.from({ length: 1000 }, (_, number) => String(number).padStart(3, '0'));
const DECIMALS = THREE_DIGITS.map((digits) => `.${digits}`.replace(/\.?0*$/, ''));

/** Joins many small pieces. Each `+` would leave garbage, which for frames came to a third of all that a reading makes. */
export class TextWriter {
  #bytes = Buffer.allocUnsafeSlow(4096);
  #length = 0;

  add(piece: string): this {
    const needed = this.#length + piece.length * MOST_BYTES_PER_UNIT;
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

  /** V8 puts what `String` makes of a time or a fraction straight into its old generation. */
  addNumber(number: number): this {
    const whole = Math.floor(number);
    const thousandths = Math.round(number * 1000);
    if (number < 0 || number > LARGEST_PLAIN || thousandths / 1000 !== number)
      return this.add(JSON.stringify(number));
    return this.#addWhole(whole).add(DECIMALS[thousandths - whole * 1000] ?? '');
  }

  /** Gives what was added, and starts again. */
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
