import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Shelf } from '../storage/shelf.ts';
import { Select } from '../views/fields.tsx';
import type { Say } from './desk.ts';

interface Props {
  t: Say;
  onText: (text: string) => void;
  onFailure: (why: 'noCamera' | 'cameraRefused') => void;
}

const chosenCamera = new Shelf<{ id: string }>('camera');

/** The camera is on for as long as this is shown. Of several, the teacher chooses one, and it is remembered. */
export function Camera(props: Props): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const [wanted, setWanted] = useState(chosenCamera.get()?.id);
  const [found, setFound] = useState<{ cameras: MediaDeviceInfo[]; inUse?: string }>({ cameras: [] });
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const open = (which: MediaTrackConstraints): Promise<MediaStream> =>
      navigator.mediaDevices.getUserMedia({ video: { ...which, width: 1280, height: 720 } });
    async function watch(element: HTMLVideoElement): Promise<void> {
      // The one that was chosen may have been unplugged, or be in use.
      const chosen = wanted && (await open({ deviceId: { exact: wanted } }).catch(() => undefined));
      const stream = chosen || (await open({ facingMode: 'environment' }));
      const [track] = stream.getVideoTracks();
      if (signal.aborted) return track.stop();
      signal.addEventListener('abort', () => track.stop());
      track.addEventListener('ended', () => latest.current.onFailure('noCamera'));
      const { facingMode, deviceId } = track.getSettings();
      // Someone who faces a camera expects a mirror.
      element.classList.toggle('results-mirror', facingMode !== 'environment');
      element.srcObject = stream;
      const devices = await navigator.mediaDevices.enumerateDevices();
      setFound({ cameras: devices.filter(({ kind }) => kind === 'videoinput'), inUse: deviceId });
      const [{ scan }] = await Promise.all([import('./scanner.ts'), element.play()]);
      await scan(element, (text) => latest.current.onText(text), signal);
    }
    watch(video.current!).catch(({ name }: Error) => {
      if (!signal.aborted)
        latest.current.onFailure(name === 'NotAllowedError' ? 'cameraRefused' : 'noCamera');
    });
    return () => stop.abort();
  }, [wanted]);
  const cameras = found.cameras.map(({ deviceId, label }) => [deviceId, label] as const);

  function choose(id: string): void {
    chosenCamera.set({ id });
    setWanted(id);
  }
  return (
    <div class="stack">
      <video ref={video} class="results-camera" muted playsInline aria-label={props.t('cameraView')} />
      {cameras.length > 1 && (
        <Select
          label={props.t('whichCamera')}
          value={found.inUse ?? ''}
          choices={cameras}
          onChange={choose}
        />
      )}
    </div>
  );
}
