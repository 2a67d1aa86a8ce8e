import '@preact/signals';
import { Component } from 'preact';

/** Makes every component redraw when a signal that it read changes. An app calls it once, before it draws. */
export function followSignals(): void {
  // The library would also skip a component whose props are unchanged, and screens read the host as well as props.
  Reflect.deleteProperty(Component.prototype, 'shouldComponentUpdate');
}
