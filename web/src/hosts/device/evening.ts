/** Hosts a card evening on this device: the engine decides, and the log is stored like a table's. */
import { BackendError } from '../../engine/error';
import type { Entry } from '../../engine/types';
import { deviceEveningId } from '../../store/ids';
import { Log } from '../../store/logs';
import type {
  EveningHost,
  EveningView,
  NewEvening,
  EveningRequest,
  EveningBrief,
  EveningPad,
  Separator,
} from '../evening-host';
import { callExtras } from './engine';
import { Queue } from './queue';

const evenings = new Map<string, DeviceEvening>();

export class DeviceEvening implements EveningHost {
  /** One for each evening, so that its work is done in order. */
  static of(id: string): DeviceEvening {
    const evening = evenings.get(id) ?? new DeviceEvening(id);
    evenings.set(id, evening);
    return evening;
  }

  /** Gives its id. */
  static async create(plan: NewEvening): Promise<string> {
    const [id, entry] = [deviceEveningId(), await callExtras('createEvening', plan)];
    await DeviceEvening.of(id).#log.append({ entry });
    return id;
  }

  readonly #log: Log;
  readonly #queue = new Queue();
  /** The view of the log up to this entry. */
  #latest: { last: Entry | undefined; view: EveningView } | undefined;

  private constructor(private readonly id: string) {
    this.#log = new Log(id);
  }

  async brief(): Promise<EveningBrief> {
    return (await this.view()).brief;
  }

  view(history = false): Promise<EveningView> {
    return this.#withLog(async (log) => {
      if (history) return callExtras('eveningView', { id: this.id, log, history });
      const last = log.at(-1);
      if (!this.#latest || this.#latest.last !== last) {
        this.#latest = { last, view: await callExtras('eveningView', { id: this.id, log, history }) };
      }
      return this.#latest.view;
    });
  }

  async ask(request: EveningRequest): Promise<EveningView> {
    const isStored = await this.#withLog(async (log) => {
      const entry = await callExtras('decideEvening', { log, request });
      return !entry || this.#log.append({ entry });
    });
    // If another tab took that place in the log first, the engine decides again.
    return isStored ? this.view() : this.ask(request);
  }

  pad(round: number, table: number): Promise<EveningPad> {
    return this.#withLog((log) => callExtras('eveningPad', { log, round, table }));
  }

  standings(separator: Separator): Promise<Blob> {
    return this.#withLog(async (log) => new Blob([await callExtras('eveningCsv', { log, separator })]));
  }

  delete(): Promise<void> {
    return this.#withLog(() => this.#log.delete());
  }

  /** Does `work` in its turn, with all that any tab has stored. */
  #withLog<Result>(work: (log: Entry[]) => Promise<Result>): Promise<Result> {
    return this.#queue.add(async () => {
      const stored = await this.#log.readNew();
      if (!stored) {
        this.#log.forgetIfSaved();
        throw new BackendError('unknown-evening');
      }
      this.#log.accept(stored);
      return work(this.#log.entries);
    });
  }
}
