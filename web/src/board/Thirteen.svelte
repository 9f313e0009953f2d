<!-- A player's way toward the thirteen tricks that make a Pope. -->
<script lang="ts">
  import type { Setup } from '../engine/types';
  import { t } from '../ui/words';

  let { setup, tricks }: { setup: Setup; tricks: number } = $props();
  const goal = $derived(setup.tricks_for_pope ?? 0);
</script>

<span class="thirteen" role="img" aria-label={t('toward-pope', { tricks })}>
  <span class={['pips', { reached: tricks >= goal }]}>
    {#each { length: goal }, index}<i class={{ taken: index < tricks }}></i>{/each}
  </span>
  <span translate="no"><b>{tricks}</b>/{goal}</span>
</span>

<style>
  .thirteen {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    font-size: 0.85rem;
    line-height: 1.1;
  }
  .pips {
    display: flex;
    flex: 1;
    gap: 1px;
    min-width: 3.2rem;
  }
  i {
    flex: 1;
    height: 0.6rem;
    border-radius: 1px;
    background: var(--line);
    transition: background 0.3s;
  }
  .taken {
    background: var(--accent);
  }
  .reached .taken {
    background: #c07c0c;
  }
  @media (forced-colors: active) {
    i {
      border: 1px solid;
    }
    .pips .taken {
      background: CanvasText;
    }
  }
</style>
