/** A hand-in as QR codes, shown in turn. */
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FRAME_CHARACTERS, type Work, framesOf } from '../../shared/classroom/hand-in.ts';
import { type Drawn, QrPicture, drawQr } from './qr-code.tsx';

/** Six pictures of a camera, so that most are not of two codes at once. */
const FRAME_MS = 200;

interface Props {
  classId: string;
  works: Work[];
  /** What each link starts with. */
  start: string;
  label: string;
}

/** Each is made when its turn first comes, since a shared tablet may have a hundred. */
export function Frames({ classId, works, start, label }: Props): VNode {
  const [drawn, setDrawn] = useState<Drawn>();
  useEffect(() => {
    const parcels = framesOf(classId, works, FRAME_CHARACTERS - start.length);
    const made: Drawn[] = [];
    let turn = 0;
    const next = (): void => {
      const { value: parcel } = parcels.next();
      if (parcel) made.push(drawQr(start + parcel));
      setDrawn(made[turn++ % made.length]);
    };
    next();
    const timer = setInterval(next, FRAME_MS);
    return () => clearInterval(timer);
  }, [classId, works, start]);
  return drawn ? <QrPicture drawn={drawn} label={label} /> : <div class="qr-code" />;
}
