// What a browser loads once the chat has mounted. None of it is needed to read a text or to answer a card.
// Nothing here may import code of @holdpoint/client: a bundler would then cut the client in two chunks,
// which compress about 1.3 kB worse than one.
export { MessageEditor } from './controls/editor.tsx'
export { OlderMessages } from './controls/older-messages.tsx'
export { PlaceKeeper } from './controls/place-keeper.ts'
export { RememberedTools } from './controls/remembered-tools.tsx'
export { Suggestions } from './controls/suggestions.tsx'
export { TurnFooter } from './controls/turn-footer.tsx'
export { UserControls } from './controls/user-controls.tsx'
export { VoteList } from './controls/vote-list.tsx'
export { Blocks, spoken } from './markdown/renderer.tsx'
