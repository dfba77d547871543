// Whole numbers are stored as zigzag varints. This uses arithmetic, because bit operations stop at 32 bits.

export const MAX_VARINT_BYTES = 8;

export class ByteWriter {
  readonly #bytes: Buffer;
  #at = 0;

  constructor(maxBytes: number) {
    this.#bytes = Buffer.allocUnsafe(maxBytes);
  }

  byte(byte: number): void {
    this.#bytes[this.#at++] = byte;
  }

  varint(number: number): void {
    let rest = number < 0 ? -2 * number - 1 : 2 * number;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.byte(128 + (rest % 128));
    this.byte(rest);
  }

  float(value: number): void {
    this.#at = this.#bytes.writeFloatLE(value, this.#at);
  }

  double(value: number): void {
    this.#at = this.#bytes.writeDoubleLE(value, this.#at);
  }

  bytes(bytes: Uint8Array): void {
    this.#bytes.set(bytes, this.#at);
    this.#at += bytes.length;
  }

  /** The result is a copy, since all of a shared buffer would be sent to SQLite's thread. */
  finish(): Uint8Array {
    return new Uint8Array(this.#bytes.subarray(0, this.#at));
  }
}

/** A read past the end throws. */
export class ByteReader {
  readonly #view: DataView;
  #at = 0;

  constructor(private readonly source: Uint8Array) {
    this.#view = new DataView(source.buffer, source.byteOffset, source.byteLength);
  }

  get hasMore(): boolean {
    return this.#at < this.source.length;
  }

  byte(): number {
    return this.#view.getUint8(this.#at++);
  }

  varint(): number {
    let number = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.byte();
      number += (byte % 128) * weight;
      if (byte < 128) return number % 2 === 0 ? number / 2 : -(number + 1) / 2;
    }
  }

  float(): number {
    return this.#view.getFloat32((this.#at += 4) - 4, true);
  }

  double(): number {
    return this.#view.getFloat64((this.#at += 8) - 8, true);
  }

  bytes(length: number): Uint8Array {
    return this.source.subarray(this.#at, (this.#at += length));
  }
}
