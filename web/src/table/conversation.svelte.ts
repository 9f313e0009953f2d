import type { ChatLine, Seat } from '../api/types';
import { settings } from '../device/settings.svelte';
import { announce } from '../ui/announcer.svelte';

const LINES_KEPT = 200;
const OVERHEARD_MS = 6_000;

/** What has been said at a table. */
export class Conversation {
  lines: ChatLine[] = $state.raw([]);
  unread = $state(0);
  /** The newest line, for a few seconds. */
  overheard: ChatLine | null = $state.raw(null);

  hear(line: ChatLine, you: Seat | null): void {
    this.lines = [...this.lines.slice(1 - LINES_KEPT), line];
    if (settings.chatMuted || line.seat === you) return;
    this.unread++;
    this.overheard = line;
    setTimeout(() => this.overheard === line && (this.overheard = null), OVERHEARD_MS);
    announce(`${line.name}: ${line.text}`);
  }
}
