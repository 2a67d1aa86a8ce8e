const NOT_TYPED_IN = ['button', 'checkbox', 'color', 'file', 'image', 'radio', 'range', 'reset', 'submit'];

/** Whether keys pressed here are text. */
export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return !NOT_TYPED_IN.includes(target.type);
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLElement && target.isContentEditable);
}

/** Moves a slider, a number, a list or a `data-stepper` by one step. Returns false for anything else. */
export function adjustField(field: Element | null, by: 1 | -1): boolean {
  const step = field?.closest('[data-stepper]')?.querySelector<HTMLElement>(`[data-step="${by}"]`);
  if (step) {
    step.click();
    return true;
  }
  if (field instanceof HTMLSelectElement) {
    const choices = [...field.options].filter(({ disabled }) => !disabled);
    const next = choices.at((choices.findIndex(({ selected }) => selected) + by) % choices.length);
    if (next) next.selected = true;
  } else if (field instanceof HTMLInputElement && (field.type === 'range' || field.type === 'number')) {
    // `stepUp` throws where any value is allowed.
    if (field.step === 'any') field.valueAsNumber += (by * (Number(field.max || 100) - Number(field.min))) / 50;
    else field.stepUp(by);
  } else {
    return false;
  }
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
