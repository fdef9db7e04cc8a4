import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  onText: (text: string) => void;
  onFailure: (why: 'noCamera' | 'cameraRefused') => void;
}

/** The camera is on for as long as this is shown. */
export function Camera(props: Props): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    async function watch(element: HTMLVideoElement): Promise<void> {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: 'environment', width: 1280, height: 720 },
      });
      const [track] = stream.getVideoTracks();
      if (signal.aborted) return track.stop();
      signal.addEventListener('abort', () => track.stop());
      track.addEventListener('ended', () => latest.current.onFailure('noCamera'));
      // Someone who faces a camera expects a mirror.
      element.classList.toggle('teach-mirror', track.getSettings().facingMode !== 'environment');
      element.srcObject = stream;
      const [{ scan }] = await Promise.all([import('./scanner.ts'), element.play()]);
      element.scrollIntoView({ block: 'nearest' });
      await scan(element, (text) => latest.current.onText(text), signal);
    }
    watch(video.current!).catch(({ name }: Error) => {
      if (!signal.aborted)
        latest.current.onFailure(name === 'NotAllowedError' ? 'cameraRefused' : 'noCamera');
    });
    return () => stop.abort();
  }, []);
  return <video ref={video} class="teach-camera" muted playsInline aria-label={props.label} />;
}
