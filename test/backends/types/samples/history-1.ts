import { ChatClient } from '@holdpoint/client'
declare const file: File

const chat = new ChatClient()
const result = await chat.replay(file, { onProgress: ({ events, bytes }) => console.log(events, bytes) })
if (!result.ok) console.error(result.error.message)

const saved = JSON.stringify(chat.exportHistory())
