import { refuse, unwrap, type Result } from '$lib/core/result';
import { copy } from './clipboard';
import { canDownload, download, share, type Handover } from './share';

/** Something that is to leave the app. */
export interface Parcel {
  readonly file: File;
  /** The file's text, if it can be copied. */
  readonly text?: string;
  /** What is in it, to go in a sentence: "the picture", "2 players and 5 matches". */
  readonly contents: string;
  /** Whole sentences about what it lacks. */
  readonly caveats?: readonly string[];
}

export type Way = 'save' | 'share' | 'copy';
type Outcome = Handover | 'copied';

const SECOND_TAPS: Record<Way, string> = { save: 'Save now', share: 'Share now', copy: 'Copy now' };

function sentenceFor(outcome: Outcome, way: Way, { file, contents }: Parcel): string {
  const sentences: Record<Outcome, string> = {
    copied: `Copied ${contents}.`,
    shared: `Handed ${contents} to the share sheet.`,
    downloading: `Started a download of ${contents}. Look for ${file.name}.`,
    needsTap: `Ready with ${contents}. This browser needs one more tap.`,
    failed: `This browser would not ${way} it.`,
    cancelled: '',
  };
  return sentences[outcome];
}

async function handOver(way: Way, parcel: Promise<Parcel>, isTapFresh: boolean): Promise<Outcome> {
  if (way === 'copy') {
    if (await copy(parcel.then(({ text, file }) => text ?? file.text()))) return 'copied';
    return isTapFresh ? 'failed' : 'needsTap';
  }
  const { file } = await parcel;
  return way === 'save' && canDownload() ? download(file) : share(file, isTapFresh);
}

/** Takes a parcel out of the app, and says only what is known to have happened to it. */
export class Delivery {
  #status = $state('');
  #secondTap = $state.raw<{ label: string; onclick: () => void }>();
  #isPacking = false;

  get status(): string {
    return this.#status;
  }

  /** A button to show when packing outlasted the tap that asked for it. */
  get secondTap(): { label: string; onclick: () => void } | undefined {
    return this.#secondTap;
  }

  /** Call within a tap. If `pack` refuses, nothing leaves, and its reason is the status. */
  send(way: Way, pack: () => Promise<Result<Parcel>>): void {
    if (this.#isPacking) return;
    this.#isPacking = true;
    this.#status = 'Getting it ready…';
    const packed = pack()
      .catch(() => refuse('That could not be made. Try again.'))
      .finally(() => (this.#isPacking = false));
    void this.#deliver(way, packed, false);
  }

  async #deliver(way: Way, packing: Promise<Result<Parcel>>, isTapFresh: boolean): Promise<void> {
    this.#secondTap = undefined;
    // Started before anything is awaited, while the tap still counts.
    const handing = handOver(way, packing.then(unwrap), isTapFresh).catch(() => 'failed' as const);
    const [packed, outcome] = await Promise.all([packing, handing]);
    if (!packed.ok) {
      this.#status = packed.problem;
      return;
    }
    const hasStayed = outcome === 'cancelled' || outcome === 'failed';
    const caveats = hasStayed ? [] : (packed.value.caveats ?? []);
    this.#status = [sentenceFor(outcome, way, packed.value), ...caveats].join(' ');
    if (outcome === 'needsTap')
      this.#secondTap = {
        label: SECOND_TAPS[way],
        onclick: () => void this.#deliver(way, packing, true),
      };
  }
}
