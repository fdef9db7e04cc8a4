/** A tablet's hand-ins, cut into pieces that each fit a QR code, and put together again in any order. */
import { crc32 } from '../text/latin1.ts';
import { type HandIn, unpackHandIn } from './hand-in.ts';
import { CRC_DIGITS, isWhole, sealed } from './parcel.ts';

/** What a QR code of version 15 holds. A laptop's camera reads no finer one from a tablet. */
export const FRAME_CHARACTERS = 520;
/** The tablet's batch and its count of pieces, which child's hand-in this is, its count of pieces, and the place. */
const PIECE = /^P(\w+)-(\d+)-(\d+)-(\d+)-(\d+)-(.+)/;
const LONGEST_HEADER = 'Pzzzz-9999-59-9999-9999-'.length;

/** Each has at most `room` characters. A lone hand-in that fits stays whole, and then any camera opens it. */
export function piecesOf(parcels: string[], room: number): string[] {
  if (parcels.length === 1 && parcels[0].length <= room) return parcels;
  const cut = parcels.map((parcel) =>
    parcel.match(new RegExp(`.{1,${room - LONGEST_HEADER - CRC_DIGITS}}`, 'g'))!,
  );
  const [batch, total] = [crc32(parcels.join()).toString(36).slice(-4), cut.flat().length];
  return cut.flatMap((slices, child) =>
    slices.map((slice, place) => sealed(`P${[batch, total, child, slices.length, place, slice].join('-')}`)),
  );
}

export interface Reading {
  /** None until the last piece of a child's hand-in has come. */
  handIn?: HandIn;
  /** How much has come of all that the tablet shows, from 0 to 1. */
  share: number;
  /** The same for all of one tablet's codes. */
  batch: string;
}

export class Assembler {
  /** By batch: the slices that have come, or for version 1 the ids of the games. */
  private readonly batches = new Map<string, Map<string, string>>();

  /** Takes a piece or a whole hand-in. Throws a BadParcel for anything else. */
  take(parcel: string): Reading {
    const piece = isWhole(parcel) && PIECE.exec(parcel.slice(0, -CRC_DIGITS));
    if (!piece) return this.takeWhole(parcel);
    const [, name, total, child, count, place, slice] = piece;
    const batch = `${name}-${total}`;
    const seen = this.seenOf(batch).set(`${child}-${place}`, slice);
    const slices: string[] = [];
    while (seen.has(`${child}-${slices.length}`)) slices.push(seen.get(`${child}-${slices.length}`)!);
    const handIn = slices.length === Number(count) ? unpackHandIn(slices.join('')) : undefined;
    return { handIn, share: seen.size / Number(total), batch };
  }

  private takeWhole(parcel: string): Reading {
    const handIn = unpackHandIn(parcel);
    if (!handIn.spread) return { handIn, share: 1, batch: parcel };
    const batch = `${handIn.spread.batch}`;
    const seen = this.seenOf(batch);
    for (const { id } of handIn.folders.flatMap(({ entries }) => entries)) seen.set(id, '');
    return { handIn, share: seen.size / handIn.spread.total, batch };
  }

  private seenOf(batch: string): Map<string, string> {
    if (!this.batches.has(batch)) this.batches.set(batch, new Map());
    return this.batches.get(batch)!;
  }
}
