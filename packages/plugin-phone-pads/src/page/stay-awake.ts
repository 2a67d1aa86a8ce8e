import { add } from './dom.ts';

/** Browsers keep a screen awake for a video that plays in full view, so this is one: blank, and behind everything. */
function addBlankVideo(parent: HTMLElement): { readonly video: HTMLVideoElement; readonly paint: () => void } {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  const video = add(parent, 'video', 'awake');
  Object.assign(video, { muted: true, playsInline: true, disablePictureInPicture: true, tabIndex: -1 });
  video.setAttribute('aria-hidden', 'true');
  const paint = (): void => canvas.getContext('2d')?.fillRect(0, 0, 16, 16);
  // Firefox captures only a canvas that has been drawn on.
  paint();
  video.srcObject = canvas.captureStream();
  return { video, paint };
}

/**
 * Keeps the phone's screen on while `wanted` is true. Browsers have the wake lock only over HTTPS, and a home network has
 * none, so there a blank video stands in for it.
 */
export function stayAwake(parent: HTMLElement): (wanted: boolean) => void {
  let isWanted = false;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let blank: ReturnType<typeof addBlankVideo> | undefined;

  async function request(): Promise<WakeLockSentinel | undefined> {
    const held = await navigator.wakeLock.request('screen').catch(() => undefined);
    if (held) held.addEventListener('release', () => (lock = undefined));
    else lock = undefined;
    return held;
  }

  function apply(): void {
    if (!isWanted) {
      blank?.video.pause();
      void lock?.then((held) => held?.release());
    } else if ('wakeLock' in navigator) {
      lock ??= request();
    } else if ('captureStream' in HTMLCanvasElement.prototype) {
      blank ??= addBlankVideo(parent);
      if (blank.video.paused) blank.video.play().catch(() => undefined);
      // It does not count as playing until it has had a frame.
      if (blank.video.readyState < blank.video.HAVE_CURRENT_DATA) blank.paint();
    }
  }

  // Either may be refused until the page has been touched.
  addEventListener('pointerup', apply);
  return (wanted) => {
    isWanted = wanted;
    apply();
  };
}
