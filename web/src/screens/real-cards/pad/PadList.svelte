<script lang="ts">
  import { list, shortDate, t } from '../../../ui/words';
  import { storedPads } from './stored';

  const AT_FIRST = 2;
  const pads = $derived(storedPads());
  let showsAll = $state(false);
</script>

{#if pads.length}
  <section class="panel stack">
    <h2>{t('pad-list')}</h2>
    {#each showsAll ? pads : pads.slice(0, AT_FIRST) as { id, rules, names, hands, at } (id)}
      <a href="#/cards/pad/{id}">
        <b class="clip">{list(Object.values(names))}</b>
        <span class="note">
          {t(`game-${rules.game}`)} · {t('pad-list.hands', { count: hands.length })} ·
          {shortDate(new Date(at))}
        </span>
      </a>
    {/each}
    {#if pads.length > AT_FIRST && !showsAll}
      <button class="button quiet" onclick={() => (showsAll = true)}>
        {t('saved.all', { count: pads.length })}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    --gap: 0.5rem;
  }
  h2 {
    font-size: 1.25rem;
  }
  a {
    display: grid;
    text-decoration: none;
  }
</style>
