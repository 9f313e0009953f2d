<!-- The rule set, house rules and bots for a new table. They are remembered for the next one. -->
<script lang="ts">
  import { type Family, hasPartners } from '../../engine/games';
  import { soloBackend } from '../../hosts';
  import type { Catalogue } from '../../engine/types';
  import { change, type Levels, settings } from '../../store/settings.svelte';
  import { t } from '../../ui/words';
  import HouseRules from '../rules/HouseRules.svelte';
  import Awaited from '../../ui/Awaited.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Fold from '../../ui/Fold.svelte';
  import NameField from '../../ui/NameField.svelte';
  import RuleSetChoice from './RuleSetChoice.svelte';
  import { asPope, offeredLevels, startTable } from '../new-table/start';

  let { family, against, onclose }: { family: Family; against: 'bots' | 'friends'; onclose: () => void } =
    $props();

  const id = $props.id();
  let popeButton: HTMLButtonElement | undefined = $state();
  const chosen = $derived(settings.rules[family]);
  const levels = $derived(settings.levels[family]);

  function start(event: SubmitEvent): void {
    event.preventDefault();
    void startTable(event.submitter === popeButton ? asPope(chosen) : chosen, against);
  }
</script>

{#snippet level(whose: keyof Levels, catalogue: Catalogue)}
  <Choice
    legend={t(`level.${against === 'bots' ? whose : 'bots'}`)}
    values={offeredLevels(catalogue)}
    value={levels[whose]}
    label={(each) => t(`level-${each}`)}
    onchange={(each) => change({ levels: { ...settings.levels, [family]: { ...levels, [whose]: each } } })}
  />
{/snippet}

<Dialog title={against === 'friends' ? t('together-online') : t('options')} {onclose}>
  <form {id} class="stack" onsubmit={start}>
    {#if against === 'friends'}<NameField />{/if}
    <Awaited load={() => soloBackend().catalogue()}>
      {#snippet children(catalogue)}
        {#if against === 'friends'}
          <Fold label={t('options')}>
            <RuleSetChoice {family} />
            {@render level('opponents', catalogue)}
            <HouseRules {catalogue} {chosen} />
          </Fold>
        {:else}
          <RuleSetChoice {family} />
          {@render level('opponents', catalogue)}
          {#if hasPartners(chosen.game)}{@render level('partner', catalogue)}{/if}
          <Fold label={t('real-cards.house-rules')}><HouseRules {catalogue} {chosen} /></Fold>
        {/if}
      {/snippet}
    </Awaited>
  </form>
  {#snippet actions()}
    <button class="button primary" form={id}>
      {t(against === 'friends' ? 'play.create' : `play.${family}`)}
    </button>
    {#if family === 'treikort'}
      <button class="button" form={id} bind:this={popeButton}>{t('begin-as-pope')}</button>
    {/if}
  {/snippet}
</Dialog>
