import { Component, type ReactNode } from 'react'

interface Props {
  /** What the children show. They get another try when it changes. */
  subject: unknown
  fallback: ReactNode
  children: ReactNode
}

interface State {
  failed: boolean
  subject?: unknown
}

/** A model can send anything. What cannot be drawn is shown plainly, and the chat goes on. */
export class Fallback extends Component<Props, State> {
  override state: State = { failed: false, subject: this.props.subject }

  static getDerivedStateFromError(): State {
    return { failed: true }
  }

  static getDerivedStateFromProps({ subject }: Props, state: State): State | null {
    return Object.is(subject, state.subject) ? null : { failed: false, subject }
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children
  }
}
