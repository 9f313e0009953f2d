<script lang="ts">
  import type { Invitation } from '../engine/types';
  import { t } from './words';

  let { qr }: { qr: NonNullable<Invitation['qr']> } = $props();

  /** The blank margin that scanners need, in modules. */
  const QUIET = 4;
  const size = $derived(qr.size + 2 * QUIET);
</script>

<svg viewBox="-{QUIET} -{QUIET} {size} {size}" role="img" aria-label={t('invite.qr')}>
  <path d={qr.path} />
</svg>

<style>
  svg {
    width: min(var(--qr-size, 10.5rem), 100%);
    border-radius: 0.6rem;
    background: #fff;
    fill: #10242c;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
