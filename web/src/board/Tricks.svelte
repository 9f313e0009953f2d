<!-- A count of tricks won, on the back of a card. -->
<script lang="ts">
  import { t } from '../ui/words';

  let { tricks }: { tricks: number } = $props();
</script>

{#key tricks}
  <span class={['tricks', { some: tricks }]} role="img" aria-label={t('tricks', { tricks })}>{tricks}</span>
{/key}

<style>
  .tricks {
    display: grid;
    place-items: center;
    flex: none;
    width: 1.4em;
    height: var(--tricks-height, 1.8em);
    border: 1px dashed var(--edge);
    border-radius: 0.3rem;
    color: var(--muted);
    font-weight: 700;
  }
  .some {
    border: 2px solid #f6efe0;
    background: #9c3a2a;
    color: #fff;
    box-shadow: 0 0 0 1px #8d8672;
    animation: count 0.4s;
  }
  @keyframes count {
    from {
      scale: 1.5;
    }
  }
</style>
