/** Hand-ins as QR codes, shown in turn. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { FRAME_CHARACTERS, piecesOf } from '../../shared/classroom/hand-in-pieces.ts';
import { ownAddress } from '../links.ts';
import { QrCode } from './qr-code.tsx';

/** Six pictures of a camera, so that most are not of two codes at once. */
const FRAME_MS = 200;
/** A longer address would leave no room in a code, and the teacher's camera needs none. */
const LONGEST_SITE = 120;

export function Frames({ parcels, label }: { parcels: string[]; label: string }): VNode {
  const site = ownAddress() ?? '';
  const start = `${site.length > LONGEST_SITE ? '' : site}#results=`;
  const pieces = useMemo(
    () => piecesOf(parcels.filter(Boolean), FRAME_CHARACTERS - start.length),
    [parcels, start],
  );
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  return <QrCode text={start + pieces[turn % pieces.length]} label={label} />;
}
