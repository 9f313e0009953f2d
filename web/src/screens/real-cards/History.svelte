<script lang="ts">
  import { t } from '../../ui/words';
  import Page from '../../ui/Page.svelte';
  import PlainCards from './PlainCards.svelte';

  const PASSAGES = [
    { id: 'history-family', source: 'www.pagat.com/national/iceland.html' },
    { id: 'history-travellers', source: 'timarit.is/page/3315107' },
    { id: 'history-seven', source: 'timarit.is/page/7618174' },
    { id: 'history-nights', source: 'timarit.is/page/2318994' },
  ];
  const NAMES = [
    { id: 'seven', name: 'bísefi, besefi', cards: ['7C'] },
    { id: 'six', name: 'póstur', cards: ['6D'] },
    { id: 'eight', name: 'friða', cards: ['8H'] },
    { id: 'rubbish', name: 'hrök', cards: ['3C'] },
    { id: 'omen', name: 'Naglajórunn, Langa-Brúnkolla', cards: ['9S'] },
  ];
</script>

<Page title={t('real-cards-history')} back={{ href: '#/cards', label: t('real-cards.short') }}>
  {#each PASSAGES as { id, source } (id)}
    <p>
      {t(id)}
      <br /><a class="note" href="https://{source}" target="_blank" rel="noreferrer">{t(`${id}.source`)}</a>
    </p>
  {/each}
  <section class="panel stack">
    <h2>{t('history-names')}</h2>
    <ul class="plain stack">
      {#each NAMES as { id, name, cards } (id)}
        <li>
          <PlainCards {cards} />
          <p><b lang="is" translate="no">{name}</b><br />{t(`history-names.${id}`)}</p>
        </li>
      {/each}
    </ul>
    <p class="note">{t('history-names.note')}</p>
  </section>
</Page>

<style>
  h2 {
    font-size: 1.25rem;
  }
  li {
    --card-width: 44px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.8rem;
  }
</style>
