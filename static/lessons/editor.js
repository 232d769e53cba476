/** The code editor. It is large, so it is loaded only when an exercise comes near. */

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const A_DAY = 86_400_000;

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.number, color: "var(--caution)" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], color: "var(--accent)" },
]);

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
const blame = StateEffect.define();
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const effect = change.effects.find((effect) => effect.is(blame));
    if (!effect) return change.docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > change.newDoc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "cm-blamed" }).range(change.newDoc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #extensions;

  /**
   * @param {HTMLElement} parent
   * @param {string} code
   * @param {Record<string, string>} attributes of the text box
   * @param {{edit: (code: string) => void, run: () => void}} on
   */
  constructor(parent, code, attributes, on) {
    this.#extensions = [
      keymap.of([
        { key: "Mod-Enter", run: () => (on.run(), true) },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      [lineNumbers(), history(), highlightSpecialChars(), bracketMatching(), indentOnInput()],
      [python(), EditorView.lineWrapping, indentUnit.of("    "), syntaxHighlighting(colours), blamedLine],
      EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged && !transactions[0].annotation(Transaction.remote)) on.edit(this.code);
      }),
      // Someone who is only tabbing through the page passes through; Tab indents after a click or another key.
      EditorView.domEventObservers({
        focus: (_, view) => view.setTabFocusMode(A_DAY),
        click: (_, view) => view.setTabFocusMode(false),
      }),
    ];
    this.view = new EditorView({ parent, doc: code, extensions: this.#extensions });
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /** Replace the text, as one step that can be undone. @param {string} code */
  show(code) {
    if (code === this.code) return;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: code },
      annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
    });
  }

  /** Replace the text, and leave nothing to undo. @param {string} code */
  restart(code) {
    this.view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
  }

  /** Mark the line of an error, until the next edit. @param {number} [line] */
  blame(line) {
    this.view.dispatch({ effects: blame.of(line) });
  }
}
