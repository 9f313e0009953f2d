<!-- A player's way toward the thirteen tricks that make a Pope. -->
<script lang="ts">
  import { t } from '../i18n';

  let { tricks }: { tricks: number } = $props();
  const GOAL = 13;
</script>

<span class="thirteen" role="img" aria-label={t('toward-pope', { tricks })}>
  <span class={['pips', { reached: tricks >= GOAL }]}>
    {#each { length: GOAL }, index}<i class={{ taken: index < tricks }}></i>{/each}
  </span>
  <span translate="no"><b>{tricks}</b>/{GOAL}</span>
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
