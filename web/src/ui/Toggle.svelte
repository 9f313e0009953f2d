<script lang="ts">
  let { label, checked, onchange }: { label: string; checked: boolean; onchange: (on: boolean) => void } =
    $props();
</script>

<label>
  <input type="checkbox" {checked} onchange={(event) => onchange(event.currentTarget.checked)} />
  {label}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2rem;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
  }
</style>
