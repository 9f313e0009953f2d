<!-- Everything under `#/cards`. `subject` is a rule set, or a pad's id. -->
<script lang="ts">
  import { GAMES } from '../../engine/games';
  import { soloBackend } from '../../hosts';
  import { t } from '../../ui/words';
  import { chosenRules } from '../rules/house-rules';
  import Loading from '../../ui/Loading.svelte';
  import Crib from './Crib.svelte';
  import Frame from './Frame.svelte';
  import GetReady from './GetReady.svelte';
  import History from './History.svelte';
  import Hub from './Hub.svelte';
  import NewPad from './pad/NewPad.svelte';
  import { OpenPad } from './pad/open-pad.svelte';
  import PadPage from './pad/PadPage.svelte';
  import TrickJudge from './TrickJudge.svelte';

  let { section, subject }: { section: string; subject: string | undefined } = $props();

  const game = $derived(GAMES.find((each) => each === subject));
  const isTool = $derived(['ready', 'crib', 'trick', 'new'].includes(section));
</script>

{#if section === 'history'}
  <History />
{:else if section === 'pad' && subject}
  <Loading until={OpenPad.load(subject)}>
    {#snippet children(pad)}<PadPage {pad} />{/snippet}
  </Loading>
{:else if isTool && game}
  <Loading until={soloBackend().rulebook(chosenRules(game))}>
    {#snippet children(rulebook)}
      <Frame title={t(`real-cards-${section}`)} setup={rulebook.setup}>
        {#if section === 'ready'}
          <GetReady {rulebook} />
        {:else if section === 'crib'}
          <Crib {rulebook} />
        {:else if section === 'trick'}
          <TrickJudge setup={rulebook.setup} />
        {:else}
          <NewPad setup={rulebook.setup} />
        {/if}
      </Frame>
    {/snippet}
  </Loading>
{:else}
  <Hub />
{/if}
