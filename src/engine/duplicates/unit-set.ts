const BITS = 12;

function classOf(unit: number): number {
  return Math.imul(unit, 0x9e3779b1) >>> (32 - BITS);
}

/** The units of one text, as a table that may take an absent unit for a present one but never the reverse. */
export class UnitSet {
  readonly #present = new Uint8Array(1 << BITS);
  #units: Int32Array = new Int32Array(0);

  /** At least as many as the units that `a` and `b` share. Repeated calls with one `a` read it once. */
  sharedAtMost(a: Int32Array, b: Int32Array): number {
    const present = this.#present;
    if (a !== this.#units) {
      this.#units = a;
      present.fill(0);
      for (let i = 0; i < a.length; i++) present[classOf(a[i])] = 1;
    }
    let shared = 0;
    for (let i = 0; i < b.length; i++) shared += present[classOf(b[i])];
    return shared;
  }
}
