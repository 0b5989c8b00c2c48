// What surrounds the messages. Nothing here is needed to read them or to answer a card, so it loads on mount.
export { MessageEditor } from './editor.tsx'
export { Suggestions } from './suggestions.tsx'
export { TurnFooter } from './turn-footer.tsx'
export { UserControls } from './user-controls.tsx'
