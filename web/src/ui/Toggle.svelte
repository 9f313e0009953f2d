<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    /** If this resolves to false, the change was not saved, and the switch goes back. */
    onchange: (on: boolean) => unknown;
  }
  let { label, checked, onchange }: Props = $props();

  async function toggle({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    if ((await onchange(input.checked)) === false) input.checked = checked;
  }
</script>

<label>
  <input type="checkbox" {checked} onchange={toggle} />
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
