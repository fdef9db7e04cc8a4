/** Chance in whole numbers only, so that every browser draws the same. Codes depend on it, so it never changes. */
export class Dice {
  private state = 0;

  constructor(code: string) {
    for (const character of code) this.state = this.next() + character.charCodeAt(0);
  }

  /** A counter, scrambled by multiplying and folding. */
  private next(): number {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 2;
  }

  below(limit: number): number {
    return this.next() % limit;
  }

  shuffled<Item>(items: Item[]): Item[] {
    const mixed = items.slice();
    for (let place = mixed.length; place > 1;) {
      const other = this.below(place--);
      const item = mixed[other];
      mixed[other] = mixed[place];
      mixed[place] = item;
    }
    return mixed;
  }

  /** Any one of the items that pass the test. It shuffles no more of them than it tries. */
  find(items: number[], test: (item: number) => boolean): number | undefined {
    const left = items.slice();
    while (left.length) {
      const place = this.below(left.length);
      if (test(left[place])) return left[place];
      left[place] = left.at(-1)!;
      left.pop();
    }
    return undefined;
  }
}
