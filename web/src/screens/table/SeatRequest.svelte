<!-- Someone asks for a seat, and the viewer can answer. It is also shown in the dialogs that hide the table. -->
<script lang="ts">
  import type { Room } from '../../engine/types';
  import { attempt } from '../../ui/attempt.svelte';
  import { t } from '../../ui/words';
  import Notice from './Notice.svelte';
  import { nameOf } from './person';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();

  const application = $derived(session.room?.applications.find(({ can_answer }) => can_answer));

  const answer = ({ number }: Room['applications'][number], grant: boolean): Promise<boolean> =>
    attempt(() => session.table.ask({ type: 'answer', number, grant }));
</script>

{#each application ? [application] : [] as asking (asking.number)}
  {const kind = $derived(asking.is_claim ? 'my-seat' : 'apply')}
  <Notice tone="urgent" text={t(`${kind}.notice`, { name: nameOf(asking.name, asking.seat) })}>
    <button class="button primary" onclick={() => answer(asking, true)}>{t(`${kind}.grant`)}</button>
    <button class="button" onclick={() => answer(asking, false)}>{t('apply.decline')}</button>
  </Notice>
{/each}
